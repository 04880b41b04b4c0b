package field

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
)

// Dash is a runner's roll for a base. One who did not try has no Roll.
type Dash struct{ Roll, Number int }

// TryFor lets a runner try for a base against a fielder's arm, if his chance is worth the risk of an out.
func (t *Table) TryFor(p play.Play, from, to play.Base, fielder league.Position) (play.Play, Dash) {
	dash, worthTrying := t.Prospect(from, to, fielder)
	if !worthTrying {
		return p, Dash{}
	}
	dash.Roll = t.Dice.Roll(20)
	if dash.Roll <= dash.Number {
		return p.Send(from, to), dash
	}
	return p.Tag(from, to), dash
}

// Prospect is the number that a runner would have to roll for a base, and whether the coach would send him.
func (t *Table) Prospect(from, to play.Base, fielder league.Position) (dash Dash, worthTrying bool) {
	const twoOutStart = 2
	outs := t.Situation().Outs()
	dash.Number = int(t.Card(from).Running + t.Glove(fielder).Arm)
	if outs == 2 {
		dash.Number += twoOutStart
	}
	needed := [...]int{16, 15, 18}
	if to == play.Home {
		needed = [...]int{16, 14, 11}
	}
	return dash, dash.Number >= needed[outs]
}

func (t *Table) steal(from play.Base, rolls Rolls) {
	const surest = 19
	dash := Dash{Roll: rolls.d20(), Number: min(surest, deck.StealNumbers[t.Card(from).Steal]+int(t.Glove(league.Catcher).Arm))}
	p := play.New(play.Steal).Send(from, from+1)
	if dash.Roll > dash.Number {
		p = p.Tag(from, from+1).By(league.Catcher, Cover(from+1, league.Catcher))
	}
	if t.Reported() {
		t.Rolled("Steal " + deck.GradeNames[t.Card(from).Steal] + dash.String())
	}
	t.commit(p)
}

func (t *Table) wildPitch(rolls Rolls) {
	const passedBallOneIn = 5
	kind := play.WildPitch
	switch {
	case rolls.aside() < t.defence.Cards.Pitcher.Balks:
		kind = play.Balk
	case rolls.spray(passedBallOneIn) == 0:
		kind = play.PassedBall
	}
	t.commit(play.New(kind).Advance(1))
}

func (t *Table) bunt(rolls Rolls) {
	fielders := [...]league.Position{league.Pitcher, league.Pitcher, league.Catcher, league.FirstBase, league.ThirdBase}
	fielder, cover := fielders[rolls.spray(len(fielders))], league.FirstBase
	if fielder == league.FirstBase {
		cover = league.SecondBase
	}
	t.commit(play.New(play.SacrificeBunt).Advance(1).By(fielder, cover))
}
