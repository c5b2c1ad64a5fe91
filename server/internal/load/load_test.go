package load

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"president/server/internal/sshtest"
)

var (
	window = flag.Duration("window", 100*time.Second, "how long to measure play for; a round takes about 80s")
	binary = flag.String("program", "", "the absolute path of a program to measure, in place of a new build")
	beside = flag.String("beside", "", "the absolute path of another program, such as the last release, to measure play on too")
	size   = flag.Int("players", 0, "one size of crowd, in place of 100 and 1000")
	gogc   = flag.String("gogc", "", "the program's GOGC, in place of its default")
)

func crowdSizes() []int {
	if *size > 0 {
		return []int{*size}
	}
	return []int{100, 1000}
}

func build(b *testing.B) sshtest.Program {
	if *binary != "" {
		return sshtest.Program(*binary)
	}
	return sshtest.Build(b)
}

// BenchmarkPlay has everyone at a table, and as many again at the echo server.
func BenchmarkPlay(b *testing.B) {
	programs := map[string]sshtest.Program{"this": build(b)}
	if *beside != "" {
		programs["other"] = sshtest.Program(*beside)
	}
	for _, bots := range []string{"regular", "expert"} {
		for _, players := range crowdSizes() {
			for _, name := range slices.Sorted(maps.Keys(programs)) {
				b.Run(fmt.Sprintf("%s/%d/%s", bots, players, name), func(b *testing.B) {
					measurePlay(b, startGame(b, programs[name], "--bots", bots), startEcho(b), players)
				})
			}
		}
	}
}

func measurePlay(b *testing.B, game, floor process, players int) {
	var keys, firsts, floorKeys, floorFirsts timings
	crowd, greeted := newCrowd(b), rowShows(0, echoGreeting)
	for _, c := range crowd.gather(players, floor.addr, greeted) {
		crowd.repeat(func(ctx context.Context) error { return floorKeys.add(c.echoKey(ctx)) })
	}
	parties := make([]party, players/partySize)
	for i := range parties {
		var err error
		parties[i], err = seatParty(crowd.ctx, game.addr)
		check(b, err)
		for _, c := range parties[i].people {
			crowd.repeat(func(ctx context.Context) error { return keys.add(c.takeTurn(ctx)) })
		}
	}
	crowd.repeat(func(ctx context.Context) error { return firsts.add(lookIn(ctx, game.addr, inLobby)) })
	crowd.repeat(func(ctx context.Context) error { return floorFirsts.add(lookIn(ctx, floor.addr, greeted)) })

	before := takeCensus(b, game.addr, parties)
	for _, t := range []*timings{&keys, &firsts, &floorKeys, &floorFirsts} {
		t.take()
	}
	cpu, floorCPU := game.meter(players), floor.meter(players)
	crowd.pass(*window)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cpu(), "cpu-%/100")
	b.ReportMetric(floorCPU(), "floor-cpu-%/100")
	b.ReportMetric(game.peakMB()/float64(players), "MB/player")
	b.ReportMetric(floor.peakMB()/float64(players), "floor-MB/player")
	key, floorKey := keys.report(b, "key"), floorKeys.report(b, "floor-key")
	b.ReportMetric(key.p50/floorKey.p50, "key-p50-x-floor")
	b.ReportMetric(key.p99/floorKey.p99, "key-p99-x-floor")
	firsts.report(b, "first")
	floorFirsts.report(b, "floor-first")

	after := takeCensus(b, game.addr, parties)
	moves := after.moves - before.moves
	b.ReportMetric(float64(moves), "moves")
	b.ReportMetric(float64(after.rounds-before.rounds), "rounds")
	b.ReportMetric(float64(after.bytes-before.bytes)/float64(moves*partySize), "B/move")
}

// lookIn is a newcomer who leaves on seeing the first frame.
func lookIn(ctx context.Context, addr string, first condition) (time.Duration, error) {
	pause(ctx, 250*time.Millisecond, 750*time.Millisecond)
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	c, err := connect(ctx, addr, "", first)
	if err != nil {
		return 0, err
	}
	return c.firstFrame, nil
}

// BenchmarkLobby has everyone in the lobby: first at rest, and then watching
// tables open and close about twenty times a second.
func BenchmarkLobby(b *testing.B) {
	const openers, span = 10, 30 * time.Second // two keepalives each
	program := build(b)
	for _, players := range crowdSizes() {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			game, crowd := startGame(b, program), newCrowd(b)
			watchers := crowd.gather(players, game.addr, inLobby)
			for seen := -1; seen != framesSeen(watchers); crowd.pass(time.Second) { // news of the last arrivals goes round
				seen = framesSeen(watchers)
			}
			b.ReportMetric(0, "ns/op")
			cpu := game.meter(players)
			crowd.pass(span)
			b.ReportMetric(cpu(), "idle-cpu-%/100")

			for range openers {
				opener, err := connectProgram(game.addr)
				check(b, err)
				defer opener.close()
				crowd.repeat(opener.openAndLeave)
			}
			before, cpu := framesSeen(watchers), game.meter(players)
			crowd.pass(span)
			b.ReportMetric(cpu(), "busy-cpu-%/100")
			b.ReportMetric(float64(framesSeen(watchers)-before)/span.Seconds(), "busy-frames/s")
		})
	}
}

func (p *program) openAndLeave(ctx context.Context) error {
	pause(ctx, 0, time.Second)
	if _, err := p.ask("new", func(s state) bool { return s.Table != "" }); err != nil {
		return err
	}
	pause(ctx, 0, time.Second)
	_, err := p.ask("leave", func(s state) bool { return s.Phase == "lobby" })
	return err
}

func framesSeen(clients []*client) (total int) {
	for _, c := range clients {
		total += c.look().frames
	}
	return total
}

// BenchmarkTurnover packs days of coming and going into one window. Each party is
// new to the server, plays for a few seconds, and drops its connections.
func BenchmarkTurnover(b *testing.B) {
	const players, parts = 200, 5
	game, crowd := startGame(b, build(b), "--seat-hold", "1s"), newCrowd(b)
	before := strangers.Load()
	for range players / partySize {
		crowd.repeat(func(ctx context.Context) error { return visit(ctx, game.addr) })
		crowd.pass(40 * time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	for part := range parts {
		crowd.pass(*window / parts)
		b.ReportMetric(game.residentMB(), fmt.Sprint("MB-", part+1))
	}
	b.ReportMetric(float64(strangers.Load()-before), "visitors")
}

func visit(ctx context.Context, addr string) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	p, err := seatParty(ctx, addr)
	if err != nil {
		return err
	}
	pause(ctx, 2*time.Second, 6*time.Second)
	for _, c := range p.people {
		if onTurn(c.look()) {
			return c.send(enter)
		}
	}
	return nil
}

// BenchmarkTournament times the deal of 200 players' first match, until the last of them has seen
// their cards. A bystander in the lobby presses keys meanwhile.
func BenchmarkTournament(b *testing.B) {
	const players = 200
	game, crowd := startGame(b, build(b)), newCrowd(b)
	defer crowd.fail(nil)
	host, err := connectProgram(game.addr)
	check(b, err)
	defer host.close()
	opened, err := host.ask("tournament", func(s state) bool { return s.Tournament != nil })
	check(b, err)
	var people []*client
	for range players - 1 {
		c, err := connect(crowd.ctx, game.addr, "join "+opened.Tournament.Code, rowShows(headerRow, opened.Tournament.Code))
		check(b, err)
		people = append(people, c)
	}
	var keys timings
	bystander := crowd.gather(1, game.addr, inLobby)[0]
	crowd.repeat(func(ctx context.Context) error {
		pause(ctx, 20*time.Millisecond, 30*time.Millisecond)
		return keys.add(bystander.pressForAnything(ctx, helpKey))
	})
	crowd.pass(time.Second)
	keys.take()

	start := time.Now()
	_, err = host.ask("deal", func(s state) bool { return s.Round == 1 })
	check(b, err)
	for _, c := range people {
		check(b, c.await(crowd.ctx, dealt))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*time.Since(start).Seconds(), "deal-ms")
	crowd.pass(100 * time.Millisecond)
	b.ReportMetric(1000*slices.Max(keys.take()).Seconds(), "slowest-key-ms")
}
