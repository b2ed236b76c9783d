package listing

import "pmk/isa"

// span is the steps from start up to, but not including, end.
type span struct{ start, end int }

// spans returns the runs of marked steps.
func spans(marked []bool) []span {
	var list []span
	for step, isMarked := range marked {
		switch {
		case !isMarked:
		case step > 0 && marked[step-1]:
			list[len(list)-1].end++
		default:
			list = append(list, span{step, step + 1})
		}
	}
	return list
}

// String returns "10" or "33..34".
func (s span) String() string {
	if s.end == s.start+1 {
		return isa.AddressOf(s.start).String()
	}
	return isa.AddressOf(s.start).String() + ".." + isa.AddressOf(s.end-1).String()
}

func (s span) describe(one, several string) string {
	if s.end == s.start+1 {
		return one + " " + s.String()
	}
	return several + " " + s.String()
}
