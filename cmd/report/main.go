// Command report plays tabletop baseball leagues from workbooks, and writes their reports.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"pennant/cmd/report/jobs"
)

// The exit statuses.
const (
	exitDone        = 0
	exitProblem     = 1
	exitUsage       = 2
	exitInterrupted = 130 // as shells report Ctrl-C
)

// The collector runs whenever the heap has doubled, and so again and again while a season is read into an empty one.
// Ballast counts as heap, but is never touched. It makes the report of a large season 7% faster.
const ballastBytes = 64 << 20

// app is one call of the program.
type app struct {
	options
	*terminal
	attended bool // a person dropped a workbook on the program, or typed as much
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C stops at once
	ballast := make([]byte, ballastBytes)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a := &app{terminal: &terminal{stdout: stdout, stderr: stderr}}
	status := a.explain(a.dispatch(ctx, args))
	if a.attended && status != exitInterrupted && (status != exitDone || a.warned) {
		a.holdWindowOpen()
	}
	return status
}

func (a *app) explain(err error) int {
	a.clearProgress()
	var usage jobs.UsageError
	switch {
	case err == nil:
		return exitDone
	case errors.As(err, &usage):
		fmt.Fprintf(a.stderr, "report: %v\nSee report --help.\n", err)
		return exitUsage
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(a.stderr, "Stopped. Nothing was written for the league in play.")
		return exitInterrupted
	case !errors.Is(err, jobs.ErrReported):
		fmt.Fprintln(a.stderr, err)
	}
	return exitProblem
}
