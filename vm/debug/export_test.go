package debug

// Travel goes to any recorded moment.
var Travel = (*Session).travel
