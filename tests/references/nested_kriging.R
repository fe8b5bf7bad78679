# Writes nested_kriging.csv: gstat's kriging of samples.csv at points.csv, with two nested structures.
# Run it in this folder: Rscript nested_kriging.R
suppressMessages(library(gstat))
samples <- read.csv("samples.csv")
points <- read.csv("points.csv")
models <- list(
  spherical = vgm(2.5, "Sph", 700, add.to = vgm(1.5, "Sph", 120, 0.3)),
  mixed = vgm(3, "Gau", 900 / sqrt(3), anis = c(60, 0.5), add.to = vgm(1, "Exp", 50, 0.1, anis = c(60, 0.5)))
)
rows <- NULL
for (name in names(models)) for (neighbours in c(0, 20)) {
  most <- if (neighbours) neighbours else Inf
  result <- krige(value ~ 1, ~ x + y, samples, points, models[[name]], nmax = most, debug.level = 0)
  rows <- rbind(rows, data.frame(name, neighbours, prediction = result$var1.pred, variance = result$var1.var))
}
write.csv(rows, "nested_kriging.csv", row.names = FALSE, quote = FALSE)
