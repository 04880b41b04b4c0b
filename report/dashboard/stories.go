package dashboard

import (
	"fmt"
	"math"

	"pennant/engine/league"
	"pennant/report"
)

// gamesPerStoryChunk is enough to compress well, and few enough to open at once on a phone.
const gamesPerStoryChunk = 100

// storyData is a game's play-by-play, by column.
type storyData struct {
	Text []string `json:"text"`
	Dice []string `json:"dice"`
	// Situations hold each step's inning, batting side, outs and bases, the score after it, its runs, and 1 for an aside.
	Situations [][8]int `json:"situations"`
	// Chances are the home side's in thousandths, before each step and at the end.
	Chances []int `json:"chances"`
}

func hasStory(g *league.Game) bool { return g.Box.Story != nil && len(g.Box.Story.Steps) > 0 }

func storyChunkName(g *league.Game) string {
	return fmt.Sprintf("stories-%d-%d", g.Season, g.Number/gamesPerStoryChunk)
}

// storyChunks holds the play-by-play of games that have a Box and are in order of play.
func storyChunks(model *report.WinModel, games []*league.Game) []chunk {
	var chunks []chunk
	batches := map[string][]*league.Game{}
	for _, g := range games {
		if !hasStory(g) {
			continue
		}
		name := storyChunkName(g)
		if batches[name] == nil {
			chunks = append(chunks, chunk{Name: name, content: func() any { return newStories(model, batches[name]) }})
		}
		batches[name] = append(batches[name], g)
	}
	return chunks
}

func newStories(model *report.WinModel, games []*league.Game) map[int]storyData {
	stories := make(map[int]storyData, len(games))
	for _, g := range games {
		steps := g.Box.Story.Steps
		story := storyData{Text: make([]string, len(steps)), Dice: make([]string, len(steps)), Situations: make([][8]int, len(steps))}
		for i := range steps {
			story.Text[i] = steps[i].Text
			story.Dice[i] = steps[i].Dice
			story.Situations[i] = situation(&steps[i])
		}
		story.Chances = thousandths(model.Chances(g))
		stories[g.Number] = story
	}
	return stories
}

func situation(step *league.Step) [8]int {
	score := step.Score
	score[step.Batting] += int16(step.Runs)
	aside := 0
	if step.Aside {
		aside = 1
	}
	return [8]int{int(step.Inning), int(step.Batting), int(step.Outs), int(step.Bases), int(score[league.Away]), int(score[league.Home]), int(step.Runs), aside}
}

// thousandths rounds chances, of which only the last, the result, can be certain.
func thousandths(chances []float64) []int {
	rounded := make([]int, len(chances))
	for i, chance := range chances {
		rounded[i] = int(math.Round(1000 * chance))
		if i < len(chances)-1 {
			rounded[i] = min(max(rounded[i], 1), 999)
		}
	}
	return rounded
}
