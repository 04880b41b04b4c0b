package samples

import (
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// The lengths of towns and nicknames share no factor, nor do those of givenNames and surnames,
// so stepping through both lists of a pair at once meets every combination before any repeats.
var (
	towns = strings.Split("Alder Bay,Briar Glen,Copper Falls,Dunmere,Elm Hollow,Foxbridge,Granite Point,Harrow Lake,"+
		"Ironwood,Juniper Flats,Kestrel Cove,Larkfield,Millhaven,Northgate,Oxbow,Pine Harbor,Quarry Hill,Redwater,"+
		"Saltmarsh,Thornbury,Umber Ridge,Vale Crossing,Westerly,Yarrow Creek,Zephyr Sound,Ashgrove,Bellwick,"+
		"Cinder Gap,Driftwood,Eastmoor,Fallow Mills,Gull Island", ",")
	nicknames = strings.Fields("Otters Badgers Miners Herons Owls Foxes Masons Loons Smiths Coyotes Kites Larks Millers " +
		"Sentries Pikes Sailors Rams Ferrymen Egrets Thistles Bison Drovers Gales Hornets Clippers Stags Ringers Comets " +
		"Turtles Ravens Reapers Puffins Lanterns")
	colors = strings.Fields("#1f6fb2 #c8372d #2e8b57 #d99a00 #7048a8 #0f8b8d #d9661f #b83280 #5b6b1f #3d4f8f #8a5a2b " +
		"#56707f #8c1d40 #4a9fd8 #6aa121 #a86fc9")
	givenNames = strings.Fields("Abel Bruno Cal Dario Eli Felix Gus Hiro Ivan Jonah Kofi Luis Milo Nate Omar Pablo Quinn " +
		"Rafa Sam Theo Ulises Vic Wes Xavi Yuto Zeke Andrés Bo Cyrus Dev Emil Finn Gabe Hank Isaac Joaquín Kenji Lou " +
		"Marco Nico Otis Percy Ramón Silas Tomás Vern Walt Yusuf Arlo Basil Cleo Dana Edie Fran Greta Hana Inez Jo " +
		"Kit Lena Mina Noor Opal Pia Rosa Sunny Tess Uma Vera Wren Yara Zoe Amos Bram Conor Desi Enzo Floyd Gideon " +
		"Hugo Idris Jasper Kai Lars Mateo Niall Oren Piet Remy Soren Tariq Vito Wade Yuri Zane Ansel Boyd")
	surnames = strings.Fields("Ashdown Barrientos Calloway Dunleavy Esparza Fairbank Galloway Hashiba Ingleby Jaramillo " +
		"Kowalczyk Lindqvist Maddern Nakagome Okonjo Pellerin Quintanar Rasmus Saldívar Thackeray Underhill Valcourt " +
		"Whitlow Yarbury Zabala Abernathy Bellingham Cordovez Dragomir Ellery Fontanel Greenhalgh Holloway Iturbe " +
		"Jessop Kettering Larrabee Montalvo Northcott Oyelaran Pemberton Quill Rourke Sandovar Tillery Urquhart " +
		"Villalba Wexler Yamashiro Zielinski Applegate Brannock Castellan Delacroix Eastwick Farrow Goodnight Hartigan " +
		"Ibarrola Juneau Kimbrough Lockridge Marchetti Novak Orellana Prewitt Quesada Renfield Stroud Trevanion " +
		"Upshaw Vandermeer Winslow Yeager Zamorano Arkwright Birdsall Crandall Dufresne Escalante Finnegan Garroway " +
		"Hobbes Isherwood Jolliffe Kincaid Lachance Merriweather Nightingale Ostrander Pruett Rinaldi Sutcliffe " +
		"Tanabe Ulloa Voss Wainscott Youngblood Zeller Amadi Blackwood Chaudhry Dressler")
)

// teamName is the invented name of team i, counting from 0. No two of a league's are alike.
func teamName(i int) string {
	return towns[i%len(towns)] + " " + nicknames[i%len(nicknames)]
}

// teamRow is invented team i's row of Teams, with its name, its colour and any other values.
func teamRow(i int, others ...schema.Value) schema.Row {
	named := []schema.Value{league.TeamColumn.Is(teamName(i)), league.ColorColumn.Is(colors[i%len(colors)])}
	return schema.NewRow(append(named, others...)...)
}

// maxRoster is the most players that playerName can tell apart on each team of the largest league.
const maxRoster = 39

// playerName is the invented name of a team's nth player, both counting from 0. No two of a league's are alike.
func playerName(team, n int) string {
	// The strides keep a roster from reading like the alphabet.
	i := team*maxRoster + n
	return givenNames[i*31%len(givenNames)] + " " + surnames[i*47%len(surnames)]
}
