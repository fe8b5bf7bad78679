<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>@default</name>
    <message>
        <location filename="../algorithms/data/crs.py" line="27"/>
        <source>The coordinate system {crs} could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/crs.py" line="28"/>
        <source>Give the layer a standard CRS in its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/crs.py" line="34"/>
        <source>no CRS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/crs.py" line="105"/>
        <source>Coordinates cannot be converted from {first} to {second}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/crs.py" line="106"/>
        <source>Check each layer&apos;s CRS, or give all the layers the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="42"/>
        <source>The layer has no field “{field}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="43"/>
        <source>Choose from: {fields}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="85"/>
        <source>Layer “{layer}” has no points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="86"/>
        <source>Check its filter and “Selected features only”. If it comes from a text file, check the X and Y fields and whether their decimal separator is a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="92"/>
        <source>Layer “{layer}”: {count} feature(s) with no position were left out (features {ids}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="101"/>
        <source>Layer “{layer}” is a table with no geometry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="102"/>
        <source>Add it with Layer &gt; Add Layer &gt; Add Delimited Text Layer, and name its X and Y fields and CRS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="105"/>
        <source>Layer “{layer}” holds lines or polygons, not points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="106"/>
        <source>Make points of them with “Centroids”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="115"/>
        <source>Feature {id} of layer “{layer}” is not a single point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/features.py" line="116"/>
        <source>Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/gdalcalls.py" line="45"/>
        <source>The raster {path} could not be read ({reason}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/gdalcalls.py" line="45"/>
        <source>Check that the file is there and complete, or copy it again from its source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/gdalcalls.py" line="53"/>
        <source>The raster {path} could not be written ({reason}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/gdalcalls.py" line="53"/>
        <source>Check that the disk has room and that you may write to the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/mask.py" line="34"/>
        <source>The mask has no polygons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/mask.py" line="34"/>
        <source>Choose a polygon layer, or leave the mask empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/mask.py" line="44"/>
        <source>Part of the mask has no place in {crs}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/mask.py" line="45"/>
        <source>Check the mask&apos;s CRS, or clip it to the survey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="55"/>
        <source>Field “{field}” holds dates, yes/no values or other things that are not amounts (feature {id}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="56"/>
        <source>Choose a field of measured numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="72"/>
        <source>Field “{field}”: {code:g} was taken to mean missing in {count} sample(s) (features {ids}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="85"/>
        <source>Field “{field}” holds “{value}” (feature {id}), which is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="86"/>
        <source>Correct that value, or empty it if it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="92"/>
        <source>Field “{field}” holds “{value}” (feature {id}): its comma may mark decimals or thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="93"/>
        <source>Write the field&apos;s numbers with a decimal point and no thousands separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="100"/>
        <source>Field “{field}”: going by its other values, “{value}” was read as {number:g} ({count} such).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/numbers.py" line="106"/>
        <source>Field “{field}”: {count} value(s) below a detection limit were set to half of it (features {ids}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/sources.py" line="64"/>
        <source>The raster {path} does not say where its cells lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/sources.py" line="65"/>
        <source>Georeference it, or warp it to a regular grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/sources.py" line="76"/>
        <source>The raster {path} has no bands of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/sources.py" line="77"/>
        <source>If it holds several rasters, add one of them as a layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/vectorfiles.py" line="56"/>
        <source>The table could not be written to “{path}” ({reason}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/data/vectorfiles.py" line="57"/>
        <source>Choose a folder with free space that you may write to, and close the file elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/digits.py" line="40"/>
        <source>{value}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/maps.py" line="96"/>
        <source>{value} km</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/maps.py" line="96"/>
        <source>{value} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/agreement.py" line="40"/>
        <source>Predicted {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/agreement.py" line="15"/>
        <source>Measured {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="44"/>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/agreement.py" line="49"/>
        <source>Residual of {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/dots.py" line="50"/>
        <source>darker: more samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/semivariance.py" line="18"/>
        <source>Distance (km)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/semivariance.py" line="18"/>
        <source>Distance (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/semivariance.py" line="26"/>
        <source>nugget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/figures/semivariance.py" line="26"/>
        <source>total sill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/page.py" line="116"/>
        <source>Contents:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="34"/>
        <source>Notes from the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="39"/>
        <source>All {count} samples were used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="40"/>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="43"/>
        <source>Dropped: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="44"/>
        <source>Feature ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="44"/>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/run.py" line="52"/>
        <source>This command repeats the run:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="20"/>
        <source>The variogram of {subject} after the trend is taken off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="22"/>
        <source>The variogram of {subject}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="23"/>
        <source>Dots are lags, larger for more pairs; the line is the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="25"/>
        <source>Lags pool all directions; the line is solid along the major axis and dotted across it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="26"/>
        <source>Semivariance of {subject}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="27"/>
        <source>Semivariance against distance, with the model&apos;s curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="30"/>
        <source>The range lies beyond the last lag, so the sill is not reached in the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="37"/>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="38"/>
        <source>Nugget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="39"/>
        <source>Partial sill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="40"/>
        <source>Total sill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="41"/>
        <source>Practical range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="42"/>
        <source>Scale (gstat&apos;s range)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="45"/>
        <source>Major axis, clockwise from north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="46"/>
        <source>Minor range / major range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="47"/>
        <source>Nugget / total sill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="47"/>
        <source>Spatial dependence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../algorithms/report/structure.py" line="48"/>
        <source>Nugget and sills are in squared units of {subject}. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="22"/>
        <source>All {count} samples of {field} are at one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="22"/>
        <source>Check the coordinates: the wrong columns may have been read, or they were rounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="27"/>
        <source>Too few samples: {field} has usable values at {count} places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="27"/>
        <source>At least {fewest} are needed. Check the selection, the filter and the missing values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="34"/>
        <source>All values of {field} are equal ({value:g}), so there is nothing to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="34"/>
        <source>Choose another field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="42"/>
        <source>The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="42"/>
        <source>Give the lower and upper limit in the field&apos;s units, or leave them empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="59"/>
        <source>The nugget and the partial sill are both 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="59"/>
        <source>Give one of them a value, or leave it empty to fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="63"/>
        <source>The range must be more than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/checks.py" line="63"/>
        <source>Give it in metres, or leave it empty to fit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="53"/>
        <source>There are no covariates, so the method is plain ordinary kriging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="57"/>
        <source>Left out because they are constant at the samples, or repeat another covariate: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="60"/>
        <source>No covariate is left, so the method is plain ordinary kriging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="68"/>
        <source>{count} samples share {places} places. They are kept, as replicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="71"/>
        <source>A small nugget was added (now {nugget:.3g}): without it this smooth model gives wild values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="74"/>
        <source>No spatial structure found beyond the trend: kriging adds little to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/fitting.py" line="74"/>
        <source>No spatial structure found: the map is close to the mean everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/libraries.py" line="33"/>
        <source>This needs the Python library {package}, which could not be loaded ({reason}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/libraries.py" line="43"/>
        <source>In the OSGeo4W Shell, run: {command}. Then restart QGIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/libraries.py" line="49"/>
        <source>Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/libraries.py" line="51"/>
        <source>In a terminal, run: {command}. Then restart QGIS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/methods.py" line="22"/>
        <source>{trend} + ordinary kriging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/methods.py" line="28"/>
        <source>Ordinary kriging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/methods.py" line="28"/>
        <source>Simple kriging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/transforms.py" line="18"/>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/transforms.py" line="18"/>
        <source>Square root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/transforms.py" line="18"/>
        <source>Logarithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/transforms.py" line="94"/>
        <source>{field} has negative values, down to {least:g}, which have no square root or logarithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/transforms.py" line="94"/>
        <source>Set the transform to automatic or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/trend/elm.py" line="39"/>
        <source>Extreme learning machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/trend/linear.py" line="6"/>
        <source>Multiple linear regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/folds.py" line="36"/>
        <source>Cross-validation on {count} random folds, with samples at one place kept together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/folds.py" line="43"/>
        <source>The fold field {field} has the same value for all samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/folds.py" line="43"/>
        <source>Give it at least two different values, or leave the fold field empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/folds.py" line="47"/>
        <source>Cross-validation on the {count} folds given by the field {field}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/scores.py" line="40"/>
        <source>accurate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/scores.py" line="41"/>
        <source>acceptable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/validation/scores.py" line="41"/>
        <source>poor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/leastsquares.py" line="27"/>
        <source>The samples lie at too few different distances for a least-squares variogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/leastsquares.py" line="27"/>
        <source>Use the joint (REML) fit, or give the nugget, partial sill and range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="64"/>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="65"/>
        <source>Spherical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="68"/>
        <source>Gaussian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="69"/>
        <source>Matérn (smoothness 1.5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="113"/>
        <source>strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="114"/>
        <source>moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="../core/variogram/models.py" line="114"/>
        <source>weak</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
