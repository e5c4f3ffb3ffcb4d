module example.com/app

go 1.26

require example.com/app/ramparttrace v0.0.0

replace example.com/app/ramparttrace => ../binding
