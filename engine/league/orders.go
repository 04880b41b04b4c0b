package league

import (
	"cmp"
	"slices"

	"pennant/engine/schema"
)

// Orders are the rows of Instructions as they bear on one player: his own, and failing those his club's.
type Orders struct {
	Tendencies           [Tactics]Tendency
	Own                  [Tactics]bool // the tendency is from his own row
	Hook, EarliestInning int
}

// OrdersFor are a player's.
func (l *League) OrdersFor(id PlayerID) Orders {
	return l.orders(l.Players[id].Team, l.Players[id].Person)
}

// ClubOrders are for a club's players who have none of their own.
func (l *League) ClubOrders(team TeamID) Orders { return l.orders(team, NoPlayer) }

func (l *League) orders(team TeamID, own PlayerID) (o Orders) {
	for _, person := range [...]PlayerID{own, NoPlayer} {
		for i := range l.Instructions {
			row := &l.Instructions[i]
			if row.Team != team || row.Person != person {
				continue
			}
			for tactic, tendency := range row.Tendencies {
				o.Own[tactic] = o.Own[tactic] || tendency != Unstated && person != NoPlayer
				o.Tendencies[tactic] = cmp.Or(o.Tendencies[tactic], tendency)
			}
			o.Hook, o.EarliestInning = cmp.Or(o.Hook, row.Hook), cmp.Or(o.EarliestInning, row.EarliestInning)
		}
	}
	return o
}

// Factor is what his orders multiply a move's usual frequency by.
func (o Orders) Factor(tactic Tactic) float64 {
	return [...]float64{Unstated: 1, Never: 0, Less: .5, Normal: 1, More: 2}[o.Tendencies[tactic]]
}

// OwnFactor is the Factor of his own row alone. It decides whether he is sent in, where his club's decides how often anybody is.
func (o Orders) OwnFactor(tactic Tactic) float64 {
	if !o.Own[tactic] {
		return 1
	}
	return o.Factor(tactic)
}

// CheckInstructions warns once of each filled column of Instructions but those that a rule set follows.
func (l *League) CheckInstructions(why string, followed ...*schema.Field) (problems schema.Problems) {
	for _, column := range orderColumns {
		at := slices.IndexFunc(l.Instructions, func(in Instruction) bool { return in.Row.Has(column) })
		if at >= 0 && !slices.Contains(followed, column) {
			problems.Warnf(l.Instructions[at].Row.Where(column), "%s cannot be followed: %s.", column.Name, why)
		}
	}
	return problems
}
