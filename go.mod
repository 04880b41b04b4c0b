module pennant

go 1.26
