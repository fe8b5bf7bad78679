# Writes examples/meuse from the data sets of R's sp package.
# From the repository root, with Debian's r-cran-sp and r-cran-terra: Rscript tools/export_meuse.R
library(terra)
data(meuse, meuse.grid, package = "sp")
rd_new <- "EPSG:28992"
folder <- "examples/meuse"

samples <- data.frame(
  sample = as.integer(rownames(meuse)),
  meuse[c("x", "y", "om", "cadmium", "copper", "lead", "zinc")]
)
writeVector(vect(samples, geom = c("x", "y"), crs = rd_new), file.path(folder, "samples.gpkg"), overwrite = TRUE)

types <- c(dist = "FLT4S", ffreq = "INT1U", soil = "INT1U")
for (name in names(types)) {
  cells <- data.frame(meuse.grid[c("x", "y")], as.numeric(as.character(meuse.grid[[name]])))
  covariate <- rast(cells, type = "xyz", crs = rd_new)
  names(covariate) <- name # Becomes the band description.
  writeRaster(covariate, file.path(folder, paste0(name, ".tif")),
    datatype = types[[name]], gdal = "COMPRESS=DEFLATE", statistics = 3, overwrite = TRUE
  )
}
