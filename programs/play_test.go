package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pmk/isa"
	"pmk/isa/listing"
	"pmk/programs"
	"pmk/vm"
	"pmk/vm/trace"
)

// These tests play the programs of the shelf against rules written in Go.

const allLit = "88888888."

// sitting is a bundled program on a calculator.
type sitting struct {
	*testing.T
	vm.Machine
	random *rand.Rand
}

func sit(t *testing.T, name string) sitting {
	t.Helper()
	t.Parallel()
	card, err := programs.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	m, err := trace.Player{}.Run(t.Context(), card, "В/О")
	if err != nil {
		t.Fatal(err)
	}
	return sitting{t, m, rand.New(rand.NewPCG(61, 52))}
}

// press returns the display after the keys.
func (s sitting) press(format string, args ...any) string {
	s.Helper()
	keys, err := listing.ParseKeys(fmt.Sprintf(format, args...))
	if err == nil {
		err = trace.Player{}.Press(s.Context(), s.Machine, keys)
	}
	if err != nil {
		s.Fatal(err)
	}
	return strings.TrimSpace(s.Display().String())
}

func (s sitting) expect(want, format string, args ...any) {
	s.Helper()
	if got := s.press(format, args...); got != want {
		s.Fatalf("%s: got %q, want %q", fmt.Sprintf(format, args...), got, want)
	}
}

func (s sitting) value(r isa.Register) float64 {
	n := s.State().Registers[r]
	mantissa, err := strconv.ParseFloat(fmt.Sprintf("%08Xe%d", n.Mantissa(), n.Exponent()+1-isa.MantissaDigits), 64)
	if err != nil {
		s.Fatal(err)
	}
	if n.Negative() {
		return -mantissa
	}
	return mantissa
}

func (s sitting) expectNear(r isa.Register, want float64) {
	s.Helper()
	if got := s.value(r); math.Abs(got-want) > 1e-5*math.Abs(want) {
		s.Fatalf("%v is %g, want %g", r, got, want)
	}
}

func smallestFactor(n int) int {
	for d := 2; d*d <= n; d++ {
		if n%d == 0 {
			return d
		}
	}
	return n
}

func TestPrimes(t *testing.T) {
	s := sit(t, "primes")
	s.expect("2.", "В/О С/П")
	for _, n := range []int{-5, 1, 2, 3, 8, 23, 47, 113, 120, 1327, 9408, 1_000_000, 99_999_971} {
		want := max(n+1, 2)
		for smallestFactor(want) != want {
			want++
		}
		s.expect(fmt.Sprint(want, "."), "%d С/П", n)
	}
}

func TestFactors(t *testing.T) {
	s := sit(t, "factors")
	numbers := []int{0, 1, 2, 4, 49, 1 << 26, 99_999_999, 99_999_998, 9973 * 9973}
	for range 30 {
		numbers = append(numbers, s.random.IntN(100_000))
	}
	for _, n := range numbers {
		s.press("%d", n)
		for ; n > 1; n /= smallestFactor(n) {
			s.expect(fmt.Sprint(smallestFactor(n), "."), "С/П")
		}
		s.expect("0.", "С/П")
	}
}

func TestWeekday(t *testing.T) {
	s := sit(t, "weekday")
	for range 300 {
		date := time.Date(1583, 1, 1+s.random.IntN(365*1000), 0, 0, 0, 0, time.UTC)
		s.expect(fmt.Sprint(int(date.Weekday()+6)%7+1, "."), "%d В↑ %d В↑ %d С/П", date.Day(), date.Month(), date.Year())
	}
}

func TestQuadratic(t *testing.T) {
	s := sit(t, "quadratic")
	for range 200 {
		a, b, c := s.random.IntN(10)*2-9, s.random.IntN(41)-20, s.random.IntN(41)-20
		s.press("%d В↑ %d В↑ %d С/П", a, b, c)
		middle, discriminant := -float64(b)/float64(2*a), float64(b*b-4*a*c)
		spread := math.Sqrt(math.Abs(discriminant)) / math.Abs(float64(2*a))
		switch {
		case discriminant == 0 && a*a != 1: // rounding may put a double root on either side
			s.press("В/О")
		case s.Display().IsError() != (discriminant < 0):
			t.Fatalf("%d %d %d shows %v", a, b, c, s.Display())
		case discriminant < 0:
			s.press("С/П")
			s.expectNear(isa.X, middle)
			s.expectNear(isa.Y, spread)
		default:
			spread = math.Copysign(spread, middle+1e-9)
			s.expectNear(isa.Y, middle+spread)
			s.expectNear(isa.X, middle-spread)
		}
	}
}

func TestRootFinder(t *testing.T) {
	s := sit(t, "root")
	s.press("БП 62 F ПРГ  F x² П→x 9 - В/О  F АВТ В/О")
	for _, square := range []float64{2, 1e-8, 81, 12345} {
		s.press("%g x→П 9  0 В↑ 200 С/П", square)
		s.expectNear(isa.X, math.Sqrt(square))
		s.press("0 В↑ -200 С/П")
		s.expectNear(isa.X, -math.Sqrt(square))
	}
}

func TestLander(t *testing.T) {
	s := sit(t, "lander")
	for range 40 {
		s.press("4 С/П")
		height, speed, fuel := 200, -10, 25
		for {
			want := float64(height) + math.Abs(float64(speed))/100
			s.expectNear(isa.X, math.Copysign(want, float64(speed)))
			s.expectNear(isa.Y, float64(fuel))
			asked := s.random.IntN(8) - 2
			s.press("%d С/П", asked)
			burn := min(max(asked, 0), 4, fuel)
			if height+speed+burn-1 <= 0 {
				impact := math.Sqrt(float64(speed*speed - 4*(burn-1)*height))
				s.expectNear(isa.Y, impact)
				if s.Display().IsError() != (impact > 3) {
					t.Fatalf("%g m/s shows %v", impact, s.Display())
				}
				break
			}
			height, speed, fuel = height+speed+burn-1, speed+2*(burn-1), fuel-burn
		}
	}
}

// nimMove returns a winning move if there is one and the player is to look for it, and otherwise any.
func (s sitting) nimMove(heaps [3]int, careful bool) (heap, take int) {
	for i, h := range heaps {
		if rest := h ^ heaps[0] ^ heaps[1] ^ heaps[2]; careful && rest < h {
			return i, h - rest
		}
	}
	for heap = s.random.IntN(3); heaps[heap] == 0; {
		heap = (heap + 1) % 3
	}
	return heap, 1 + s.random.IntN(heaps[heap])
}

func TestNim(t *testing.T) {
	s := sit(t, "nim")
	for game := range 40 {
		s.expect("8.3 5 7", "В/О С/П")
		careful := game%4 == 0
		for heaps := [3]int{3, 5, 7}; heaps != [3]int{}; {
			heap, take := s.nimMove(heaps, careful)
			heaps[heap] -= take
			if heaps == [3]int{} {
				s.expect(allLit, "%d%d С/П", heap+1, take)
				break
			}
			var after [3]int
			shown := s.press("%d%d С/П", heap+1, take)
			_, err := fmt.Sscanf(shown, "8.%d %d %d", &after[0], &after[1], &after[2])
			missed := heaps[0]^heaps[1]^heaps[2] != 0 && after[0]^after[1]^after[2] != 0
			if err != nil || !isNimMove(heaps, after) || missed {
				t.Fatalf("%v is answered with %q", heaps, shown)
			}
			heaps = after
		}
		if careful && strings.TrimSpace(s.Display().String()) != allLit {
			t.Fatal("the best play has lost")
		}
	}
}

func isNimMove(before, after [3]int) bool {
	changed := 0
	for i := range before {
		if after[i] > before[i] {
			return false
		} else if after[i] < before[i] {
			changed++
		}
	}
	return changed == 1
}

func bullsAndCows(secret, guess string) string {
	bulls, cows := 0, 0
	for i := range guess {
		if guess[i] == secret[i] {
			bulls++
		} else if strings.Contains(secret, guess[i:i+1]) {
			cows++
		}
	}
	if bulls == len(secret) {
		return allLit
	}
	return fmt.Sprintf("8.%d %d", bulls, cows)
}

func TestBullsAndCows(t *testing.T) {
	s := sit(t, "bulls-and-cows")
	secrets := map[string]bool{}
	const games = 25
	for range games {
		s.expect("0.", "С/П")
		secret := fmt.Sprintf("%g%g%g%g", s.value(1), s.value(2), s.value(3), s.value(4))
		secrets[secret] = true
		for range 5 {
			digits := s.random.Perm(10)
			guess := fmt.Sprintf("%d%d%d%d", digits[0], digits[1], digits[2], digits[3])
			s.expect(bullsAndCows(secret, guess), "%s С/П", guess)
		}
		s.expect(allLit, "%s С/П", secret)
		s.expectNear(isa.Y, 6)
	}
	if len(secrets) != games {
		t.Errorf("only %d secrets in %d games", len(secrets), games)
	}
}

func TestMaze(t *testing.T) {
	s := sit(t, "maze")
	const outside = 9
	isOpen := func(row, column int) bool {
		return column >= 1 && column <= 7 && s.State().Registers[row+1].Mantissa()>>(28-4*column)&1 == 1
	}
	ways := map[[2]bool]string{{false, false}: " ", {true, false}: "L", {false, true}: "Г", {true, true}: "C"}
	draw := func(row, at int) string {
		cells := slices.Repeat([]string{"8"}, 8)
		for column := range cells {
			if isOpen(row, column) {
				cells[column] = ways[[2]bool{isOpen(row-1, column), isOpen(row+1, column)}]
			}
		}
		cells[at] += "."
		return strings.TrimSpace(strings.Join(cells, ""))
	}
	s.expect(draw(1, 1), "6 С/П")
	for row, column := 1, 1; row != outside; {
		move := [...]struct{ key, down, right int }{{4, 0, -1}, {6, 0, 1}, {8, -1, 0}, {2, 1, 0}}[s.random.IntN(4)]
		if isOpen(row+move.down, column+move.right) {
			row, column = row+move.down, column+move.right
		}
		if row == outside {
			s.expect(allLit, "%d С/П", move.key)
		} else {
			s.expect(draw(row, column), "%d С/П", move.key)
			s.expectNear(isa.Y, float64(row))
		}
	}
}
