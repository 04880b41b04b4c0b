package workbook

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"pennant/engine/table"
	"pennant/report"
)

const (
	chartsAtMost         = 60
	chartHeight          = 306 // pixels
	chartRowPixels       = 18  // as excelize counts a row
	chartCharacterPixels = 8   // and a character of a column's width
	chartPageRows        = 54  // that fit on a printed page
	chartAutomaticAngle  = 360 // any that is out of range; at 0, LibreOffice lets labels overlap
	chartLabels          = 16  // the most numbers along an axis
)

// drawnChart is a chart, and the row of Chart data that holds its headings.
type drawnChart struct {
	report.Chart
	top int
}

// block adds a table under its title, and returns the row of its headings.
func (s *freeSheet) block(t *table.Table) int {
	s.section(t.Title)
	if t.About != "" {
		s.add(s.book.textCell(t.About, cellLook{role: forAside}))
	}
	for c, width := range t.Widths() {
		s.fit(c, float64(tableColumnWidth(width)))
	}
	return s.addTable(t, slices.Repeat([]int{1}, len(t.Columns)))
}

func (b *resultsBook) writeChartData(charts []report.Chart) []drawnChart {
	if len(charts) == 0 {
		return nil
	}
	s := &freeSheet{book: b, name: chartDataSheet}
	var drawn []drawnChart
	for _, c := range charts {
		data := &table.Table{Title: c.Title, Columns: []table.Column{{Heading: cmp.Or(c.XTitle, "Team")}}}
		for _, series := range c.Series {
			data.Columns = append(data.Columns, table.Column{Heading: series.Name, Format: c.Format})
		}
		for i, category := range c.Categories {
			row := []table.Cell{table.Words(category)}
			if number, err := strconv.Atoi(category); err == nil && c.Kind == report.Lines {
				row[0] = table.Int(number)
			}
			for _, series := range c.Series {
				row = append(row, series.Values[i])
			}
			data.Add(row...)
		}
		drawn = append(drawn, drawnChart{c, s.block(data)})
	}
	s.flush()
	return drawn
}

func (b *resultsBook) writeCharts(charts []drawnChart) {
	if len(charts) == 0 {
		return
	}
	s := &freeSheet{book: b, name: chartsSheet, widths: slices.Repeat([]float64{8}, 16)}
	for _, c := range charts {
		s.draw(c)
	}
	s.flush()
}

// chartIsSideways reports whether the bars run across, where their names would not fit side by side.
func chartIsSideways(c report.Chart) bool { return c.Kind != report.Lines && len(c.Categories) > 5 }

func chartHeightOf(c report.Chart) int {
	const frame, bar = 140, 18 // pixels
	if !chartIsSideways(c) {
		return chartHeight
	}
	return max(chartHeight, frame+bar*len(c.Categories))
}

type placedChart struct {
	drawnChart
	row int
}

// draw puts a chart below the sheet's rows, on a new page if it would not fit, and adds the rows that it covers.
func (s *freeSheet) draw(c drawnChart) {
	rows := chartHeightOf(c.Chart)/chartRowPixels + 1
	if len(s.rows)+rows > s.pageTop+chartPageRows {
		s.pageTop = len(s.rows)
		s.book.check(s.book.file.InsertPageBreak(s.name, s.book.cellName(1, s.pageTop+1)))
	}
	s.charts = append(s.charts, placedChart{c, len(s.rows) + 1})
	for range rows {
		s.add()
		s.last().options.Height = tableLineHeight
	}
}

func solidFill(color string) excelize.Fill {
	if color == "" {
		return excelize.Fill{}
	}
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{strings.ToUpper(strings.TrimPrefix(color, "#"))}}
}

func chartTitle(text string, size float64, color string) excelize.ChartTitle {
	if text == "" {
		return excelize.ChartTitle{}
	}
	return excelize.ChartTitle{Paragraph: []excelize.RichTextRun{{Text: text, Font: &excelize.Font{Family: "Calibri", Size: size, Color: color, Bold: size > 11}}}}
}

func chartType(c report.Chart) excelize.ChartType {
	switch stacked := c.Kind == report.StackedBars; {
	case c.Kind == report.Lines:
		return excelize.Line
	case chartIsSideways(c) && stacked:
		return excelize.BarStacked
	case chartIsSideways(c):
		return excelize.Bar
	case stacked:
		return excelize.ColStacked
	}
	return excelize.Col
}

// chartScale is the axis of values: chances never pass 100%, and counts have no fractions.
func chartScale(c report.Chart) excelize.ChartAxis {
	axis := excelize.ChartAxis{MajorGridLines: true, Font: excelize.Font{Color: resultsMuted}, NumFmt: excelize.ChartNumFmt{CustomNumFmt: tableFormats[c.Format]}}
	largest := 0.0
	for _, series := range c.Series {
		for _, value := range series.Values {
			largest = max(largest, math.Abs(value.Number))
		}
	}
	switch c.Format {
	case table.Chance, table.Percent:
		axis.NumFmt.CustomNumFmt, axis.Minimum = "0%", new(0.0)
		if largest > 0.8 {
			axis.Maximum = new(1.0)
		}
	case table.Whole, table.Signed:
		if largest < 6 {
			axis.MajorUnit = 1
		}
	case table.Halves:
		axis.MajorUnit = math.Ceil(largest/4) / 2
	case table.Average, table.Decimal:
		axis.Minimum = new(0.0)
	}
	return axis
}

func (b *resultsBook) nativeChart(c drawnChart, characters float64) *excelize.Chart {
	chart := &excelize.Chart{
		Type: chartType(c.Chart), Title: chartTitle(c.Title, 13, resultsInk), VaryColors: new(false), ShowBlanksAs: "gap",
		Format:    excelize.GraphicOptions{AltText: c.Description, OffsetY: 4},
		Dimension: excelize.ChartDimension{Width: uint(chartCharacterPixels * (characters - 1)), Height: uint(chartHeightOf(c.Chart))},
		Legend:    excelize.ChartLegend{Position: "bottom"},
		YAxis:     chartScale(c.Chart),
		XAxis: excelize.ChartAxis{
			Title: chartTitle(c.XTitle, 10, resultsMuted), Font: excelize.Font{Color: resultsMuted},
			TickLabelPosition: excelize.ChartTickLabelLow, ReverseOrder: chartIsSideways(c.Chart), TickLabelSkip: 1,
		},
	}
	// excelize cannot turn an axis title on its side, so what the values are goes in the chart's title.
	if values := strings.ToLower(c.YTitle); c.Format != table.Chance && !strings.Contains(strings.ToLower(c.Title), values) {
		chart.Title = chartTitle(c.Title+" ("+values+")", 13, resultsInk)
	}
	if c.Kind == report.Lines {
		chart.Legend.Position = "right"
		chart.XAxis.Alignment.TextRotation = chartAutomaticAngle
		chart.XAxis.TickLabelSkip = 1 + len(c.Categories)/chartLabels
	} else {
		chart.GapWidth = new(uint(60))
	}
	from, to := c.top+1, c.top+len(c.Categories)
	for i, series := range c.Series {
		column := i + 2
		drawn := excelize.ChartSeries{
			Name:       b.reference(chartDataSheet, column, c.top, column, c.top),
			Categories: b.reference(chartDataSheet, 1, from, 1, to),
			Values:     b.reference(chartDataSheet, column, from, column, to),
			Fill:       solidFill(series.Color),
		}
		if c.Kind == report.Lines {
			drawn.Line = excelize.LineOptions{Type: excelize.LineSolid, Width: 2, Fill: drawn.Fill}
			drawn.Marker.Symbol = "none"
		}
		chart.Series = append(chart.Series, drawn)
	}
	return chart
}

func (b *resultsBook) writeGrids(charts []report.Chart) {
	if len(charts) == 0 {
		return
	}
	s := &freeSheet{book: b, name: gridsSheet}
	for _, c := range charts {
		grid := &table.Table{Title: c.Title, About: c.Description, Columns: []table.Column{{Heading: "Team"}}}
		for _, category := range c.Categories {
			grid.Columns = append(grid.Columns, table.Column{Heading: category, Format: c.Format})
		}
		totalled := c.Series[0].Total.Kind != table.Null
		if totalled {
			grid.Columns = append(grid.Columns, table.Column{Heading: "Won", Format: c.Format})
		}
		for _, series := range c.Series {
			row := slices.Concat([]table.Cell{table.Words(series.Name)}, series.Values, []table.Cell{series.Total})
			grid.Add(row[:len(grid.Columns)]...)
		}
		top := s.block(grid)
		shaded := b.cellName(2, top+1) + ":" + b.cellName(1+len(c.Categories), len(s.rows))
		b.check(b.file.SetConditionalFormat(s.name, shaded, []excelize.ConditionalFormatOptions{
			{Type: "2_color_scale", Criteria: "=", MinType: "min", MaxType: "max", MinColor: "#FFFFFF", MaxColor: "#" + resultsShade},
		}))
	}
	s.flush()
}
