module drill/harness

go 1.22
