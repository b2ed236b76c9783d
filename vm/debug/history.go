package debug

import (
	"errors"
	"slices"
	"sort"

	"pmk/vm"
)

// The limits that bound a history's memory, and the time that a step back takes.
const (
	// recentGap is the distance between the snapshots of the latest moments.
	recentGap = 256
	// recentSlots of them cover a little over a million moments.
	recentSlots = 4096
	// anchorGap is the least distance between the snapshots that are kept for longer.
	anchorGap  = 4096
	maxAnchors = 2048
	maxInputs  = 1<<20 + 1<<16
	// maxReplay is the most moments that are played again to reach one.
	maxReplay = 1 << 22
)

// ErrNoHistory means that the moment asked for is before the first that is remembered.
var ErrNoHistory = errors.New("nothing earlier is remembered")

// cursor is a machine and the moment at which it stands.
type cursor struct {
	machine vm.Machine
	at      int64
}

// nowhere is the moment of a cursor whose machine is out of date.
const nowhere = -1

// history is the record of a session.
type history struct {
	inputs []input
	// anchors are snapshots taken just before inputs, oldest first. They keep
	// the start of a move in reach however long its program ran.
	anchors []cursor
	// recent is a cache of the snapshots at multiples of recentGap.
	recent [recentSlots]cursor
	end    int64
}

func (h *history) start() int64 { return h.anchors[0].at }

// firstInputFrom returns the index of the first input at or after a moment.
func (h *history) firstInputFrom(moment int64) int {
	return sort.Search(len(h.inputs), func(i int) bool { return h.inputs[i].at >= moment })
}

// inputAt returns what was done at a moment, or nil if the program ran a step.
func (h *history) inputAt(moment int64) action {
	if i := h.firstInputFrom(moment); i < len(h.inputs) && h.inputs[i].at == moment {
		return h.inputs[i].action
	}
	return nil
}

// nextInput returns the moment of the next input, or the end if none is left.
func (h *history) nextInput(from int64) int64 {
	if i := h.firstInputFrom(from); i < len(h.inputs) {
		return h.inputs[i].at
	}
	return h.end
}

// anchor takes a lasting snapshot, unless there is one close by.
func (h *history) anchor(c cursor) {
	if c.at-h.anchors[len(h.anchors)-1].at < anchorGap {
		return
	}
	h.anchors = append(h.anchors, cursor{c.machine.Clone(), c.at})
	if len(h.anchors) > maxAnchors || len(h.inputs) > maxInputs {
		h.anchors[0] = cursor{}
		h.anchors = h.anchors[1:]
		h.inputs = h.inputs[h.firstInputFrom(h.start()):]
	}
}

// cut forgets all that comes after a moment.
func (h *history) cut(moment int64) {
	if moment == h.end {
		return
	}
	h.inputs = h.inputs[:h.firstInputFrom(moment)]
	h.anchors = slices.DeleteFunc(h.anchors, func(c cursor) bool { return c.at > moment })
	for i := range h.recent {
		if h.recent[i].at > moment {
			h.recent[i].at = nowhere
		}
	}
	h.end = moment
}

func (h *history) slot(moment int64) *cursor { return &h.recent[moment/recentGap%recentSlots] }

// advance moves a cursor's count on, and takes a snapshot if one is due.
func (h *history) advance(c *cursor, moments int64) {
	c.at += moments
	if c.at%recentGap != 0 {
		return
	}
	slot := h.slot(c.at)
	switch {
	case slot.machine == nil:
		slot.machine = c.machine.Clone()
	case slot.at != c.at:
		slot.machine.CopyFrom(c.machine)
	}
	slot.at = c.at
}

// untilSnapshot returns the number of moments before the next snapshot is due.
func untilSnapshot(moment int64) int64 { return recentGap - moment%recentGap }

// snapshotBefore returns the latest snapshot at or before a moment.
func (h *history) snapshotBefore(moment int64) cursor {
	anchor := h.anchors[sort.Search(len(h.anchors), func(i int) bool { return h.anchors[i].at > moment })-1]
	if slot := h.slot(moment); slot.machine != nil && anchor.at < slot.at && slot.at <= moment {
		return *slot
	}
	return anchor
}

// seek puts a cursor at a recorded moment. After an error it has not moved.
func (h *history) seek(c *cursor, moment int64) error {
	if moment < h.start() {
		return ErrNoHistory
	}
	if from := h.snapshotBefore(moment); c.at < from.at || c.at > moment {
		if moment-from.at > maxReplay {
			return ErrNoHistory
		}
		c.machine.CopyFrom(from.machine)
		c.at = from.at
	}
	h.replay(c, moment)
	return nil
}

// replay plays the record up to a moment. The machine's errors are part of the
// record: they were reported when they first came up.
func (h *history) replay(c *cursor, moment int64) {
	for c.at < moment {
		if action := h.inputAt(c.at); action != nil {
			_ = action.apply(c.machine)
			h.advance(c, 1)
			continue
		}
		steps := min(min(moment, h.nextInput(c.at))-c.at, untilSnapshot(c.at))
		_ = c.machine.Run(steps)
		h.advance(c, steps)
	}
}
