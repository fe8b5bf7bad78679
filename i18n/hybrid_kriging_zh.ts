<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <extra-provenance>Translated by a language model, and not yet reviewed by a native speaker.</extra-provenance>
  <context>
    <name>@default</name>
    <message>
      <source>-1 is a significant loss, 0 no clear change and 1 a significant gain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 is automatic, and is both quicker and more accurate. Give a number only to match other software.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 is the cautious choice. Surveys of the same places share part of their error, and a higher value finds more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 makes all directions alike. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A CSV file or a workbook, with a row for each sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A band for each field. Above 1 the map is extrapolation: the cell is less like any sample than held-out samples usually are. The value is the dissimilarity index over its threshold. Without covariates it measures distance on the ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A cell of {size:g} degrees is larger than the whole map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A covariate enters at p &lt; {enter} and is removed at p &gt; {remove}, by its partial F. The classes of a covariate, or an angle's sine and cosine, are tested together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the RMSE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A difference is significant beyond {mean} on average, and beyond {least} to {most} depending on the cell. A real change of just that size is found at best half the time. Changes over areas smaller than the spacing of the samples are smoothed away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A feature for each zone, with zone, area_ha, patches and the mean of each raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file saved by “Map a soil property”, “Fit a model” or “Krige”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A funnel means that errors grow with the value; a slope means bias.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer given for {key} could not be opened: {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer's CRS needs a datum shift grid that PROJ cannot get: {files}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A long tail of high values often maps better after a square-root or log transform.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A lower and an upper band for each field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map cell is {cells} from a sample. Scores flatter the map where the held-out curve lies left of the cells', and are too harsh where it lies right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map from any tool, in the units of the measured fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A mean is given, but only simple kriging takes one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A model cannot be saved with a trend raster, since it would leave out that trend's error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A name for every band, with commas between: first the covariates, then the categorical ones, then the angles. By default the band's description, or else the file's name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A named band for each covariate that the inputs allow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A named band for each kept covariate or component. Classes and angles stay marked as such.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A p under 0.05 rejects normality. Durbin–Watson follows the layer's order of rows; 2 is no correlation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each horizon or sampled layer, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each profile, with a field for each depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each profile, with fields such as clay_0_30.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each row that has a position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each sample and field, predicted by a model that had not seen it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each sample and field, with the trend there and the measured value minus the trend.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point layer with the measurements, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A prediction from any tool. It is taken off the measured values, so that only the residuals are modelled. With several fields, its bands must be named after them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A random {percent:g}% of the places were held out (draws: {repeats}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A relief window of {cells} cells has no middle cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A revisit needs a map to stratify on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each field and covariate: the rise in held-out RMSE when it is shuffled, its SD, share and rank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each field and each covariate of numbers. ks_p has Lilliefors' correction; ks_classic has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each field and method, with its held-out scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each point and field, with the point's own attributes. Empty where a covariate is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each polygon and field: its attributes, then field, mean, mean_sd, lower, upper, area_ha and mapped (the share of it that is on the map). Totals are total, total_sd, total_low and total_high.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A saved model, for infill. Its samples count as existing ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A second layer with the same fields, used only for testing. It overrides the method and the fold field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A shapefile cannot hold the field name “{field}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A small nugget was added (now {nugget:.3g}): without it this smooth model gives wild values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A stock needs the bulk density.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A term in brackets is 1 in that class and 0 elsewhere. R² and p come from the samples that chose the terms, so they flatter. Durbin–Watson is near 2 where residuals in successive rows of the layer are unrelated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A trend raster was taken off the measured values, and added to their kriged residuals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A two-sided paired t-test on the folds' squared errors, with Nadeau and Bengio's correction for their shared training samples. A lead counts where p &lt; 0.05. With few folds, only a large one does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A two-sided paired t-test on the tested places' squared errors. A lead counts where p &lt; 0.05.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A value equal to the threshold counts as below it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A variogram file sets the whole variogram, in the field's own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ANISOTROPY_ANGLE has no effect without ANISOTROPY_RATIO: all directions are alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Above the line the prediction was too low, and below it too high.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Above the threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accurate or acceptable: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add covariates, or choose a method that kriges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add it under that name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add it, or pair it with a raster of another name in COVARIATE_MAP ({name}=…).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adding and removing covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adding and removing covariates with {method}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adjusted R²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After minus before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After varimax (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All are tested on the same samples and folds. The default sets two hybrids against their parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All coordinates are codes for a missing value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All share one colour scale, and the cells that have every covariate. A large grid is thinned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All values of {field} are equal ({value:g}), so there is nothing to map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All were scored on the same samples, and ranked by RMSE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All {count} samples of {field} are at one place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All {count} samples were used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI, and with blue EVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An equal-area quadratic spline (λ = {smoothing:g}) was fitted to each profile, and averaged between the depths {depths} cm. The notes below name any profiles that were treated otherwise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An interval is empty unless the profile spans {share} of it. Nothing is extrapolated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An interval is left empty unless this much of it lies between the profile's first and last measured depths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Applies a saved model at points, with the uncertainty at each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Applies a saved model to covariate rasters: the same ones, a finer grid, or another year's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply it in QGIS, or fit it on projected coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area compared (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area of applicability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area to compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area to map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area to sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area to zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Aspect is a plain number, so 359° is far from 1°. A model's ANGLES takes it as a direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At 0 every layer keeps its measured mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At 90, chance flags up to 10% of the unchanged cells on average, losses and gains together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least {fewest} are needed. Check the selection, the filter and the missing values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic is bilinear to finer cells and the average to coarser ones. Classes are never blended.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic is exponential unless another model fits clearly better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic takes the number from 2 to 8 that the report recommends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic takes the scale that predicts best. Maps and scores are always in the field's own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic: folds that match the map's distances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands named after each field, ending in _lower and _upper. For a single field, any two bands in that order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bar chart of the covariates' importance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bars are the measured layers, orange lines the interval means, and a blue curve is the spline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before small patches were merged, {count} zones explained {share} of the rasters' variance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Below the threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Besides any existing ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best random design</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bilinear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue: band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both maps of {field} were made from the same samples, in whole or in part. They are not two surveys, so their difference is given without a significance test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both maps use the same covariates, and their standard deviations are those of the smooth surface.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both {first} and {second} are given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bottom depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulk density field (g/cm³)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulk density fields (g/cm³)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default that of the finest covariate, or else of the samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By default where all covariates overlap, or else the extent of the mask or of the samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CARBON_UNIT is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CCC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COVARIATE_MAP cannot be read at “{pair}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COVARIATE_MAP names “{name}”, which the model does not have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COVARIATE_NAMES has {names} different names, and the covariates have {bands} bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS is missing, and “{x}” and “{y}” do not tell which it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS of the coordinates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CV (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calcareous meadow soil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. Earlier outputs are as they were.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon in each parcel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon stock (t C/ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon stock of each profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon stock, from horizons to tonnes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carbon stocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Categorical covariate “{name}” has {count} different values at the samples. If they are quantities and not class codes, give it under Covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Categorical covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cells in no zone, as some raster has no value there: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cells outside the polygons are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cells where this raster is 0 or nodata are left empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Centimetres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change between two maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change between two surveys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change in {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check CARBON_UNIT, or correct the value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check DEPTH_UNIT, DEPTHS, ID_FIELD and MIN_COVERAGE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD, and that the file holds the samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check each layer's CRS, or give all the layers the same one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check its filter and “Selected features only”, or leave the mask empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check its filter and “Selected features only”. If it comes from a text file, check the X and Y fields and whether their decimal separator is a comma.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that ID_FIELD tells the profiles apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that each has the right CRS and covers the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that it is the same quantity, in the same units or class codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that it is there, whole and has no password, or save it again as CSV or XLSX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that its file is still there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that no layer has the wrong CRS, and that they are of the same place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that raster's nodata value and its coverage, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that the disk has room and that you may write to the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that the disk has room, that you may write to the folder, and that the file is not in use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that the file is there and complete, or copy it again from its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the coordinates, or choose another GROUP_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the coordinates: the wrong columns may have been read, or they were rounded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the field, and that top and bottom are positive downwards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the fields for carbon, bulk density and coarse fraction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the file, or export it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the layer's CRS, the mask and the grid's extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the mask and the CRSs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the mask and the rasters' nodata, or give a smaller cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the mask's CRS, or clip it to the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the mask, and leave out the rasters with the largest gaps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the mask, or give a smaller cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the path, and that the file is whole and of the right kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the rasters and the mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the test points' values and places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check their CRS and nodata settings, or leave them out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check their coordinates and CRS, or give an extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check whether X and Y are swapped, or set the layer's CRS to their projection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check which raster is given there, and its nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose SK, or leave MEAN empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a .hkm file saved by this plugin, or fit the model again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a field of measured numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a file from “Fit a variogram”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a folder with free space that you may write to, and close the file elsewhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a method with a trend, such as ELM-OK.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a polygon layer, and check its filter and “Selected features only”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a polygon layer, or leave the mask empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a unit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose an empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another name for the output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another validation method, or give test points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose at least one covariate raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose each colour's own raster or band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose fewer fields or depths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from: {codes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from: {sheets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose one of these: {kinds}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose one or more rasters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose one to keep the files after QGIS closes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the measurements as FIELD, and the groups as FOLD_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the methods to compare.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the profiles' ids as ID_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chooses places for new samples, allowing for a mask, existing samples and a minimum spacing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes stay as they are, beside the components: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clearly of use, {count} of {total}: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clockwise from north. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster: address of a Dask scheduler</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse fraction field (0 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coarse fraction fields (0 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code (samples)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coefficient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column {number} has a blank or repeated header, and was named “{field}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparing methods on {count} samples of {field}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparison report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Component</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Components kept: {count} of {kept}, with {share} of the covariates' variance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conditioned Latin hypercube</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conditioned Latin hypercube: span the covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Contents:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Convert the field to other units, or empty any value that stands for missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that PROJ cannot get ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coordinates cannot be converted from {first} to {second}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy it again from its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct that row, or delete it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct that value, or empty it if it is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correlation filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correlations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariate “{name}” is nearly a copy of {field}. If it was made from it, leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariate “{name}” takes just {count} whole values at the samples. If they are class codes, give it as a categorical covariate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates are found by name, in any order, and the log shows how they were paired.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates are taken at the samples. Variation is low under a CV of 15% and high over 35%; there is no CV where values are negative. Skewness and kurtosis are adjusted for n, and are 0 for a normal curve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates for {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates in the trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates of {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates that pass the correlation filter feed a radial basis function network, whose residuals are kriged. The maps use all samples. Scores come from cross-validation, with everything learnt again in each fold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates: angles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates: names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates: pairing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covariates: resampling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coverage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coverage of the intervals against their level</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on the {count} folds given by the field {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on {count} folds of square blocks, about {side} a side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because no spatial folds were more like the map. The scores may flatter it: a map cell is on average {cells} from the nearest sample, but a held-out sample only {held_out}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because the samples are not notably clustered: a map cell is on average {cells} from the nearest sample, and a held-out sample {held_out}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on {count} random folds, with samples at one place kept together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validation on {count} spatial folds (kNNDM), because the samples are clustered: they are on average {samples} apart, while a map cell is {cells} from the nearest. In these folds a held-out sample is {held_out} from the nearest training sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cumulative (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Degrees from north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dependence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth (cm)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depth report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depths (cm)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Derive covariates, if asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Derive terrain and vegetation covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Derived covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Describe samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Describe the samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Description of {count} fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Description of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Description report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Difference in RMSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance (km)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance from the samples, over its threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the nearest (km)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the nearest (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the nearest sample (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the river</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances are rescaled to their equivalent along the major axis.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distributions of the distance to the nearest sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Divides an area into zones that are alike in a set of rasters, as polygons large enough to manage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done anew in each validation fold. The joint fit needs none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dots are lags, larger for more pairs; the line is the model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawing the report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws a random share of the samples for testing, and leaves the rest for training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dropped: r = {r} with {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dropped: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Durbin–Watson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ELM-OK with stepwise selection and PCA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, and is kept within ±1. Negative reflectance counts as 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, but most values of {name} lie from {low:.4g} to {high:.4g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each covariate is cut into strata of equal area, one for each sample, or into its classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each hybrid of the stack has its own variogram. This is that of {code}; Methods gives them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each model predicts the very samples that it was fitted to, so these scores flatter, most of all with kriging. Do not choose by them. Network is inputs, hidden nodes and outputs. Seconds are for that one fit and prediction, while other fits were running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each place was kriged from all the samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each place was kriged from its {count} nearest samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each residual is from a version of the trend that had not seen the sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sample against its prediction by a model that had not seen it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sample against the map's cell at its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sample is compared with the cell that holds it. Use samples that did not help to make the map. Where this plugin made it from the same samples, the scores are labelled as a fit to training data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier map's report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier map's standard deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Eigenvalue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Elevation model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End the output's name in .tif.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Equal-area spline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, in the field's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their interval. The interval score is the intervals' mean width plus a penalty for misses: lower is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error is measured minus predicted. R² is 1 − SSE/SST, r is Pearson's (* p &lt; 0.05, ** p &lt; 0.01) and CCC is Lin's concordance. RPD is the measured SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their {level:g}% interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimates how far, and how strongly, samples resemble their neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every pair. Blue is positive, orange negative, and deeper is stronger.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everything is learnt again in each fold. With repeats, the table has each score's mean and the report adds its SD. The report also has training scores, variograms, 1:1 plots and small maps side by side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everything learnt from the data was learnt without the held-out samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Existing points off the rasters or on nodata: {count:,}. They count only for distances.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Existing samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Explained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exponential</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extrapolation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extreme learning machine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extreme learning machine + ordinary kriging (ELM-OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extreme learning machine alone (ELM)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Far outside (over 2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature ids</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature {id} of layer “{layer}” is not a single point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field of groups to keep together</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” has no value in any layer below the surface.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds dates, yes/no values or other things that are not amounts (feature {id}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds “{value}” ({place}), which is not a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds “{value}” ({place}), which is not an angle {positive} or {negative}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” is replaced in the output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}” of layer “{layer}” has no values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”, samples with no value, left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”, values below a detection limit, set to half of it: {count} ({places}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”, values marked {letter} by the header or next column, made negative: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”, values that are not numbers, such as “{value}”, left empty: {count} ({places}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”: going by its other values, “{value}” was read as {number:g} ({count} such).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”: the unit {unit} was taken off its numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field “{field}”: {code:g} was taken to mean missing. Samples with it: {count} ({places}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds where a property has changed between two surveys by more than the maps' errors explain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit a trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit a variogram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit it again with “Fit a model”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit one for this field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit to the training samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fits a trend, kriges its residuals and tests their sum, each in a step of its own that you can replace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fits and validates a model, and saves it without drawing a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fitting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fitting {field} to {count} samples…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flooding class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder for the example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a first survey, use the hypercube with covariates and spatial coverage without. Infill improves a map that you have. Revisit gives a probability sample with weights, for monitoring.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a map of organic matter, open “{tool}” in the toolbox and choose:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a model in which the elevation model and the imagery are optional.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a model that should report the selection and carry on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a raster of classes, the commonest class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a revisit: a predicted map, or zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a single field. By default each field takes the band of its name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the holdout method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the slope. Automatic is feet where the file says so of its heights, and else metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. The trend does not extrapolate beyond that range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the correlation matrix. Components are kept until they hold {share} of the variance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the top down, a covariate is dropped if it has |r| of {limit} or more with one already kept. Classes and angles are not filtered. Constant covariates and exact copies are left out beforehand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From “Fit a variogram”. Without one, the variogram is fitted here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gaussian</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Georeference it, or warp it to a regular grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD or BULK_DENSITY.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give DEM, or both RED and NIR.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give INTERVAL a raster with the lower bound first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give MAP a predicted map, or zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give MODEL a file saved by “Fit a model”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a CRS such as EPSG:32633.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a fraction: divide a percentage by 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a larger cell size, in the units of the map's CRS, or a smaller extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a larger cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a larger minimum area or cell size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a mask, covariates, an extent or a model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a number from {least:g} to {most:g}, with a point for decimals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a number of {least:g} or more, with a point for decimals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a number, with a point for decimals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a row for each place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a size above 0, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give an odd number for RELIEF_WINDOW.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give both to test the change, or neither for the difference alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give each band a name of its own, or leave the names empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give each its own raster in COVARIATE_MAP.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give each worker more memory or fewer threads, and see their logs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give every sample a fold, or filter those out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give from 1 to {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give it as an ordinary covariate, or group its values into classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give it at least two different values, or leave the fold field empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give it in metres, or leave it empty to fit it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give just one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give more samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give numbers with commas between them, and a point for decimals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one field and a raster of one band, or name the bands after the fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one field, or leave BAND empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one for each interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one of them a value, or leave it empty to fit it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give one unit for all the fields, or one for each in that order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give some, or set STRATEGY to coverage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the DEPTHS that these fields were made for, or rename the fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the SCALE and OFFSET of the product, such as 0.0000275 and -0.2 for Landsat Collection 2 Level-2, or 0.0001 and 0 for MODIS. A scale stored in the file is already applied. For NDVI alone, leave BLUE empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the cell size in degrees (0.001 is about 100 m), or a TARGET_CRS in metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the full path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the layer a standard CRS in its properties.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the lower and upper limit in the field's units, or leave them empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the map of predicted values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the product's scale, or 1 for bands that are reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the smaller x and y before the larger.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the standard deviation that was made together with {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the “Standard deviation” output of the run that made the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give two or more depths in cm, from the top down, such as 0,30,60,100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives elevation, slope, aspect and relief.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives the mean of a property in each polygon, with its SD and interval, from a saved model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives the statistics, histograms and correlations of the measured fields and of the covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid: CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid: cell size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid: extent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid: mask raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grid: template raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out R² of each trend as covariates are added, the most important first, and as they are removed from the full set in the same order. Each fold finds that order on its own training samples, so it cannot flatter the curves; the table gives the usual order. Only the first repeat is used, in at most ten folds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out predictions, with the 1:1 line. Any beyond the axes are drawn at the edge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out samples are blue, and training samples grey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Higher means more distinct zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest at a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Histogram of the residuals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Histogram of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hold out fewer samples at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Holdout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Horizons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Horizons are brought to standard depths, each profile's stock is summed, and the sums mapped and totalled. Profiles that do not span the depths are left out. Give bulk density as a field or as numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Horizons to standard depths</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many zones?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often the samples are dealt out anew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid Kriging models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid kriging, step by step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INTERVAL has no bands {field}_lower and {field}_upper. Its bands are {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ideal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ids used at places far apart, where each place became a profile: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If empty, it is found by its header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If empty, longitude and latitude are taken as WGS 84.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it holds several rasters, add one of them as a layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: band of blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: band of near infrared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: band of red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: near infrared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Imagery: red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import samples from a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance is not cause, and covariates that resemble each other share it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance is not cause. Covariates that resemble each other share it, and kriging can hide it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance of the covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importance report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In a terminal, run: {command}. Then restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In ground metres, between new points and from them to existing samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the OSGeo4W Shell, run: {command}. Then restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the field's own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the field's units. By default the samples' mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the field's units. Lines span one SD between folds, each way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the same unit as the top.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the same units. Its grid and CRS may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the units of the map's CRS. By default the finest covariate's, or else a round size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Infill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Infill needs a model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Infill: where a model is least sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside (0.5 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside (up to 0.5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install GDAL and the hybrid-kriging {version} wheel on the scheduler and workers. Restart them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install the grid, or give all the layers the same CRS. If PROJ is set to download grids, go online, or set PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install the grid, or give the layer a standard CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Interval score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals assume normal errors with the kriging variance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals come from the model's variance and standardised errors of five inner folds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals come from the model's variance and the standardised leave-one-out errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals that hold follow the dashed lines. Too few samples inside means that they are too narrow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Intervals: least coverage (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Is the lead more than noise?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It reads decimal commas, detection limits and degrees with minutes and seconds, and passes over titles, units and totals. The log says what was changed or left out, by line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its bands pair with those of the later map by name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its intervals cover the kriged residual alone, so expect them to be too narrow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its model was {family}, with nugget {nugget}, partial sill {psill} and practical range {range}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JSON files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Judge by Lilliefors' p, which allows for the mean and SD coming from these samples: under 0.05, the field is not normal. Many studies print the uncorrected p, which passes too much as normal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep this draw: trying seeds for a better score spoils the weights.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keeps the covariates that matter, or condenses them into principal components, as one raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kept: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kolmogorov–Smirnov D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Krige</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Krige and add them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Krige them and add the trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kriged residual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kriging was done in overlapping patches of nearby samples, blended so as to leave no seams.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kriging will gain little over the mean. Covariates or closer samples may help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kurtosis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lags</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Landsat Collection 2 Level-2 has -0.2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest |r| with a field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later map's report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later map's standard deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” cannot be split: all its samples are at one place or in one group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” has more than the limit of {limit:,} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” has no CRS, so its hectares take its units for metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” has no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” has no polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” holds lines or polygons, not points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}”, features with no position, left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}”, invalid polygons, repaired for the calculation: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}”, points off the rasters or on nodata, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layer “{layer}”, stray points far from all the others, left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers that end at 0, taken as litter above the surface: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers were averaged between the depths {depths} cm, weighted by their thickness in each interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers whose part above depth 0 was left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layers with top and bottom swapped, turned over: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lead of {method}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least spacing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave one out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave out that field, or the covariates that cover least of the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave out the covariates that cover least of the survey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave out the rasters with the largest gaps, or check their nodata settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave some out, or merge similar bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave the other variogram parameters empty and the transform at none, or give no file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave the rest as it is, and press Run. The report is then in Processing &gt; Results Viewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave those rows out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave-one-out cross-validation, with samples at one place left out together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out because they are constant at the samples, or repeat another covariate: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out, as only one of the maps has them: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Level</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Level of the interval (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} has {count} cells, but the header has {width}: “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} of {file} cannot be split into cells ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load the example data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loadings after varimax rotation with Kaiser's normalisation: each covariate's r with each component. At the samples, each component has a mean of 0 and an SD of 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loadings of the components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loads a small real survey to try the tools on: 155 topsoil samples and three covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loads the example survey and maps its organic matter, with the uncertainty and an accuracy report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Logarithm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for where it levels off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look there for a quotation mark that is not closed, or text after a closing one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower COUNT or MIN_SPACING, or give a larger area or more places to choose from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest at a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MAE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MIN_SPACING leaves little room, so it shapes the design more than the strategy does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Major axis, clockwise from north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make points from its file with “Import samples from a table” (hybridkriging:importsamples).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make points of them with “Centroids”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes elevation, slope, aspect, relief, NDVI and EVI on one grid, from an elevation model and imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Management zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map a soil property</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map by {method}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map each survey with the uncertainty of the smooth surface, and give both maps and their standard deviations. The report has the hectares of loss and gain, and the smallest change that could be detected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map fields of the same names in both surveys, or give rasters of one band each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of significant loss and gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the area of applicability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the residuals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the sampling points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of the zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map on exactly this raster's cells. By default the finest covariate's grid is used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map organic matter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map the earlier survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map the example in one click</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map the later survey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map the summed stock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map to stratify on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map with a saved model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map with two-step ELM-OK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map with two-step RBF-OK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map: band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapping {columns} × {rows} cells…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps a measured property from samples and covariate rasters, with its uncertainty and an accuracy report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps an earlier and a later survey on one grid, and finds where they differ by more than their errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps of {count} fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps the probability that a property is above or below a threshold, from a saved model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matérn (smoothness 1.5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Max</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean distance (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean error, measured minus predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean of the samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean prediction variance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean weighted by thickness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean ± SD over the {count} repeats. The table above pools them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Means and totals over areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Means by zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured against predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured minus held-out prediction, with a normal curve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured minus the map's value, with a normal curve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured minus trend at the training samples, with a normal curve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measured {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods compared for {fields}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods to compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Meuse samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Millimetres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum area of a patch (ha)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum spacing (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minor range / major range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mismatch with the map's values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model, for infill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: fitting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: hidden nodes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: lower limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: mean, for simple kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: selection of covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: transform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: upper limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models of {count} fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most places have several samples. If these are horizons, the map mixes all depths: give one depth a field, or filter the layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multilayer perceptron</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multilayer perceptron + ordinary kriging (MLP-OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multilayer perceptron alone (MLP)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multiple linear regression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multiple linear regression + ordinary kriging (MLR-OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Multiple linear regression alone (MLR)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>NDVI and EVI need both RED and NIR. Not used: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of the summed field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name one in SHEET.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name the bands so, or give one field and a raster of just its two bounds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name two columns in X_FIELD and Y_FIELD. The likeliest header row has: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name two of them in X_FIELD and Y_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names of the new fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Near infrared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Near infrared: band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if several sheets hold coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only where the file has several.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only where the map has several.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only where the model file has several.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed where the raster has several bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New points complement them. A revisit chooses among them instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No Dask scheduler answers at {address} ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No band of BEFORE ({before}) has the name of a band of AFTER ({after}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cell has a value in both maps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cell has both standard deviations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cell in the area has values of all the rasters, so no point fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cell within the area has values of all the rasters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No clear change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No covariate entered at p &lt; {enter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No covariate is left, so the trend is a constant and any kriging is plain ordinary kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No covariate was kept, so there is no raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No data at hand? Run “Load the example data” first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No existing site lies in the area and on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No field is given for {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No input has a CRS, so distances are in plain map units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No method is chosen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No method predicts {field} better than the samples' mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No more of the area differs than chance could explain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No one covariate clearly matters for {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No point of layer “{layer}” has all the covariates. Points lost to each: {costs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No polygon of “{layer}” ({extent} in {crs}) lies on the map ({bounds} in {map_crs}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No profile covers any of the intervals: “{field}” was measured from {top:g} to {bottom:g} cm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No profile of layer “{layer}” has all that a stock needs at any depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No raster varies within the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row has usual headers for coordinates, such as longitude and latitude or X and Y.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No row under the header on line {line} has coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sample has both a value of {field} and all the covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sample is suspiciously far from its held-out prediction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions beat the mean, or that the intervals hold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No spatial structure found beyond the trend: kriging adds little to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No spatial structure found: the map is close to the mean everywhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No test point has both a value of {field} and all the covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Non-calcareous meadow soil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None of the existing points lies on the grid. If some should, check their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Northness and eastness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Northness and eastness keep 359° next to 1°. Degrees are a plain number, unless given to a model as ANGLES.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not tested: no standard deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not used by this kind of validation: {keys}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not used by {methods}: {keys}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Notes from the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing higher is predicted: 100 for a percentage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing is extrapolated above or below a profile. Layers are averaged where they overlap, and a missing value is a gap. Litter above depth 0 is left out unless the depths begin above 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing lower is predicted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing lower is predicted. By default 0 where no sample is negative.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing lower is predicted. Give 0 for a concentration.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing says where to sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nugget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nugget / sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nugget / total sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nugget and sills are in squared units of {subject}. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of zones (0 for automatic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of each horizon's fine earth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of each horizon's volume.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of each horizon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of each method's residuals, in squared units of the transformed field. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the fine earth: one for each interval, or one for all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Omit them for another year, when the samples no longer describe the soil. The uncertainty grows to match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Omit them: the trend alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On a map, only {shown} of the {count} dots are drawn, chosen at random.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On average, a sample is {samples} from the next, and {held_out} from a training one when held out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once in 10 years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once in 2 years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once in 50 years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One BAND cannot serve several fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each interval, from the top down. In a script, soc stands for soc_0_30, soc_30_60 and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each interval, or one for all. With neither fields nor numbers, there are no stones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each interval, such as 1.2,1.4,1.5, or one for all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One or several, such as carbon and bulk density.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One or several, such as depths or nutrients. Text fields that hold numbers will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One self-contained HTML page.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one of BEFORE_SD and AFTER_SD is given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the broad pattern: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the first {count} fields are plotted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {count} of the samples lie on the map with a value of {field}. Scores need {fewest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or bulk density as numbers (g/cm³)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or coarse fraction as numbers (0 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orange cells are outside the area of applicability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orange diamonds are the points to sample, and black dots are existing samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orange diamonds are the points to sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ordinary kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ordinary kriging (OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ordinary kriging estimates the mean. Simple kriging takes it as known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Organic carbon, %</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Organic carbon, g/kg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Organic matter, %</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Organic matter, g/kg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outcome</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output: give no raster if nothing is kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output: give none if there is no input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outside (1 to 2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PREDICTION has no single band named {field}. Its bands are {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PREDICTION is a map of uncertainty. Choose the map of predicted values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pairs of covariates that largely repeat each other, with |r| of {limit} or more: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Part of the mask has no place in {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partial dependence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Partial sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Patches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pearson's r. * p &lt; 0.05, ** p &lt; 0.01, for independent samples: where neighbours are alike, the marks overstate the evidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Percent of the held-out samples. The last column is what each tail should hold. The interval score at {level:g}% is {score}: the mean width, plus a penalty for each miss.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places and groups are drawn whole, so {share:.0f}% of the samples are for testing, not {asked:g}%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Places considered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain ordinary kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan where to sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points far outside the area of {crs}: {count} ({places}). Check their coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and totals are of the rest, whose share is in the column “mapped”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons that are empty or off the map, and have no mean: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons, such as fields or wetlands, in any CRS. They may overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons. Cells outside them are left empty; samples outside them are still used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons. No point is placed outside them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Positive downwards. Litter above the surface is negative.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practical range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practical range (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predict at points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predict the trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predicted {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prediction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prediction interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictions are acceptable or better for {count} of {total} fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictions are smoother than the soil, so they span a narrower range than the measurements.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Predictions were transformed back to means in the field's units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prepare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Run. The log then says what to choose for your first map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Run. The report is then in the Results Viewer. For your own samples, use “Map a soil property”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Principal components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of being</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of loss or gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Probability of passing a threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profile id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profile stocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profiles that lack a value at some depth, and so a summed stock: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Profiles with rows a little apart, placed at their first row: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put quotes around values that hold the separator, such as decimal commas, or add a header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the rasters where every worker sees the same files at the same paths, such as a shared drive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RBF-OK by depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE of the trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE, mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE, plain kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RPD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radial basis function network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radial basis function network + ordinary kriging (RBF-OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radial basis function network alone (RBF)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random designs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random designs have as many points, in the same area and with the same spacing. Lower is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forest + ordinary kriging (RF-OK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forest alone (RF)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank the covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranks the covariates by how much worse unseen samples are predicted when each is shuffled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters of class codes, such as land use or geology.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters of directions in degrees, such as aspect, so that 359° is next to 1°.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters of numbers, such as terrain, imagery or climate. Every band is used. Grids and CRSs may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio of the measured SD to the RMSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reclassify them to numbers under 16 million, or give that raster to the next step directly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Red brick soil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Red was predicted too low, blue too high. Patches of one colour are pattern that the model missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Red: band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reflectance is the band's value × scale + offset. Landsat Collection 2 Level-2 has 0.0000275.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reflectance: offset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reflectance: scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Relief is the range of elevation in a square with this odd number of the output's cells on a side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeatability: random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report the selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report: further trends to add covariates to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report: units of the fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Residual of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Residuals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Residuals from a trend raster cannot be transformed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restricted maximum likelihood (REML)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Revisit: random within strata of a map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rise in RMSE when shuffled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Room was found for only {found:,} of the {count:,} points, at least {spacing:g} m apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Root mean square error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows left out for want of a position: {count} ({places}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with a missing depth or no thickness, left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with no profile id, left out: {count} (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again with validation before you rely on them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run the fields one at a time, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs the published ELM-OK study on your samples: description, selection, map, comparison and importance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs the published RBF-OK study on a field for each depth: description, filter, maps, scores, importance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R² against the number of covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R² of the trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R² with only these</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R² without</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R², fit to training data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R², held out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SCALE is 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SCHEDULER is not the address of a Dask scheduler.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SD of the surface, before the new points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples are alike up to about {range} apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples at one place stay together, and so do those of one group. Groups that share a place go together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples far from all the others, which the map leaves out: {count}. One is at {x:.8g}, {y:.8g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples far from their held-out prediction: {count}. None was removed: they may be real. Check their values, units and coordinates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples marked by fold. Several folds share each mark.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples of one colour and shape were held out together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples of {field} beyond the limits: {count} of {total}. Check that the limits are in its units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples with the same value are held out together. It overrides the method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Samples' mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sampling design</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sampling points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save it with Export &gt; Save As, and use that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save just the rows and columns of the samples as a new CSV file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the part that you need with Export &gt; Save As, and use that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scale (gstat's range)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scatter plot of measured against predicted {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scatter plot of residuals against predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score on the test samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores a prediction raster from any tool, and its intervals, against measured samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores are of held-out samples. Coverage is the share of them inside their interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores are the mean ± SD of {count} repeats.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores from the samples that made the selection flatter it. Select on training samples and test on others, or set the selection in “Map a soil property”, which repeats it in each fold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores of the methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See in its log that the scheduler still runs, with the same Python and Dask as here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selected covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selected: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selection of covariates: {selection}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Selection report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semivariance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semivariance against distance in four directions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semivariance against distance, with the model's curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semivariance of {subject}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semivariance of {subject}, in ({unit})²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set CRS to the one that the coordinates were recorded in, such as EPSG:32633.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set CRS to the one that they were recorded in, such as their UTM zone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set ENCODING to the file's own, such as cp1252, UTF-16 or GB18030, or save it as CSV UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set its CRS in the layer's properties.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set the CRS of both, or of neither.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set the transform to automatic or none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set the transform to none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set {key} to one of: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several columns may hold the coordinates: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several sheets hold coordinates: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several workers at {address} died on the same tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share for testing (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of samples inside their interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of samples surplus to their stratum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the samples (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the variance explained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share them among several runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share within it (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sheet: {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shuffling the covariates of {field}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Significance at the {level:g}% level, cell by cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Significant change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Significant gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Significant loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Significant loss on {loss} ha, and significant gain on {gain} ha.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simple kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simple kriging (SK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skewness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip the model, or give the raster as a covariate to “Map a soil property”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slope is in degrees, by Horn's method on the output's cells. It is measured on the ground in any CRS, and aspect is from true north. Flat cells have an aspect, northness and eastness of 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller patches join a neighbour. Those that have none are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest detectable change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Soil class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some places lack a coordinate or a covariate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some profiles of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spatial blocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spatial coverage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spatial coverage: spread evenly</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spatial dependence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spherical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spline: smoothing (λ)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split it, or delete the columns that you do not need.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split samples for training and testing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split the samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Square root</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids (Stack)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard deviation of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standardised</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standardised error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start here. Choose the samples, the measured field and the covariates, and run. A trend on the covariates is fitted together with the variogram of what it leaves, and those residuals are kriged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start it, check the address and any TLS settings, or leave SCHEDULER empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start some with: {command}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stepwise regression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stepwise regression and principal components feed an extreme learning machine, whose residuals are kriged. The map uses all samples. Scores come from a random 70/30 split, with everything learnt again from the 70%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stepwise regression of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stepwise regression, then principal components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stock of each profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stratified revisit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stratum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as a profile or a farm. A sample with no value is in no group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as cp1252, UTF-16 or GB18030.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as g/kg: one for all the fields, or one for each with commas between. Labels only: nothing is converted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as tcp://host:8786. Its workers compute the map, and must see the rasters at the same paths. They are sent the model, which holds the samples. Left empty, the work stays on this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspect samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table of samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Term</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain: aspect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain: band of the elevation model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain: unit of the heights</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terrain: window for relief (cells)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test on samples that were set aside first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test points of {field}: only {count}. Scores from so few say little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test predictions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test the difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test: confidence level (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test: correlation of the maps' errors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test: probability of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tests several methods on the same held-out samples, and says whether the best one's lead is beyond noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text file: encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Textbook ordinary or simple kriging, for any number of samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is {margin} less than with the samples' mean everywhere ({rmse}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is {share} of the tested area. Where nothing has changed, chance alone flags up to {chance:g}% on average, in patches, and more in some pairs of surveys.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That makes {columns:,} fields for {count:,} profiles. The limit is {most:,} fields or {cells:,} values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That of a new sample includes the nugget. That of the surface leaves it out, and is the one for change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That of the smooth surface. Without both standard deviations the difference is not tested.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That of the two depth fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The DEM's CRS is not in metres, but its heights were taken to be. If not, set HEIGHT_UNIT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask cluster at {address} was lost, or dropped the work.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask process at {name} cannot load Hybrid Kriging ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask process at {name} has Hybrid Kriging {found}, and this computer has {version}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The RMSE of {method} is {margin} below that of the runner-up, {second} ({rmse}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the covariates and the predicted level.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the predicted level.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The accuracy for {field} was not tested.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The accuracy was not tested on unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The angles of “{name}” are all within 6.3° of north. If they are radians, convert them to degrees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best of several scores is a little optimistic, because luck helped to pick it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The categorical covariate “{name}” takes {count:,} different values at {samples:,} samples, so it seems to be continuous. Classes need codes, and at most {limit:,} of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cell size is {size}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cells form no sharply distinct groups, so another number may serve as well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cells have only enough different values for {count} zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class codes of {name} are too large for the output to keep apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The closer the samples lie to the 1:1 line, the better the predictions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer ran out of memory. Close other programs, or use fewer samples, fields or threads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coordinate system {crs} could not be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The correlation filter drops one of each pair with |r| of 0.6 or more. Stepwise regression enters covariates at p &lt; 0.05 and removes them at p &gt; 0.10. Principal components hold at least 80% of the variance and are rotated by varimax.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The covariate that correlates most with {field} is {name} (r = {r}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The covariate “{name}” is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The covariates have {count:,} bands. The limit is {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The default suits most surveys. Without covariates, a hybrid is plain ordinary kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference was not tested.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference. Brown is loss, and green is gain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The direction and the ratio of the ranges were given, not fitted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The direction was given. The ratio of the ranges is fitted only by REML, with the range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The distance at which correlation has fallen to 5%, or to 0 for the spherical model. Fitted if empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The distance is the root mean square over the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The dots are those of the first repeat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier map of {field} is in {before} and the later in {after}. Nothing was converted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The errors of neighbouring cells are correlated, so zonal statistics of an SD map cannot say how sure a mean is. This allows for that correlation, the error of the trend and the transform. For ordinary kriging without a transform it is block kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The extent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fitted model of each field, for “Krige”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fitted model, to apply later. It holds the samples' places and values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fold field {field} has the same value for all samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fold field {field} is empty for {count} of the samples (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The forest also saw the coordinates, along oblique directions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The further trends were not fitted: only the report shows them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The grid has {count:,} cells. The limit for zones is {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The header is on line {line}. X is “{x}” and Y is “{y}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hypercube needs covariates, infill a model, and revisit a map. Coverage needs only an area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hypercube needs covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The intervals are at {level:g}%, as their raster records.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The intervals cover the error of mapping, but not a bias of the laboratory or of an assumed bulk density.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The joint fit is the more accurate. Two steps follow the published recipes: the trend, then its residuals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The kriged residuals came from versions of the trend that had not seen the sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The later map minus the earlier, a band for each field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer has no field “{field}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layers overlap so much that they cut each other into more than {limit:,} pieces.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The limits of the intervals, from the top down. Always in cm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lower bound of {field} is above the upper at {count} of the samples (features {ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map is made from the training samples alone and scored on the others. It is the map that “Map a soil property” gives from those samples with two-step fitting, unless a lower limit comes into play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map is of {name}, not of {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map would be empty: no cell has usable values of all the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map would be empty: no cell's centre lies within the mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map would be empty: there are no values of {names} in the area to map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map would have {cells:,.0f} cells ({columns:,.0f} by {rows:,.0f}). The limit is {limit:,} cells, and {side:,} on a side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask has no polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask layer “{layer}” has no polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean trend as one covariate changes and the others stay as sampled, for the most important covariates, on one scale. Ticks mark the samples' deciles. Bars are the commonest classes, drawn from their mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The measured property.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The median stock is {stock:.1f} t C/ha (profiles: {count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method beats plain ordinary kriging ({rmse}): its error is {margin} smaller.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method does not beat plain ordinary kriging ({rmse}): its error is {margin} larger.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method {code} is a trend alone, and there are no covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mismatch is the mean gap between the map's quantiles at the points and at all candidates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model file {name} cannot be read ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model file {name} unpacks to more than the limit of {limit} GB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model has no field “{field}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model has several fields, and FIELD is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is in {old} and the map in {new}, so they cannot be laid over each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model measures distances through the globe, not on a plane.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is missing. The rasters given are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model of {field} has no uncertainty that more samples would lower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model predicts {field} no better than the samples' mean, so the ranking means little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model treats all directions alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model was tested on {count} independent samples from the layer {layer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model {name} was fitted outside QGIS, and does not say where its samples lie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model's covariate “{name}” matches several rasters. The rasters given are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The names {fields} state other depths than DEPTHS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The network's inputs, hidden nodes and outputs were {shape}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The nugget and the partial sill are both 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The nugget was given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output {path} is a folder, or is read-only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output {path} is also an input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The part of the prediction that the covariates give.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The partial sill was given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The perceptron (MLP) needs scikit-learn, so it is compared only if you add it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The places to predict at, in any CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points do not lie on {name}. The extents are {extents}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points fit, but so tightly that no random design did.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predicted mean in the field's own units, a band for each field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prediction minus the trend.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; colours span the middle 98% of the cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions of {field} are no better than the samples' mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profiles, with t C/ha in fields such as stock_0_30.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range is only {range:g} m, and the samples span {span:.0f} m. Give it in metres, not km or degrees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range is {major} towards {angle}° from north, and {minor} across that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range lies beyond the last lag, so the sill is not reached in the figure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range must be more than 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The range was given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster does not record which samples made it. The scores hold only if these were not among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster layer “{layer}” could not be copied to a temporary file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster layer “{layer}” could not be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster layer “{layer}” is not a file, and has no fixed grid or over {limit} cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster {path} could not be read ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster {path} could not be written ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster {path} does not say where its cells lie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster {path} has no bands of data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster {path} is shorter than its header says.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster “{name}” is paired with two of the model's covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rasters are standardised, so their units do not matter, and their cells are grouped by k-means. The report helps to choose the number of zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rasters have {count:,} bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The ratio of the ranges was given, not fitted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The recommendation is the smallest number whose silhouette is within 0.02 of the best. It looks at the values alone: use more zones only where you would treat them differently.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The recommended number of zones is {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report adds R² as covariates are added and removed, and how the trend depends on each. It takes longer, as it fits each trend twice for every covariate and fold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report says how well the map predicts unseen samples, against plain kriging and the mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report shows R² as covariates are added and removed for the method's own trend, and for these.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The residuals were not kriged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rest is for training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same band is given twice among {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same for all layers of a profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same property, over the same depth and in the same unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same residuals against the trend.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples are from a flood plain of the river Meuse, in the Netherlands. The field om is organic matter in %, and the metals are in mg/kg. Ruud van Rijn and Mathieu Rikken collected them, and the R package sp publishes them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples lie at too few different distances for a least-squares variogram.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples of {field} are in {unit} and the map is in {other}. Nothing was converted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples span no area in {crs}: they are all at one place, or have no place in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples to fit a model to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples to score it on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The score goes from {before} with the existing samples to {after} with the new ones too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scores for {field} are a fit to training data, not a test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scores of {field} are a fit to training data: these samples were used to make the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection kept no covariate for {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection kept: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of the volume that is stones: one for each interval, or one for all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of true values that the intervals should hold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share that the intervals should hold, where the raster does not record it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size beyond which a difference is significant, in the maps' units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size of a network's hidden layer. 0 is automatic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The smooth surface</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is moderate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is strong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is weak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of {field} is moderate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of {field} is strong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spatial dependence of {field} is weak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spline changes smoothly with depth and bridges gaps. The weighted mean uses measured depths alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, over 10. The sum is empty where any interval is. Map the sum, then total it over parcels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table could not be written to “{path}” ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The template sets the grid, so the extent, cell size and target CRS were not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The total sill is {sill:.4g}, but the variance of {field} is {variance:.4g}. Check its units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The total sill less the nugget, in the field's units squared. Fitted if empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend against {covariate}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend averages {trend:.4g} and {field} {mean:.4g}. Check that it is of this field, in its units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend raster has no band named {field}. Its bands are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend used these covariates: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend was fitted first, and its residuals were kriged and added to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trend was fitted jointly with the covariance of its residuals, which were kriged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two add up to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}, in the field's units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The uncertainty of the kriged residual alone. The trend raster's own error is not in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The uncertainty of the prediction, in the same units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The uncertainty of the smooth surface, without the nugget. Single samples vary more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The uncertainty: how far a new sample is likely to be from the prediction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The values as written are kept in: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The values of field “{field}” reach {value:.3g} in size. A map can hold from {low:g} to {high:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variance is the surface's, without the nugget, and holds if the model stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variance of the noise, in the field's units squared. Fitted if empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram file has none for {field}, only for: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram in four directions, clockwise from north, with the model's curve for each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram is of residuals from a trend, but no trend raster is given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram is of the field itself, but residuals from a trend are kriged with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram of {subject} after the trend is taken off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram of {subject}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram was fitted by restricted maximum likelihood (REML).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram was fitted to the lags by weighted least squares.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram was fitted to {name}, not to {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The variogram was given, not fitted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the existing sites, not of the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weights give the least error at samples that were left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole model is fitted again without each group of samples, and then predicts them. Automatic folds are random, unless the samples are clustered: then neighbours are held out together (kNNDM).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The workbook has cells shown as percentages. They are read as stored: 12% is 0.12.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The workbook has no SHEET “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worker at {name} cannot read {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worker at {name} has another raster at {path} than this computer has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The worst {shown}. With normal errors, 19 in 20 surveys of this size have no standardised error beyond ±{cutoff}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zones fall into more than {limit:,} patches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {level}% intervals are too narrow: they held only {share} of the unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {level}% intervals are wider than they need be: they held {share} of the unseen samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {level}% intervals hold: {share} of the unseen samples fell inside them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their layer has the wrong CRS: the points seem to be in {crs}. Set it to that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are more test points ({tested}) than samples ({count}). Check that the layers are not swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no covariates to rank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no covariates to select from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no covariates, so the method is plain ordinary kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no scores: the trend raster may have seen these samples. Give independent test points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no default, since a wrong unit is wrong tenfold. Organic matter is 1.724 times carbon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no method {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no parameter {key}, so it was not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to derive covariates from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There was no validation, so there are no held-out predictions to write.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These cannot be longitudes and latitudes. {extent}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These have no area in common in {crs}: {extents}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These samples made the choice, so score a model built on it with other samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These samples were used to make the covariates {names}, so the uncertainty may be too small.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores are a fit to training data, so the ranking for {field} may mislead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores are a fit to training data, so they cannot say which method is best for {field}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores are a fit to training data: many test samples are also among the samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores are a fit to training data: the tested samples were used to make {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These scores of {field} are a fit to training data: the samples were used to make the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They fit when swapped: exchange X_FIELD and Y_FIELD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They look like degrees: set CRS to EPSG:4326, or the datum that was used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Thin them, or work on a part at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This command repeats the run:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This design</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This design does better than {beaten} of {count} random designs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This design's score among those of random designs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This does not show that nothing changed: a change under about {size} would mostly be missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is the first repeat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This method uses no covariates: they only set the grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This needs held-out samples, but the validation method is “None”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This needs the Python library {package}, which could not be loaded ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This run drew no map: the report describes the fitted model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This strategy does not use {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This validation would fit the model {count:,} times. The limit is {limit:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To learn its accuracy, score it on samples that were set aside, or cross-validate the model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tonnes in each parcel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few samples: {field} has usable values at {count} places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too little of the grid is mapped to tell whether the samples are clustered in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Top depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend and variogram jointly</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trend raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try other covariates or another selection, or krige without covariates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns a laboratory's CSV file or workbook into a point layer with fields of numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns horizons of any thickness into a mean for each profile and depth interval, ready to map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two outputs are the layer {layer} of {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two outputs have the path {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two steps, as published</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>UNITS lists {count} units, but the fields are: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncertainty: level of intervals (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncertainty: of what</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit of top and bottom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Up to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it after “Horizons to standard depths”, and before mapping.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it before mapping, to spot skewed fields, wrong values and covariates that repeat each other. It describes the samples that a map would use: those that have every covariate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it first where profiles were sampled by horizon, or at depths that differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it for planned sampling sites, plots or sensors, where no raster is needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to choose a method, or to show what the covariates and the kriging each add.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to explain a map, or to find covariates that you can do without.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to look at the spatial structure of a field, or to fix a variogram before kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to map again without fitting again. Give the covariates that the model was fitted with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to plan variable rates of lime, fertiliser or seed, or to sample by zone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to report by field or parcel. Save the model first, as an output of “Map a soil property”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to see which of many covariates matter. Mapping does not need it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to test several tools on the same samples. “Map a soil property” validates without it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it to try settings quickly, or to apply one model to several grids, years or sets of points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it where a limit decides: pH low enough to lime, or a metal over its legal level. It agrees with the prediction intervals, whose coverage the model's report shows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it where the samples are not yet a layer, or their numbers load as text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it where you have an elevation model or imagery, but no covariates yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use it where you have no covariates, or must match other software. The variogram is fitted unless you give it. Intervals are normal, and there is no transform and no limit unless you ask for one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use spatial coverage, or a model with kriging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use ten random folds, or fewer repeats.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the joint (REML) fit, or give the nugget, partial sill and range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the same selection raster, or fit on the original covariates with SELECTION set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validate a map against samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validate one field at a time, and choose its BAND.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation of {count} fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: field with your own folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: folds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: independent samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation: share held out (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values are per hectare: add totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values by depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values were modelled as {quantity}, a scale chosen by leave-one-out error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values were modelled as {quantity}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variance (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram of the residuals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram of {field}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: direction of the longest range (°)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: nearest samples to krige from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: nugget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: partial sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: practical range (m)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variogram: shortest range over longest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variograms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variograms of {count} fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Verdict</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>We compared {count} measurements of {field} with the cells that hold them in the map's band {band}, without interpolation. Error is measured minus predicted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out RMSE when its values are shuffled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>We predicted {field} from {count} samples with these methods: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weak, or no better than the mean: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighted least squares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the carbon fields hold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the trend leaves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where a sharp contrast, such as peat on sand, would drive the spline below 0 or a percentage over 100, the profile takes the weighted mean. Rows of one id over {metres:g} m apart are separate profiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where it differs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole hybrids were fitted and averaged, with weights from their left-out errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With all covariates intact, the held-out RMSE is {rmse} and R² is {r2}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With near infrared, gives NDVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With one split there is no spread to judge the ranking by. Folds would give one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With only {count} samples tested, these scores are rough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With red and near infrared, gives EVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With red, gives NDVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With several fields, a covariate is kept if it serves any of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With their order and covariates. Infill adds the mean variance that is left, and revisit stratum and weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without fold {fold}, {field} has values at too few places ({count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without groups, it is the split of holdout validation with the same seed, if that uses every sample and maps in the samples' CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without standard deviations, the difference in {field} is given without a significance test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workflows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Works out how much carbon each parcel holds, with an interval, from the horizons of soil profiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Works out tonnes of carbon per hectare for each profile, by depth interval and summed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write all numbers with the same decimal mark and no thousands separator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write it as tcp://host:8786 or tls://host:8786, with no user name or password.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write it like -29.651 or 29°39'04"{letter}, and check that X_FIELD and Y_FIELD are not swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write the field's numbers with a decimal point and no thousands separator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write the model's name, = and the raster's name, once each: ndvi=ndvi_2024.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write to a GeoPackage (.gpkg).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X and Y seem to be swapped. Load the points with X as the easting or longitude.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X is the longitude or easting, and Y the latitude or northing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X {x:.10g} and Y {y:.10g} ({place}) do not fit CRS {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zones are numbered by rising {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[{name}: rare classes]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>acceptable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>accurate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bias (ME)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>broad pattern</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change, difference, monitoring, loss, gain, significance, repeat survey, detectable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>could be noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>darker: more samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>en</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>example, demo, sample data, tutorial, start, Meuse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>exceedance, probability, threshold, risk, limit, contamination, deficiency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>far from all the others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>feature {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>features {ids}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>held out to training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>inside the {level}% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it came out incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its predictions are not those that were saved with it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>kriging, ordinary, simple, interpolation, geostatistics, variance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line {id}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lines {ids}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>management zones, cluster, k-means, precision agriculture, variable rate, strata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>map cell to sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>moderate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>more than noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no skill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>none: it is behind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not tested</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nugget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>off the rasters or on nodata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p (Lilliefors)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p (uncorrected)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p, uncorrected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p, with Lilliefors' correction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>poor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predict, apply, model, map, monitoring, trend, raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predict, apply, model, points, sites</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>r</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sample to sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>soil, covariates, variable importance, permutation, partial dependence, driving forces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>split, holdout, training, test, calibration, validation, random</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>strong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file was cut short</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>total sill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>train, fit, model, save, regression, neural network, residuals, cross-validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>typical error (RMSE)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>validation, accuracy, test, independent samples, RMSE, coverage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{before} was compared with {after}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{code} had a weight of {weight}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} fields were chosen. The limit is {limit} in one run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} fields depart from a normal distribution.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {total} profiles have a value for every field and interval.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} patch(es) under the minimum area were kept, as they have no neighbour to join.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} samples share their place with another (places: {places}). They are kept, as replicates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} samples were read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} zones cover {area} ha. The recommended number is {best}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{covariate} matters most for {field}: shuffling it raises the error by {rise}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{extent} has no area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} against depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} counts up in ones, like an id. Check that it is the measured field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} follows a coordinate. Check that it is the measured field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} has negative values, down to {least:g}, which have no square root or logarithm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} has too few different values to test for normality.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} is both a measured field and the fold field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} is compared with band {band}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} is consistent with a normal distribution (skewness {skewness}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field} is not normally distributed (skewness {skewness}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}, at the tested samples: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}, suspect samples, far from their held-out prediction: {count} (ids {ids}). None was removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}, with the normal curve of its mean and SD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: area of applicability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: kriged residual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: lower bound, {value:g}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: prediction ({method})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: probability above {value:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: probability below {value:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: probability of gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: probability of loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: significant change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: smallest detectable change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: standard deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: standard deviation of the residual alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{field}: upper bound, {value:g}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} cannot be read as text in ENCODING “{encoding}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} could not be read ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB of data, past the limit of {limit:,.0f} MB for such a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{id}: an interval left empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{id}: overlaps averaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{id}: too sharp for the spline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{kept} of {total} covariates were kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{keys}: a number in one field's units cannot serve several fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} ({name}) holds a standard deviation, an interval or a probability, not a prediction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} ({name}) holds classes or angles, which cannot be subtracted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} ({name}) is not a standard deviation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} begins with ~, which only a shell understands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} cannot be “{value}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} has negative values, such as {value:g}, so it is not a standard deviation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} has several values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} holds {value:g}, outside the possible {least:g} to {most:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is the standard deviation of a new sample. It includes the nugget, so real change can be missed. Map both surveys with UNCERTAINTY=surface.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is the standard deviation of the residual alone. It leaves out the trend's error, so chance differences can pass as change. Map both surveys with covariates and UNCERTAINTY=surface.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}_SD has no band for {field}. It has: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}_SD was made from other samples than {key}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} has no band {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} has several bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{left} of {count} zones are left: the others had only patches under the minimum area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} has the least error for {field}, but its lead over {tied} could be noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} predicts {field} best, and its lead is more than noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} uses no covariates, so it cannot rank them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method}: RMSE {rmse}, {r2} of the variation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method}: {verdict}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} ({unit})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be read as a Hybrid Kriging variogram file ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} hardly varies, so it does not shape the zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, though other inputs have one. The extents are {extents}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no data at any of the points. The extents are {extents}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has the shape {shape}, not {wanted}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is damaged, or is not a Hybrid Kriging model file ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not a Hybrid Kriging model file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not in a format that can hold this output (bands: {count}, type: {dtype}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is too large for a variogram file: the limit is {limit} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: x {left} to {right}, y {bottom} to {top} ({crs})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} cannot be written ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} exists, and differs from the example's file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{path} is not the kind of file that {key} takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{problem} The field was kept as text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: further from a sample than held-out samples usually are. The scores do not speak for those cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: its covariates are less like any sample's than those of held-out samples usually are. The scores do not speak for those cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample (codes {codes}). They get the average effect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the variance is nugget: noise, or variation over less than the samples' spacing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{step}. Entered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{step}. Removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{top:g} to {bottom:g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{train} samples for training, {test} for testing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{trend} + ordinary kriging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{trend} alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} km</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles in which a whole interval was interpolated across a gap: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles of one layer, taken as uniform: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles that cover too little of an interval, left empty there: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles that end just inside an interval, averaged as far as they go: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles too sharp for the spline, which took the weighted mean: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles whose layers overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles with gaps between layers: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{field}”: profiles with no value: {count} ({ids}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” is not the component that the model was fitted to: its loadings differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” runs from {low:g} to {high:g} here, and from {least:g} to {most:g} at the model's samples.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>■ removing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>▲ above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>▼ below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>● adding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>● inside</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
