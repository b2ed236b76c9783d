// Package debug records all that is done to a machine, so that it can be
// stepped, held at breakpoints, run backwards and explained. It works on any
// vm.Machine.
//
// Time is counted in moments: each input (a key, a switch, an edit) is one, and
// so is each step of a running program. The inputs are kept, with a snapshot of
// the machine now and then. Any earlier moment is reached by restoring the
// snapshot before it and playing the inputs again.
//
// A Session never runs by itself. Its owner calls Run for as long as Running
// is true, with as many steps at a time as suit the pace that it wants.
package debug
