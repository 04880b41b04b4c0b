package report

import (
	"slices"
	"sync"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/table"
	"pennant/engine/trials"
	"pennant/report/winprob"
)

// builder holds what several tables are made from.
type builder struct {
	*engine.Results
	report            *Report
	seasons           []scope
	regular, playoffs []statistics // by season; none without players
	prospects         []prospect   // none without odds
	projected         struct{ batters, pitchers []projection }
	replays           []replay
	rosters           []rosterPlace
	years             []*year
	moves             []move
	period            period
}

func (b *builder) latest() scope { return b.seasons[len(b.seasons)-1] }

// Build makes the tables, charts and headlines of a league as far as it has been played.
func Build(results *engine.Results, version string) *Report {
	b := newBuilder(results)
	b.years = b.findYears()
	b.moves, b.period = b.findMoves(), b.findPeriod()
	r := newReport(results.League, version)
	b.report = r
	r.Results, r.Has = results, b.has()
	r.Period = b.period.name(r.Has.Seasons)
	for _, t := range b.tables() {
		if t.Len() > 0 || b.promises(t.Name) {
			r.Tables = append(r.Tables, t)
		}
	}
	for _, s := range b.seasons {
		b.addSeasonCharts(s)
	}
	if b.Odds != nil {
		r.Trials = b.Odds.Trials
		b.addOddsCharts()
	}
	b.addEsteemCharts()
	r.Headlines = b.headlines()
	r.Digest = b.digest()
	r.winModels = map[int]func() *winprob.Model{}
	for _, s := range b.seasons {
		r.winModels[s.season.Number] = sync.OnceValue(func() *winprob.Model { return winprob.New(s.league.Innings, s.season.Games) })
	}
	return r
}

// Declared lists every table that a report or a comparison can have, without rows.
func Declared() []*table.Table {
	empty := builder{Results: &engine.Results{}}
	return append(empty.tables(), comparisonTables(&trials.Comparison{})...)
}

func newReport(l *league.League, version string) *Report {
	return &Report{League: l.Name, Rules: l.Rules, Seed: l.Seed, Version: version, Changed: changedSettings(l), Teams: shownTeams(l.Teams), Has: settingsHave(l)}
}

func newBuilder(results *engine.Results) *builder {
	b := &builder{Results: results}
	for _, report := range results.Seasons {
		b.seasons = append(b.seasons, scope{report.League, report})
	}
	if b.Odds != nil {
		b.prospects = prospects(b.League, b.Odds)
	}
	for _, s := range b.seasons {
		if len(s.league.Players) == 0 {
			continue
		}
		regular, playoffs := s.statistics(league.Regular), s.statistics(league.Playoff)
		b.regular, b.playoffs = append(b.regular, regular), append(b.playoffs, playoffs)
		b.rosters = append(b.rosters, s.rosters(regular, playoffs)...)
		var realGames []float64
		if b.Rules != nil && b.Rules.RealGames != nil {
			realGames = b.Rules.RealGames(s.league)
		}
		b.replays = append(b.replays, regular.replays(realPlayers(s.league), realGames)...)
	}
	if b.Odds != nil && b.League.Traits.Players {
		b.projected.batters, b.projected.pitchers = b.projections()
	}
	return b
}

// promises reports whether a table is there even without rows, for the programs that read it.
func (b *builder) promises(name string) bool {
	switch name {
	case gamesTable.name, playoffsTable.name, esteemTable.name, eventsTable.name:
		return true
	case battingTable.name, pitchingTable.name, rarePlaysTable.name:
		return b.League.Traits.Players
	case projectedBattingTable.name, projectedPitchingTable.name:
		return b.League.Traits.Players && b.Odds != nil
	}
	return false
}

// tables are all of them, in the order of a workbook's sheets. The groups are filled side by side, so none may change the builder.
// That makes the report of a large season 3% faster.
func (b *builder) tables() []*table.Table {
	groups := []func() []*table.Table{b.leagueTables, b.playerTables, b.campaignTables, b.oddsTables, b.historyTables, b.newsTables}
	filled := make([][]*table.Table, len(groups))
	var filling sync.WaitGroup
	for i, fill := range groups {
		filling.Go(func() { filled[i] = fill() })
	}
	filling.Wait()
	return slices.Concat(filled...)
}

func (b *builder) leagueTables() []*table.Table {
	return []*table.Table{
		standingsTable.fill(joined(b.seasons, scope.standings)),
		b.oddsNow(),
		fixturesTable.fill(joined(b.seasons, func(s scope) []fixture { return s.nextFixtures(b.Odds) })),
		choicesTable.fill(joined(b.seasons, scope.choices)),
		waitingSetsTable.fill(joined(b.seasons, scope.waitingSets)),
		waitingTable.fill(joined(b.seasons, scope.waiting)),
		stakesTable.fill(b.stakes()),
		otherStakesTable.fill(b.otherStakes()),
		playoffsTable.fill(joined(b.seasons, scope.playoffs)),
		gamesTable.fill(joined(b.seasons, scope.results)),
		scheduleTable.fill(joined(b.seasons, scope.unplayed)),
		bestGamesTable.fill(joined(b.seasons, scope.bestGames)),
		recapsTable.fill(joined(b.seasons, scope.toldGames)),
		headToHeadTable.fill(joined(b.seasons, scope.matchups)),
		eloTable.fill(joined(b.seasons, scope.eloRanks)),
		realTeamsTable.fill(joined(b.seasons, scope.realTeams)),
		seasonsTable.fill(b.seasons),
	}
}

func (b *builder) playerTables() []*table.Table {
	return []*table.Table{
		awardsTable.fill(joined(b.regular, statistics.playerAwards)),
		leadersTable.fill(joined(b.regular, statistics.leaders)),
		battingTable.fill(joined(b.regular, statistics.batters)),
		pitchingTable.fill(joined(b.regular, statistics.pitchers)),
		fieldingTable.fill(joined(b.regular, statistics.fielders)),
		splitsTable.fill(joined(b.regular, statistics.splits)),
		weightsTable.fill(filter(b.regular, func(s statistics) bool { return len(s.Stints) > 0 })),
		rostersTable.fill(b.rosters),
		transactionsTable.fill(b.moves),
		teamBattingTable.fill(joined(b.regular, statistics.teamBatting)),
		teamPitchingTable.fill(joined(b.regular, statistics.teamPitching)),
		playoffBattingTable.fill(joined(b.playoffs, statistics.batters)),
		playoffPitchingTable.fill(joined(b.playoffs, statistics.pitchers)),
		realBattingTable.fill(filter(b.replays, replay.HasBatted)),
		realPitchingTable.fill(filter(b.replays, replay.HasPitched)),
		usageTable.fill(b.replays),
		featsTable.fill(b.notes(league.Feat)),
		rarePlaysTable.fill(b.notes(league.RarePlay)),
		bonusPicksTable.fill(b.notes(league.BonusPick)),
		absencesTable.fill(joined(b.seasons, scope.absences)),
		notesTable.fill(b.notes(league.Remark, league.Limit)),
	}
}

func (b *builder) campaignTables() []*table.Table {
	return []*table.Table{
		esteemStandingsTable.fill(b.esteemStandings()),
		esteemBySeasonTable.fill(b.esteemOfEachSeason()),
		esteemTable.fill(joined(b.esteemSeasons(), scope.awards)),
		eventsTable.fill(joined(b.seasons, scope.events)),
		allStarTable.fill(joined(b.seasons, scope.allStarClubs)),
		copaTable.fill(joined(b.seasons, scope.copa)),
		fanSupportTable.fill(joined(b.seasons, scope.fanSupport)),
		boardTable.fill(joined(b.seasons, scope.board)),
		markersTable.fill(joined(b.seasons, scope.markers)),
		tokensTable.fill(joined(b.seasons, scope.tokens)),
		injuriesTable.fill(joined(b.seasons, scope.injuries)),
		setsTable.fill(joined(b.seasons, scope.diceSets)),
	}
}

func (b *builder) oddsTables() []*table.Table {
	var totals []*trials.Odds
	if b.Odds != nil {
		totals = append(totals, b.Odds)
	}
	return []*table.Table{
		surprisesTable.fill(b.surprises()),
		placesTable.fill(joined(b.prospects, prospect.places)),
		roundsTable.fill(joined(b.prospects, prospect.rounds)),
		winsTable.fill(joined(b.prospects, prospect.winTotals)),
		historyTable.fill(b.oddsHistory()),
		projectedBattingTable.fill(b.projected.batters),
		projectedPitchingTable.fill(b.projected.pitchers),
		trialTotalsTable.fill(totals),
	}
}
