package lahman

import (
	"cmp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
)

// stint is one spell of a player's season with one club.
type stint struct {
	stintKey
	id                string // in the new league
	person            record
	club              *club // nil for a club that the import has no use for
	batting, pitching schema.Row
	fielding          [league.DesignatedHitter + 1]schema.Row
	outfield          schema.Row // all three fields together
	appearances       record     // of all his stints with this club
	days              span       // on its roster
}

type stintKey struct {
	player string
	clubKey
	order int
}

func keyOf(r record) stintKey {
	return stintKey{r.text("playerID"), clubKey{r.count("yearID"), r.text("teamID")}, r.count("stint")}
}

func (s *stint) name() string {
	return cmp.Or(strings.TrimSpace(s.person.text("nameFirst")+" "+s.person.text("nameLast")), s.player)
}

func (s *stint) games() int {
	return max(s.batting.Int(league.GamesColumn), s.pitching.Int(league.GamesColumn), 1)
}

var (
	bat   = league.BattingColumns
	pitch = league.PitchingColumns
)

// sameNames lists columns that the database calls what we do.
func sameNames(fields ...*schema.Field) []source {
	sources := make([]source, len(fields))
	for i, f := range fields {
		sources[i] = source{f, f.Name}
	}
	return sources
}

var (
	battingSources  = sameNames(append([]*schema.Field{league.GamesColumn}, bat[league.AtBats:league.ReachedOnInterference]...)...)
	pitchingSources = append(sameNames(append([]*schema.Field{league.GamesColumn}, pitch[league.HitsAllowed:league.BlownSaves]...)...),
		source{pitch[league.Outs], "IPouts"}, source{pitch[league.BattersFaced], "BFP"})
	fieldingSources = append(sameNames(league.GamesColumn, bat[league.Putouts], bat[league.Assists], bat[league.Errors], bat[league.DoublePlays]),
		source{league.InningsOutColumn, "InnOuts"})
	appearanceSources = []source{{league.GamesStartedColumn, "GS"}, {league.PinchHitGamesColumn, "G_ph"}, {league.PinchRunGamesColumn, "G_pr"}}
	catcherSources    = sameNames(bat[league.PassedBalls], bat[league.StolenBases], bat[league.CaughtStealing])
)

// gatherStints joins the tables, and orders the stints by year, player and time.
func (im *importer) gatherStints() {
	byKey := map[stintKey]*stint{}
	stintOf := func(r record) *stint {
		key := keyOf(r)
		if byKey[key] == nil {
			byKey[key] = &stint{stintKey: key}
			im.stints = append(im.stints, byKey[key])
		}
		return byKey[key]
	}
	for _, r := range im.db.batting.records {
		r.copyTo(&stintOf(r).batting, battingSources)
	}
	for _, r := range im.db.pitching.records {
		r.copyTo(&stintOf(r).pitching, pitchingSources)
	}
	for _, r := range slices.Concat(im.db.fielding.records, im.db.outfield.records) {
		stintOf(r).readFielding(r)
	}
	slices.SortStableFunc(im.stints, func(a, b *stint) int {
		return cmp.Or(a.year-b.year, cmp.Compare(a.player, b.player), a.order-b.order)
	})

	clubs := index(slices.Concat(im.clubs, im.others), func(c *club) clubKey { return c.clubKey })
	people := index(im.db.people.records, func(r record) string { return r.text("playerID") })
	returned := map[stintKey]bool{}
	appearances := index(im.db.appearances.records, keyOf)
	for _, s := range im.stints {
		s.club = clubs[s.clubKey]
		s.person = people[s.player]
		key := stintKey{player: s.player, clubKey: s.clubKey}
		s.appearances = appearances[key]
		// The database counts these for all his time with a club, so they stand on his first stint there.
		for _, count := range appearanceSources {
			if n, known := s.appearances.number(count.column); known && len(s.batting.Values) > 0 {
				if returned[key] {
					n = 0
				}
				s.batting.Put(count.field.OfInt(n))
			}
		}
		returned[key] = true
	}
}

func (s *stint) readFielding(r record) {
	p := league.Named[league.Position](league.PositionNames[:], r.text("POS"))
	switch {
	case r.text("POS") == "OF":
		r.copyTo(&s.outfield, fieldingSources)
	case p != league.NoPosition:
		r.copyTo(&s.fielding[p], fieldingSources)
	}
	if p == league.Catcher {
		r.copyTo(&s.fielding[p], catcherSources)
	}
}

func index[T any, K comparable](items []T, key func(T) K) map[K]T {
	byKey := make(map[K]T, len(items))
	for _, item := range items {
		byKey[key(item)] = item
	}
	return byKey
}

// groupBy gathers the stints that share a key, in order of first appearance.
func groupBy[K comparable](stints []*stint, key func(*stint) K) [][]*stint {
	var groups [][]*stint
	places := map[K]int{}
	for _, s := range stints {
		place, ok := places[key(s)]
		if !ok {
			place = len(groups)
			places[key(s)] = place
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], s)
	}
	return groups
}

// kept are the stints whose statistics go into the workbook.
func (im *importer) kept() []*stint {
	return filter.Keep(im.stints, func(s *stint) bool { return s.club != nil })
}
