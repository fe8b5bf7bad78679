# Writes statistics_*.csv. Run it in this folder: Rscript statistics_references.R. It needs the package e1071.
set.seed(4)
n <- 80
hidden <- matrix(rnorm(n * 3), n)
noisy <- function(x, sd) x + rnorm(n, sd = sd)
d <- data.frame(a = noisy(hidden[, 1], 0.8), b = 300 + 40 * noisy(hidden[, 2], 0.8))
d$c <- noisy(d$a + (d$b - 300) / 40, 0.7) # Enters first, and leaves once a and b are in.
d$d <- noisy(hidden[, 3], 0.4)
d$e <- noisy(-hidden[, 3], 0.6) / 100
d$f <- exp(noisy(hidden[, 1], 0.5))
d$soil <- sample(c(2, 5, 9), n, replace = TRUE)
d$aspect <- runif(n, 0, 360)
d$y <- noisy(10 + d$a + (d$b - 300) / 40 + 0.3 * d$d + (d$soil == 5) + 0.6 * sin(d$aspect * pi / 180), 0.5)
d <- signif(d, 6)
write.csv(d, "statistics_samples.csv", row.names = FALSE, quote = FALSE)

found <- list()
terms <- c("a", "b", "c", "d", "e", "f", "factor(soil)", "turn")
d$turn <- cbind(sin(d$aspect * pi / 180), cos(d$aspect * pi / 180))
model <- lm(y ~ 1, d)
repeat {
  tests <- drop1(model, test = "F")[-1, ]
  sign <- -1
  at <- which.max(tests$`Pr(>F)`)
  if (!length(at) || tests$`Pr(>F)`[at] <= 0.10) {
    tests <- add1(model, terms, test = "F")[-1, ]
    sign <- 1
    at <- which.min(tests$`Pr(>F)`)
    if (tests$`Pr(>F)`[at] >= 0.05) break
  }
  term <- rownames(tests)[at]
  model <- update(model, paste(". ~ .", if (sign > 0) "+" else "-", term))
  found$step <- c(found$step, sign * match(term, terms))
  found$f <- c(found$f, tests$`F value`[at])
  found$p <- c(found$p, tests$`Pr(>F)`[at])
  found$r2 <- c(found$r2, summary(model)$r.squared)
}
found$coefficients <- coef(model)
found$errors <- coef(summary(model))[-1, 2]
found$coefficient_p <- coef(summary(model))[-1, 4]
found$adjusted_r2 <- summary(model)$adj.r.squared

pca <- prcomp(d[1:6], scale. = TRUE)
k <- which(cumsum(pca$sdev^2) >= 0.8 * 6)[1]
rotation <- varimax(pca$rotation[, 1:k] %*% diag(pca$sdev[1:k]), eps = 1e-15)
found$eigenvalues <- pca$sdev^2
found$loadings <- unclass(rotation$loadings)
found$components <- (scale(pca$x[, 1:k]) %*% rotation$rotmat)[1:5, ]

found$summary <- with(d, c(mean(f), median(f), sd(f), e1071::skewness(f, type = 2), e1071::kurtosis(f, type = 2)))
found$ks <- sapply(d[1:6], function(x) with(ks.test(x, "pnorm", mean(x), sd(x), exact = FALSE), c(statistic, p.value)))
# Lilliefors' p from its definition: the share of normal samples that lie further from their own fitted curve.
null <- replicate(50000, { x <- rnorm(n); ks.test(x, "pnorm", mean(x), sd(x), exact = FALSE)$statistic })
found$lilliefors <- sapply(found$ks[1, ], function(statistic) mean(null >= statistic))

predicted <- 10.5 + 0.3 * d$a + 0.4 * d$d
error <- d$y - predicted
test <- cor.test(d$y, predicted)
ccc <- 2 * cov(d$y, predicted) / (var(d$y) + var(predicted) + mean(error)^2 * n / (n - 1))
rmse <- sqrt(mean(error^2))
r2 <- 1 - sum(error^2) / deviance(lm(y ~ 1, d))
found$scores <- c(mean(error), mean(abs(error)), rmse, test$estimate, test$p.value, r2, ccc, sd(d$y) / rmse)

lines <- sapply(names(found), function(name) paste(c(name, signif(c(found[[name]]), 10)), collapse = ","))
writeLines(lines, "statistics_r.csv")
