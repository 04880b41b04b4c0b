package manager

import (
	"math"

	"pennant/engine/game"
	"pennant/engine/league"
)

// runLoad is what a run adds to a pitcher's load, beside one for each batter.
const runLoad = 2

// closersRope is the extra load that a closer may carry to finish a save.
const closersRope = 5

// farTooShort is the outs by which a bullpen must lag its real outings before relievers are left to finish.
const farTooShort = 30

// mound is the present pitcher's outing.
type mound struct {
	starter  bool
	finisher bool // he is meant to go the whole way
	// Past the first of these loads he is near his end, past the second he begins no inning, and past the third he comes out.
	waning, lastStart, leash int
	outsLeft                 int // under the usage limit, if he began under it
	stamina                  int // his innings left before runners can tire him
	// The runners that the other side had had as this inning began for him, and his in the one before.
	before, lastInning int

	// Alarm is the other side's runners, in the whole game, at which the manager wants to Review.
	Alarm int
	// Tired turns his dotted outs into hits.
	Tired bool
	// wilted is set where the weather has tired him, which is no reason to take him out.
	wilted bool
	// stays, if not 0, is the batters that he must have faced before he leaves, and once he has he does.
	stays     int
	leaving   bool     // he may not pitch again
	warmedFor occasion // by the Dugout's next pitcher
}

// begin sets a pitcher's leash: his real outing, lengthened or shortened as the club has fallen short of real outings or passed them.
func (d *Dugout) begin(m *man, starter bool) {
	h := d.habit
	d.use(m)
	*d.bullpen.at(m.place(toRelieve)) = gone
	d.Cards.Pitch(m.id)
	d.mound = mound{} // and then filled in, which is quicker than copying a whole one
	d.pitcher, d.next, d.starter, d.stamina = m, nil, starter, int(m.endurance)
	if left := int(m.outsLeft); left < 3*d.innings && d.regularSeason && float32(left) >= m.outingOuts {
		d.outsLeft, d.unusual = left, true
	}
	if !starter {
		d.before = d.faced.Reached()
		d.allow(m.outingOuts * (.8 + .6*d.whim() + h.outingOuts/45))
		d.finisher = h.outingOuts > farTooShort
		if m.closer && d.occasion() == toSave {
			d.leash += closersRope
		}
		return
	}
	if urge := m.complete * (1.2*d.meant - d.loyalty/2 + h.complete/4); d.whim() < urge && d.team >= 0 {
		d.letFinish(urge)
		return
	}
	outs := m.shortStartOuts + h.startOuts/10 + 4*d.whim() - 2
	if d.team < 0 {
		outs /= 2
	}
	d.allow(outs)
}

// allow sets the leash at the load that so many outs usually bring.
func (d *Dugout) allow(outs float32) {
	strain := d.pitcher.strain
	d.waning, d.lastStart, d.leash = int(strain*(outs-3.5)), max(0, int(strain*(outs-1.5))), int(strain*outs)
}

// letFinish lengthens the leash to a whole game's, the more so the more it is wanted.
func (d *Dugout) letFinish(urge float32) {
	d.finisher = true
	d.allow(float32(3*d.innings) * (1.15 + .3*urge))
}

// keepFaith lets a loyal manager's pitcher go on with a lead.
func (d *Dugout) keepFaith() {
	if !d.finisher && d.lead() > 0 && 2*d.game.Inning() > d.innings {
		d.letFinish(0)
	}
}

func load(stint game.Stint) int { return stint.Batters + runLoad*stint.Runs }

func (d *Dugout) load() int { return load(d.faced.Stint()) }

// done reports whether the pitcher should not begin an inning.
func (d *Dugout) done(inning int) bool {
	stint := d.faced.Stint()
	switch {
	case d.leaving:
		return true
	case d.stays > 0:
		return stint.Batters >= d.stays
	case stint.Batters == 0, d.starter && stint.Batters == stint.Outs && d.leash > 2*d.innings:
		return false // nobody leaves a perfect game, unless he was only meant to open it
	case d.outsLeft > 0 && stint.Outs+3 > d.outsLeft:
		return true
	case d.finisher:
	case d.Tired && !d.wilted, d.starter && d.mayBeLast(inning):
		return true
	}
	return load(stint) > d.lastStart
}

// mayBeLast reports whether an inning of a full-length game looks like the side's last in the field.
func (d *Dugout) mayBeLast(inning int) bool {
	const shortGame = 3
	return d.innings > shortGame && inning+index(d.side == league.Away && d.lead() <= 0) >= d.innings
}

// A pitcher past his Endurance is tired by this many runners in an inning, or by one more in two.
const tiringRunners = 3

// TakeField makes the changes that come before a half-inning in the field.
func (d *Dugout) TakeField(inning int) {
	load := d.load()
	if d.unusual || inning+index(d.starter) >= d.innings || load > d.lastStart {
		d.makeChanges(inning)
		return
	}
	d.beginInning(load)
}

func (d *Dugout) beginInning(load int) {
	runners := d.faced.Reached()
	d.stamina--
	d.before, d.lastInning = runners, runners-d.before
	tiring := max(1, min(tiringRunners, tiringRunners+1-d.lastInning)) + index(d.stamina > 0)*math.MaxInt16
	d.Alarm = runners + min(tiring, max(2, d.patience(load)))
}

// patience is the fewest runners who could take the pitcher past his leash, were they all to score.
func (d *Dugout) patience(load int) int { return int(uint32(max(0, d.leash-load+1)) / (1 + runLoad)) }

func (d *Dugout) makeChanges(inning int) {
	if d.unusual {
		if d.hurt|d.unsettled != 0 {
			d.replaceHurt()
			d.settle()
		}
		if d.loyal {
			d.keepFaith()
		}
	}
	switch occasion := d.occasionIn(inning); {
	case d.next != nil && (occasion == d.warmedFor || d.next.hits):
		d.bringIn(d.next)
	case d.next != nil:
		m, _ := d.pickReliever(occasion) // the score calls for another by now
		d.bringIn(m)
	case d.done(inning):
		d.relieve(occasion)
	case occasion == toSave && !d.finisher && d.stays == 0 && !d.pitcher.closer:
		if m, due := d.pickReliever(occasion); due < spent/2 && m.closer {
			d.bringIn(m)
		}
	}
	d.unusual = d.loyal || d.Tired || d.leaving || d.outsLeft > 0
	d.beginInning(d.load())
	if d.stays > 0 {
		d.Alarm = math.MinInt
	}
}

// Review looks at a pitcher who is in trouble, before the next batter.
func (d *Dugout) Review() {
	runners := d.faced.Reached()
	inning := runners - d.before
	if d.stamina <= 0 && !d.Tired && inning > 0 && (inning >= tiringRunners || inning+d.lastInning > tiringRunners) {
		d.tire()
	}
	if d.stays > 0 {
		if d.faced.Stint().Batters < d.stays {
			return
		}
		d.stays, d.leaving = 0, true
	}
	load := d.load()
	d.Alarm = runners + 1
	if d.stamina > 0 || d.Tired {
		d.Alarm = runners + max(1, d.patience(load))
	}
	if d.leaving || d.Tired && !d.wilted && !d.finisher || load > d.leash {
		d.relieveNow()
	}
}

func (d *Dugout) tire() {
	d.Tired, d.unusual = true, true
	d.watched |= d.pitchers
	d.Cards.Tire()
	if d.game.Reported() {
		d.game.Remark(d.game.Name(d.pitcher.id) + " is tiring.")
	}
}

// Wilt tires the pitcher at once. If batters is not 0, he stays for just so many more.
func (d *Dugout) Wilt(batters int) {
	if d.leaving || d.next != nil {
		return
	}
	d.tire()
	d.wilted = true
	if batters > 0 {
		d.stays, d.Alarm = d.faced.Stint().Batters+batters, math.MinInt
	}
}

// Starting reports whether the side's starting pitcher is still in the game.
func (d *Dugout) Starting() bool { return d.starter && d.next == nil }

// relieveNow changes pitchers in the middle of an inning.
func (d *Dugout) relieveNow() {
	if d.relieve(d.occasion()) {
		d.beginInning(0)
	}
}

// relieve changes pitchers if there is one fit to come in.
func (d *Dugout) relieve(occasion occasion) bool {
	m, due := d.pickReliever(occasion)
	if d.rulesOut(due) {
		return false
	}
	d.bringIn(m)
	return true
}

// rulesOut reports whether a reliever's handicap is too great. The worse things are, the less fit he need be.
func (d *Dugout) rulesOut(due date) bool {
	const farGone = 15
	switch {
	case due < unrested:
		return false
	case d.leaving:
		return due >= unavailable
	}
	return due >= notAPitcher-spent || d.load() <= d.leash+farGone
}

func (d *Dugout) bringIn(m *man) {
	if d.pitchers != 0 {
		d.closeSlot(d.pitcherBats)
		d.order[d.pitcherBats] = m
		d.Cards.Bat(d.pitcherBats, m.id)
	}
	d.pitched(d.pitcher, d.faced.Stint(), d.starter, false)
	d.game.Replace(d.side, league.Pitcher, m.id)
	d.begin(m, false)
}
