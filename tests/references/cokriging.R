# Writes cokriging.csv: gstat's ordinary cokriging at points.csv, with a fixed coregionalisation.
# The helper is samples.csv. The property is made up at every third sample, and is 0.8 times the helper plus a residual.
# Run it in this folder: Rscript cokriging.R
suppressMessages(library(gstat))
helper <- read.csv("samples.csv")
own <- helper[seq(1, nrow(helper), 3), ]
own$value <- 0.8 * own$value + sin(own$x / 90) + cos(own$y / 70)
model <- function(a, b) vgm(b * 0.5, "Sph", 200, add.to = vgm(a * 2, "Exp", 100, nugget = a * 0.3 + b * 0.1))
g <- gstat(NULL, "own", value ~ 1, ~x + y, own, model = model(0.64, 1))
g <- gstat(g, "helper", value ~ 1, ~x + y, helper, model = model(1, 0))
g <- gstat(g, c("own", "helper"), model = model(0.8, 0))
g$set <- list(nocheck = 1)  # Its check takes a correlation of exactly 1 for an illegal one.
result <- predict(g, read.csv("points.csv"), debug.level = 0)
write.csv(data.frame(prediction = result$own.pred, variance = result$own.var), "cokriging.csv", row.names = FALSE)
