package source

import (
	"slices"
	"strconv"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/lahman"
	"pennant/ingest/source/notation"
)

func (im *importer) lahmanRequest() lahman.Request {
	return lahman.Request{Dir: im.lahmanDir, Year: im.Year, Leagues: im.Leagues, Teams: im.Teams}
}

// lahmanPeople lists the database's players as if they were a table of statistics.
func (im *importer) lahmanPeople() (people directory, account []string, ok bool) {
	stints, account, problems := lahman.Stints(im.lahmanRequest())
	if im.problems = append(im.problems, problems...); problems.Failed() {
		return people, nil, false
	}
	l := &list{kind: statisticsList, at: placeOf(im.lahmanDir)}
	for _, s := range stints {
		e := &entry{list: l, at: l.at, name: notation.PlainName(s.Player.Text(league.PlayerColumn)), id: s.ID, age: s.Age,
			club: s.Club[0], realClubs: s.Club[1:], season: strconv.Itoa(s.Year), league: s.League,
			batting: s.Batting, pitching: s.Pitching, fielding: s.Fielding}
		e.positions, _ = league.ParsePositions(s.Player.Text(league.PositionColumn))
		e.row.Values = where(s.Player.Values, func(v schema.Value) bool { return v.Field != league.PlayerColumn && v.Field != league.PositionColumn })
		if known := people.byID[e.id]; len(known) > 0 {
			people.join(known[0], e)
		} else {
			people.add(e)
		}
	}
	return people, account, true
}

// buildOnLahman takes the statistics from the database. A draft list shares its players among new teams;
// any other list only adds to the real season.
func (im *importer) buildOnLahman() *schema.Book {
	if len(im.lists)+len(im.games) > 0 {
		people, account, ok := im.lahmanPeople()
		if !ok {
			return nil
		}
		im.people = people
		im.joinLists()
		if im.decidingKind() != statisticsList {
			im.account = append(im.account, account...)
			im.placePeople()
			return &schema.Book{}
		}
	}
	book, account, problems := lahman.Import(im.lahmanRequest())
	im.account, im.problems = append(im.account, account...), append(im.problems, problems...)
	if book == nil {
		return nil
	}
	for _, row := range book.Rows[league.TeamsSheet] {
		im.teams.list(row)
	}
	for _, p := range im.people.all {
		for _, e := range p.from(statisticsList) {
			for _, code := range e.realClubs {
				im.teams.alias(code, im.teams.find(e.club))
			}
		}
	}
	im.addRatings(book)
	return book
}

// addRatings puts what the other lists say of the database's players into its book.
func (im *importer) addRatings(book *schema.Book) {
	players := book.Rows[league.PlayersSheet]
	for i := range players {
		for _, p := range im.people.byID[players[i].Text(league.IDColumn)] {
			for _, v := range p.ratings().Values {
				players[i].Put(v)
			}
		}
	}
	for _, p := range im.people.all {
		if len(p.from(statisticsList)) == 0 {
			continue
		}
		p.positions = p.listedPositions()
		for _, e := range p.from(ratingsList) {
			p.writeLines(book, e, p.identity())
		}
	}
}

// lookUpPositions takes positions, hands and fielding from a Lahman folder that is given beside other statistics.
func (im *importer) lookUpPositions() {
	if im.lahmanDir == "" {
		return
	}
	if im.Year == 0 && len(im.Teams) == 0 {
		if im.Year = im.likeliestYear(); im.Year == 0 {
			im.problems.Warnf(placeOf(im.lahmanDir), "None of the players is in this Lahman folder, so it is not used.")
			return
		}
		im.say("The players are looked up in %d, the season that they fit best; --year picks another.", im.Year)
	}
	reference, _, ok := im.lahmanPeople()
	if !ok {
		return
	}
	found := 0
	for _, p := range im.people.all {
		if match := reference.lookUp(p); match != nil {
			p.borrow(match)
			found++
		}
	}
	im.say("%s: the Lahman database, which gives the positions, hands and fielding of %s of %s.", im.lahmanDir, schema.Digits(found), counted(len(im.people.all), "player"))
	im.say("%s", lahman.Credit)
}

func (im *importer) likeliestYear() int {
	var names []string
	for _, p := range im.people.all {
		for _, e := range p.from(statisticsList) {
			if year := yearOf(e.season); year != 0 {
				return year
			}
		}
		names = append(names, p.name.Full)
	}
	return lahman.LikeliestYear(im.lahmanDir, names)
}

// lookUp finds the one person here who could be p, if there is just one.
func (d *directory) lookUp(p *person) *person {
	query := &entry{name: p.name, id: p.id, age: p.age, positions: p.listedPositions()}
	for _, e := range p.from(statisticsList) {
		query.realClubs = append(query.realClubs, e.club)
	}
	if bats, pitches := p.roles(); bats != pitches {
		query.role = map[bool]role{true: batterRole, false: pitcherRole}[bats]
	}
	candidates, _ := d.candidates(query, func(other *person) bool { return other.fits(query.role) })
	candidates = narrow(where(candidates, func(other *person) bool {
		return p.age == 0 || other.age == 0 || max(p.age-other.age, other.age-p.age) <= 1
	}), query)
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// borrow takes from the database's record of him what his own lists lack.
func (p *person) borrow(record *person) {
	fielded := p.any(func(e *entry) bool { return e.list.kind == statisticsList && len(e.fielding) > 0 })
	var borrowed []*entry
	for _, e := range record.entries {
		own := &entry{list: e.list, at: p.entries[0].at, row: e.row, season: e.season, league: e.league}
		if len(p.listedPositions()) == 0 {
			own.positions = e.positions
		}
		if !fielded {
			own.fielding = e.fielding
		}
		borrowed = append(borrowed, own)
	}
	p.entries = slices.Concat(borrowed, p.entries)
}
