package formula

import "slices"

func logicFunctions() map[string]function {
	constant := func(v Value) function { return giving(0, 0, func(*call) Value { return v }) }
	isKind := func(kinds ...Kind) function {
		return giving(1, 1, func(c *call) Value { return boolValue(slices.Contains(kinds, c.value(0).Kind)) })
	}
	return map[string]function{
		"TRUE":  constant(boolValue(true)),
		"FALSE": constant(boolValue(false)),
		"NA":    constant(notAvailable),

		"IF":      {2, 3, ifThen},
		"IFS":     {2, many, firstTrue},
		"SWITCH":  {3, many, switchOn},
		"CHOOSE":  {2, many, choose},
		"IFERROR": unless(func(v Value) bool { return v.Kind == Error }),
		"IFNA":    unless(func(v Value) bool { return v == notAvailable }),

		"AND": tally(func(yes, no int) bool { return no == 0 }),
		"OR":  tally(func(yes, no int) bool { return yes > 0 }),
		"XOR": tally(func(yes, no int) bool { return yes%2 == 1 }),
		"NOT": giving(1, 1, func(c *call) Value { return boolValue(!c.truth(0)) }),

		"ISTEXT":  isKind(Text),
		"ISERROR": isKind(Error),
		"ISNA":    giving(1, 1, func(c *call) Value { return boolValue(c.value(0) == notAvailable) }),
		"ISBLANK": isKind(Blank),
		"ISNUMBER": giving(1, 1, func(c *call) Value {
			v := c.value(0)
			c.require(v.Kind != Bool)
			return boolValue(v.Kind == Number)
		}),
	}
}

// branch is the argument that a function has picked. One that is left out is 0.
func (c *call) branch(i int) operand {
	if !c.given(i) {
		return intValue(0).operand()
	}
	return c.operand(i)
}

func ifThen(c *call) operand {
	switch yes := c.truth(0); {
	case yes:
		return c.branch(1)
	case len(c.arguments) == 3:
		return c.branch(2)
	}
	return boolValue(false).operand()
}

func firstTrue(c *call) operand {
	for i := 0; c.require(len(c.arguments)%2 == 0) && i < len(c.arguments); i += 2 {
		if c.truth(i) {
			return c.branch(i + 1)
		}
	}
	return notAvailable.operand()
}

func switchOn(c *call) operand {
	wanted, count := c.value(0), len(c.arguments)
	for i := 1; i+1 < count; i += 2 {
		other := c.value(i)
		equal := c.equal(wanted, other)
		if c.require(wanted.Kind == other.Kind) && equal {
			return c.branch(i + 1)
		}
	}
	if count%2 == 0 {
		return c.branch(count - 1)
	}
	return notAvailable.operand()
}

func choose(c *call) operand {
	if i := c.whole(0, 0); 1 <= i && i < len(c.arguments) {
		return c.branch(i)
	}
	return valueError.operand()
}

// unless declares a function that gives its second argument in place of a faulty first.
func unless(faulty func(Value) bool) function {
	return giving(2, 2, func(c *call) Value {
		if v := c.value(0); !faulty(v) {
			return v
		}
		return c.single(c.branch(1))
	})
}

// tally declares a function of how many of its arguments are true and false. Text in cells is neither.
func tally(result func(yes, no int) bool) function {
	return giving(1, many, func(c *call) Value {
		yes, no := 0, 0
		for v, inCell := range c.each(0) {
			switch {
			case v.Kind == Text:
				c.require(inCell)
			case c.toBool(v):
				yes++
			default:
				no++
			}
		}
		c.require(yes+no > 0)
		return boolValue(result(yes, no))
	})
}
