package next

import (
	"regexp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/notation"
)

// pairing is a card and a player whom it may be about.
type pairing struct {
	card   *card
	person *person
	fit    int
}

// match gives each card to the player that it is about, the surest first. Those left over are newcomers'.
func (c *carrier) match(cards []*card) {
	bySurname, names := map[string][]*person{}, map[*person]notation.Name{}
	for _, p := range c.everyone() {
		if names[p] = notation.PlainName(p.name); !p.standIn {
			for _, handle := range append(names[p].Handles(), "#"+strings.ToLower(p.id)) {
				bySurname[handle] = append(bySurname[handle], p)
			}
		}
	}
	delete(bySurname, "#")
	var pairings []pairing
	for _, card := range cards {
		name, tried := notation.PlainName(card.name), map[*person]bool{}
		for _, handle := range append(name.Handles(), "#"+strings.ToLower(card.id)) {
			for _, p := range bySurname[handle] {
				if fit := c.fit(card, p, name, names[p]); fit > 0 && !tried[p] {
					pairings, tried[p] = append(pairings, pairing{card, p, fit}), true
				}
			}
		}
	}
	slices.SortStableFunc(pairings, func(a, b pairing) int { return b.fit - a.fit })
	open := func(p pairing) bool { return p.card.owner == nil && p.person.card == nil }
	for i, best := range pairings {
		if !open(best) {
			continue
		}
		for _, other := range pairings[i+1:] {
			if other.fit < best.fit {
				break
			}
			if open(other) && (other.card == best.card || other.person == best.person) {
				c.Errorf(best.card.row.At, "More than one player is called %s, and nothing tells who is who. Give each an ID on the league's Players sheet, and the same in this file.",
					schema.Quote(best.card.name))
				break
			}
		}
		best.card.owner, best.person.card = best.person, best.card
	}
}

// fit ranks how surely a card is a player's. It is 0 if it cannot be.
func (c *carrier) fit(card *card, p *person, cardName, name notation.Name) int {
	const byID, byName, byClub, byPosition, byRoster = 100, 8, 4, 2, 1
	likeness := name.Like(cardName)
	if ours, theirs := lastingID(p.id, p.name), lastingID(card.id, card.name); ours != "" && theirs != "" {
		sameSurname := name.Handles()[0] == cardName.Handles()[0]
		switch {
		case ours == theirs && (likeness != notation.Unlike || sameSurname || p.name == p.id || card.name == card.id):
			return byID
		case isNumber(ours) == isNumber(theirs):
			return 0 // IDs of one kind that differ are two players'
		}
	}
	positions, _ := league.ParsePositions(card.row.Text(league.PositionColumn))
	if likeness == notation.Unlike || c.league.Traits.Players && card.isNew() && cannotBeOne(p.positions, positions) {
		return 0
	}
	fit := byName * int(likeness)
	if club := schema.Key(card.row.Text(league.TeamColumn)); club != "" && (club == schema.Key(p.realClub) || club == schema.Key(p.club)) {
		fit += byClub
	}
	if len(positions) > 0 && slices.Contains(p.positions, positions[0]) {
		fit += byPosition
	}
	if p.rows != nil {
		fit += byRoster
	}
	return fit
}

var (
	serial   = regexp.MustCompile(`-\d+$`)
	isNumber = regexp.MustCompile(`^(sa)?\d+$`).MatchString
)

// lastingID is an ID in lower case, or empty if it was only made up to tell namesakes apart, and so means nothing in another file.
func lastingID(id, name string) string {
	if stem := serial.ReplaceAllString(id, ""); stem != id && slices.Contains([]string{schema.Key(name), notation.PlainName(name).Key()}, stem) {
		return ""
	}
	return strings.ToLower(id)
}

// cannotBeOne reports whether one player only pitches and the other never does.
func cannotBeOne(a, b []league.Position) bool {
	onlyPitches := func(p []league.Position) bool { return slices.Equal(p, []league.Position{league.Pitcher}) }
	neverPitches := func(p []league.Position) bool { return len(p) > 0 && !slices.Contains(p, league.Pitcher) }
	return onlyPitches(a) && neverPitches(b) || onlyPitches(b) && neverPitches(a)
}
