package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/pkg/browser"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"pennant/engine"
	"pennant/engine/schema"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *app) atTerminal() bool { return isTerminal(a.stdout) && isTerminal(os.Stdin) }

// holdWindowOpen keeps errors on screen in a window that would close with the program.
func (a *app) holdWindowOpen() {
	fmt.Fprint(a.stderr, "Press Enter to close.")
	_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
}

func (a *app) say(format string, args ...any) {
	if !a.quiet {
		fmt.Fprintf(a.stdout, format+"\n", args...)
	}
}

func (a *app) warn(problems schema.Problems) {
	if len(problems) > 0 {
		fmt.Fprintln(a.stderr, problems.Error())
	}
}

// engineOptions shows a progress bar on a terminal, once trials have run long enough to wait for. Call done after them.
func (a *app) engineOptions() (o engine.Options, done func()) {
	const patience = 300 * time.Millisecond
	o = engine.Options{Days: a.days.int(), Jobs: a.cores()}
	if a.quiet || !isTerminal(a.stderr) {
		return o, func() {}
	}
	var bar *progressbar.ProgressBar
	var mutex sync.Mutex
	began := time.Now()
	o.Progress = func(done, total int) {
		mutex.Lock()
		defer mutex.Unlock()
		if time.Since(began) < patience {
			return
		}
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetDescription("Trials"),
				progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(done)
	}
	return o, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}

func (a *app) openPage(path string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenFile(path); err != nil {
		fmt.Fprintf(a.stderr, "No browser could be started. Open %s yourself.\n", path)
	}
}
