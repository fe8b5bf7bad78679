<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-provenance>Translated by a language model, and not yet reviewed by a native speaker.</extra-provenance>
  <context>
    <name>@default</name>
    <message>
      <source>-1 is a significant loss, 0 no clear change and 1 a significant gain.</source>
      <translation>-1 es pérdida significativa, 0 sin cambio claro y 1 ganancia significativa.</translation>
    </message>
    <message>
      <source>0 is automatic, and is both quicker and more accurate. Give a number only to match other software.</source>
      <translation>0 es automático, y es más rápido y exacto. Indique un número solo para coincidir con otro software.</translation>
    </message>
    <message>
      <source>0 is the cautious choice. Surveys of the same places share part of their error, and a higher value finds more.</source>
      <translation>0 es la opción prudente. Los muestreos de los mismos lugares comparten parte del error, y un valor mayor detecta más.</translation>
    </message>
    <message>
      <source>1 makes all directions alike. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>1 iguala todas las direcciones. Si se deja vacío, se ajusta con el alcance cuando las muestras indican una dirección.</translation>
    </message>
    <message>
      <source>A CSV file or a workbook, with a row for each sample.</source>
      <translation>Un archivo CSV o un libro de cálculo, con una fila por muestra.</translation>
    </message>
    <message>
      <source>A PDF, or a PNG of 300 dpi.</source>
      <translation>Un PDF, o un PNG de 300 ppp.</translation>
    </message>
    <message>
      <source>A QGIS expression, in place of the table. It may use value, parcel, the name of any band, and any column of the zones.</source>
      <translation>Una expresión de QGIS, en lugar de la tabla. Puede usar value, parcel, el nombre de cualquier banda y cualquier columna de las zonas.</translation>
    </message>
    <message>
      <source>A band for each property. Above 1 the map is extrapolation: the cell is less like any sample than held-out samples usually are. The value is the dissimilarity index over its threshold. Without covariates it measures distance on the ground.</source>
      <translation>Una banda por propiedad. Por encima de 1 el mapa es extrapolación: la celda se parece menos a cualquier muestra de lo habitual en las muestras reservadas. El valor es el índice de disimilitud dividido por su umbral. Sin covariables, mide la distancia sobre el terreno.</translation>
    </message>
    <message>
      <source>A band for each realisation, in the property's own units.</source>
      <translation>Una banda por realización, en las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>A cell of {size:g} degrees is larger than the whole map.</source>
      <translation>Una celda de {size:g} grados es mayor que todo el mapa.</translation>
    </message>
    <message>
      <source>A censored sample's error was 0 on its side of the limit, or else the distance to it.</source>
      <translation>El error de una muestra censurada fue 0 en su lado del límite y, si no, la distancia a este.</translation>
    </message>
    <message>
      <source>A code for each class. The file holds their names and colours.</source>
      <translation>Un código para cada clase. El archivo guarda sus nombres y colores.</translation>
    </message>
    <message>
      <source>A covariate enters at p &lt; {enter} and is removed at p &gt; {remove}, by its partial F. The classes of a covariate, or an angle's sine and cosine, are tested together.</source>
      <translation>Una covariable entra con p &lt; {enter} y sale con p &gt; {remove}, según su F parcial. Las clases de una covariable, o el seno y el coseno de un ángulo, se prueban en conjunto.</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the RMSE.</source>
      <translation>Una covariable es claramente útil si su aumento supera dos errores estándar y el 1% del RMSE.</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the score.</source>
      <translation>Una covariable es claramente útil cuando su aumento supera dos errores estándar y el 1% del índice.</translation>
    </message>
    <message>
      <source>A difference is significant beyond {mean} on average, and beyond {least} to {most} depending on the cell. A real change of just that size is found at best half the time. Changes over areas smaller than the spacing of the samples are smoothed away.</source>
      <translation>Una diferencia es significativa a partir de {mean} en promedio, y de {least} a {most} según la celda. Un cambio real de justo esa magnitud se detecta, como mucho, la mitad de las veces. Los cambios en áreas menores que la separación entre muestras se pierden con el suavizado.</translation>
    </message>
    <message>
      <source>A feature for each zone in each parcel, with parcel, zone, area_ha, patches and the mean of each raster.</source>
      <translation>Un objeto por cada zona de cada parcela, con parcel, zone, area_ha, patches y la media de cada ráster.</translation>
    </message>
    <message>
      <source>A file saved by “Map a soil property”, “Fit a model” or “Krige”. The dialog offers the latest. It finds its own covariates and area, so give only those that are to differ.</source>
      <translation>Un archivo guardado por «Mapear una propiedad del suelo», «Ajustar un modelo» o «Interpolar por kriging». El diálogo propone el más reciente. El modelo encuentra sus propias covariables y su área, así que indique solo las que deban cambiar.</translation>
    </message>
    <message>
      <source>A funnel means that errors grow with the value; a slope means bias.</source>
      <translation>Un embudo indica que los errores crecen con el valor; una pendiente indica sesgo.</translation>
    </message>
    <message>
      <source>A gain</source>
      <translation>Una ganancia</translation>
    </message>
    <message>
      <source>A gross error, such as a lost decimal point, is far from all other values, and its neighbours do not support it. Hot spots of several samples and long tails are always kept.</source>
      <translation>Un error grosero, como un separador decimal perdido, está lejos de todos los demás valores y sus vecinos no lo respaldan. Los focos de varias muestras y las colas largas siempre se conservan.</translation>
    </message>
    <message>
      <source>A helper must be an amount or an ordered score. Give class codes as a categorical raster, or make a column of 0 and 1 for each class.</source>
      <translation>Una variable auxiliar debe ser una cantidad o una puntuación ordenada. Dé los códigos de clase como ráster categórico, o cree una columna de 0 y 1 por clase.</translation>
    </message>
    <message>
      <source>A horizon's stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, over 10. Below rock it is 0. Map the sum, then total it over parcels.</source>
      <translation>La reserva de un horizonte es el carbono (g/kg) por la densidad aparente, el espesor (cm) y la proporción sin piedras, dividido por 10. Bajo la roca es 0. Mapee la suma y luego totalícela por parcela.</translation>
    </message>
    <message>
      <source>A later sample this near to an earlier one is of the same site. By default it is found from the positions.</source>
      <translation>Una muestra posterior a esta distancia o menos de una anterior es del mismo sitio. Por defecto se deduce de las posiciones.</translation>
    </message>
    <message>
      <source>A layer given for {key} could not be opened: {value}.</source>
      <translation>No se pudo abrir una capa indicada en {key}: {value}.</translation>
    </message>
    <message>
      <source>A layer's CRS needs a datum shift grid that PROJ cannot get: {files}.</source>
      <translation>El SRC de una capa necesita una cuadrícula de cambio de datum que PROJ no puede obtener: {files}.</translation>
    </message>
    <message>
      <source>A least-squares fit needs {least} lags with pairs of samples, and there are {count}.</source>
      <translation>Un ajuste por mínimos cuadrados necesita {least} clases de distancia con pares de muestras, y hay {count}.</translation>
    </message>
    <message>
      <source>A long tail of high values often maps better after a square-root or log transform.</source>
      <translation>Una cola larga de valores altos suele mapearse mejor tras una transformación de raíz cuadrada o logarítmica.</translation>
    </message>
    <message>
      <source>A loss</source>
      <translation>Una pérdida</translation>
    </message>
    <message>
      <source>A lower and an upper band for each property.</source>
      <translation>Una banda inferior y otra superior por propiedad.</translation>
    </message>
    <message>
      <source>A map cell is {cells} from a sample. Scores are too optimistic where the held-out curve lies left of the cells', and too pessimistic where it lies right.</source>
      <translation>Una celda del mapa está a {cells} de una muestra. Las métricas son optimistas donde la curva de las reservadas queda a la izquierda de la de las celdas, y pesimistas donde queda a la derecha.</translation>
    </message>
    <message>
      <source>A map from any tool, in the units of the measured properties.</source>
      <translation>Un mapa de cualquier herramienta, en las unidades de las propiedades medidas.</translation>
    </message>
    <message>
      <source>A map of classes is compared by the names in its legend, or else by its codes.</source>
      <translation>Un mapa de clases se compara por los nombres de su leyenda o, si no, por sus códigos.</translation>
    </message>
    <message>
      <source>A map of {field} does not record its uncertainty, so the difference is given without a significance test. Give BEFORE_SD and AFTER_SD, or make the maps again with this plugin.</source>
      <translation>Un mapa de {field} no registra su incertidumbre, así que la diferencia se da sin prueba de significación. Indique BEFORE_SD y AFTER_SD, o rehaga los mapas con este complemento.</translation>
    </message>
    <message>
      <source>A map that predicted no better than the mean in its validation does not shape the zones.</source>
      <translation>Un mapa que en su validación no predijo mejor que la media no influye en las zonas.</translation>
    </message>
    <message>
      <source>A mean is given, but only simple kriging takes one.</source>
      <translation>Se indicó una media, pero solo el kriging simple la admite.</translation>
    </message>
    <message>
      <source>A model cannot be saved with a trend raster, since it would leave out that trend's error.</source>
      <translation>No se puede guardar un modelo con un ráster de tendencia, pues excluiría el error de esa tendencia.</translation>
    </message>
    <message>
      <source>A model file cannot hold what was given ({reason}).</source>
      <translation>Un archivo de modelo no puede contener lo que se indicó ({reason}).</translation>
    </message>
    <message>
      <source>A model of classes gives a row for each polygon and class. Its hectares come from the probabilities, and so count rare classes too. The column likeliest_ha has the hectares where it is the likeliest class.</source>
      <translation>Un modelo de clases da una fila por polígono y clase. Sus hectáreas salen de las probabilidades, por lo que cuentan también las clases raras. La columna likeliest_ha tiene las hectáreas donde es la clase más probable.</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class as its prediction, and probabilities in place of an SD.</source>
      <translation>Un modelo de clases da como predicción la clase más probable, y probabilidades en lugar de una desviación estándar.</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class, and a column of probabilities for each class.</source>
      <translation>Un modelo de clases da la clase más probable y una columna de probabilidades por clase.</translation>
    </message>
    <message>
      <source>A model of classes works in “Map with a saved model”, “Predict at points” and “Means and totals over areas”.</source>
      <translation>Un modelo de clases funciona en «Mapear con un modelo guardado», «Predecir en puntos» y «Medias y totales por área».</translation>
    </message>
    <message>
      <source>A model of clay, silt and sand, saved by one run of “Map a soil property”.</source>
      <translation>Un modelo de arcilla, limo y arena, guardado por una sola ejecución de “Mapear una propiedad del suelo”.</translation>
    </message>
    <message>
      <source>A multinomial logistic model, fitted to leave-one-out predictions, turned the indicators into probabilities.</source>
      <translation>Un modelo logístico multinomial, ajustado a predicciones dejando una fuera, convirtió los indicadores en probabilidades.</translation>
    </message>
    <message>
      <source>A name for every band, with commas between: first the covariates, then the categorical ones, then the angles. By default the band's description, or else the file's name.</source>
      <translation>Un nombre por banda, separados por comas: primero las covariables, luego las categóricas y luego los ángulos. Por defecto, la descripción de la banda o, si no, el nombre del archivo.</translation>
    </message>
    <message>
      <source>A named band for each covariate that the inputs allow.</source>
      <translation>Una banda con nombre por cada covariable que permitan las entradas.</translation>
    </message>
    <message>
      <source>A named band for each kept covariate or component. Classes and angles stay marked as such.</source>
      <translation>Una banda con nombre por covariable o componente conservado. Las clases y los ángulos siguen marcados como tales.</translation>
    </message>
    <message>
      <source>A new sample</source>
      <translation>Una muestra nueva</translation>
    </message>
    <message>
      <source>A p under 0.05 rejects normality. Durbin–Watson follows the layer's order of rows; 2 is no correlation.</source>
      <translation>Un valor p menor que 0.05 rechaza la normalidad. Durbin–Watson sigue el orden de filas de la capa; 2 indica que no hay correlación.</translation>
    </message>
    <message>
      <source>A point for each profile, with columns such as clay_0_30.</source>
      <translation>Un punto por perfil, con columnas como clay_0_30.</translation>
    </message>
    <message>
      <source>A point for each row that has a position, or a table of horizons that have none.</source>
      <translation>Un punto por cada fila con posición, o una tabla de horizontes que no la tienen.</translation>
    </message>
    <message>
      <source>A point for each sample and property, predicted by a model that had not seen it. The column side is −1 for a sample below a limit, 1 for one above a limit, and otherwise 0.</source>
      <translation>Un punto por muestra y propiedad, predicho por un modelo que no la había visto. La columna side es −1 para una muestra bajo un límite, 1 para una sobre un límite y 0 en los demás casos.</translation>
    </message>
    <message>
      <source>A point for each sample and property, with the trend there and the measured value minus the trend.</source>
      <translation>Un punto por muestra y propiedad, con la tendencia allí y el valor medido menos la tendencia.</translation>
    </message>
    <message>
      <source>A point for each sample, predicted by a model that had not seen it. Each class has a column of probabilities.</source>
      <translation>Un punto por muestra, predicho por un modelo que no la había visto. Cada clase tiene una columna de probabilidades.</translation>
    </message>
    <message>
      <source>A point layer with the class of each sample, in any CRS.</source>
      <translation>Una capa de puntos con la clase de cada muestra, en cualquier SRC.</translation>
    </message>
    <message>
      <source>A point layer with the measurements, in any CRS.</source>
      <translation>Una capa de puntos con las mediciones, en cualquier SRC.</translation>
    </message>
    <message>
      <source>A prediction from any tool. It is taken off the measured values, so that only the residuals are modelled. With several properties, its bands must be named after them.</source>
      <translation>Una predicción de cualquier herramienta. Se resta de los valores medidos para modelar solo los residuos. Con varias propiedades, sus bandas deben llamarse como ellas.</translation>
    </message>
    <message>
      <source>A quantile needs the map, its standard deviation and a percentage.</source>
      <translation>Un cuantil necesita el mapa, su desviación estándar y un porcentaje.</translation>
    </message>
    <message>
      <source>A random {percent:g}% of the places were held out (draws: {repeats}).</source>
      <translation>Se reservó al azar el {percent:g}% de los lugares (sorteos: {repeats}).</translation>
    </message>
    <message>
      <source>A raster that this plugin made, such as a prediction.</source>
      <translation>Un ráster creado por este complemento, como una predicción.</translation>
    </message>
    <message>
      <source>A rate map needs either zones or the machine's width.</source>
      <translation>Un mapa de dosis necesita o bien zonas o bien el ancho de la máquina.</translation>
    </message>
    <message>
      <source>A reading is an overlap if an earlier pass took over a quarter of this width. By default only clear overlaps are removed.</source>
      <translation>Una lectura es un solape si una pasada anterior tomó más de un cuarto de este ancho. Por defecto solo se eliminan los solapes claros.</translation>
    </message>
    <message>
      <source>A relief window of {cells} cells has no middle cell.</source>
      <translation>Una ventana de relieve de {cells} celdas no tiene celda central.</translation>
    </message>
    <message>
      <source>A revisit needs a map to stratify on.</source>
      <translation>Una revisita requiere un mapa para estratificar.</translation>
    </message>
    <message>
      <source>A row for each horizon or sampled layer: points in any CRS, or a table whose positions are in SITES.</source>
      <translation>Una fila por horizonte o capa muestreada: puntos en cualquier SRC, o una tabla cuyas posiciones están en SITES.</translation>
    </message>
    <message>
      <source>A row for each horizon, or a point for each profile with a column for each depth.</source>
      <translation>Una fila por horizonte, o un punto por perfil con una columna por profundidad.</translation>
    </message>
    <message>
      <source>A row for each parcel, with area_ha, total, mean_rate, min_rate and max_rate.</source>
      <translation>Una fila por parcela, con area_ha, total, mean_rate, min_rate y max_rate.</translation>
    </message>
    <message>
      <source>A row for each point and property, with the point's own columns. Empty where a covariate is missing.</source>
      <translation>Una fila por punto y propiedad, con las columnas del punto. Vacía donde falta una covariable.</translation>
    </message>
    <message>
      <source>A row for each polygon and property: the polygon's own columns, then field, mean, mean_sd, lower, upper, area_ha and mapped (the share of it that is on the map). Totals are total, total_sd, total_low and total_high.</source>
      <translation>Una fila por polígono y propiedad: las columnas del polígono y luego field, mean, mean_sd, lower, upper, area_ha y mapped (la proporción que está en el mapa). Los totales son total, total_sd, total_low y total_high.</translation>
    </message>
    <message>
      <source>A row for each profile: points in any CRS, or a table with longitude and latitude.</source>
      <translation>Una fila por perfil: puntos en cualquier SRC, o una tabla con longitud y latitud.</translation>
    </message>
    <message>
      <source>A row for each property and covariate: the rise in held-out RMSE when it is shuffled, its SD, share and rank.</source>
      <translation>Una fila por propiedad y covariable: el aumento del RMSE de validación al permutarla, su DE, proporción y puesto.</translation>
    </message>
    <message>
      <source>A row for each property and each covariate of numbers. ks_p has Lilliefors' correction; ks_classic has none.</source>
      <translation>Una fila por propiedad y por covariable numérica. ks_p lleva la corrección de Lilliefors; ks_classic, ninguna.</translation>
    </message>
    <message>
      <source>A row for each property and method, with its held-out scores.</source>
      <translation>Una fila por propiedad y método, con sus métricas de validación.</translation>
    </message>
    <message>
      <source>A row for each property, with the same figures for all the polygons as one. Overlaps count once.</source>
      <translation>Una fila por propiedad, con las mismas cifras para todos los polígonos como uno solo. Las superposiciones cuentan una vez.</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, mean, mean_sd, lower, upper, area_ha, mapped (the share that is on the map), any totals, and class (-1 loss, 0 unclear, 1 gain).</source>
      <translation>Una fila por zona, o una para todo el mapa: las columnas de la zona y luego field, mean, mean_sd, lower, upper, area_ha, mapped (la proporción que está en el mapa), los totales si los hay y class (-1 pérdida, 0 sin cambio claro, 1 ganancia).</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, past_ha, its bounds past_low and past_high, past_share, area_ha and mapped (the share of the zone that is on the map).</source>
      <translation>Una fila por zona, o una para todo el mapa: las columnas de la zona y luego field, past_ha, sus límites past_low y past_high, past_share, area_ha y mapped (la proporción de la zona que está en el mapa).</translation>
    </message>
    <message>
      <source>A sample counts each time that it was held out.</source>
      <translation>Una muestra cuenta cada vez que se reservó.</translation>
    </message>
    <message>
      <source>A saved model, for infill. Its samples count as existing ones.</source>
      <translation>Un modelo guardado, para la densificación. Sus muestras cuentan como existentes.</translation>
    </message>
    <message>
      <source>A second layer with the same columns, used only for testing. It overrides the method and the fold column.</source>
      <translation>Una segunda capa con las mismas columnas, solo para prueba. Prevalece sobre el método y la columna de pliegues.</translation>
    </message>
    <message>
      <source>A shapefile cannot hold the column name “{field}”.</source>
      <translation>Un shapefile no admite el nombre de columna «{field}».</translation>
    </message>
    <message>
      <source>A small nugget was added (now {nugget:.3g}): without it this smooth model gives extreme values.</source>
      <translation>Se añadió un pequeño efecto pepita (ahora {nugget:.3g}): sin él, este modelo suave da valores erráticos.</translation>
    </message>
    <message>
      <source>A smooth map shows too little of the rare classes. Quote the expected area, which adds up probabilities.</source>
      <translation>Un mapa suave muestra demasiado poco de las clases raras. Cite el área esperada, que suma probabilidades.</translation>
    </message>
    <message>
      <source>A stock needs the bulk density.</source>
      <translation>Calcular la reserva requiere la densidad aparente.</translation>
    </message>
    <message>
      <source>A term in brackets is 1 in that class and 0 elsewhere. R² and p come from the samples that chose the terms, so they are too optimistic. Durbin–Watson is near 2 where residuals in successive rows of the layer are unrelated.</source>
      <translation>Un término entre corchetes vale 1 en esa clase y 0 en las demás. R² y p provienen de las muestras con que se eligieron los términos, así que son optimistas. Durbin–Watson se acerca a 2 si los residuos de filas sucesivas de la capa no están relacionados.</translation>
    </message>
    <message>
      <source>A trend raster was taken off the measured values, and added to their kriged residuals.</source>
      <translation>Se restó un ráster de tendencia de los valores medidos y se sumó a sus residuos interpolados por kriging.</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the folds' squared errors, with Nadeau and Bengio's correction for their shared training samples. An advantage counts where p &lt; 0.05. With few folds, only a large one does.</source>
      <translation>Prueba t pareada bilateral sobre los errores cuadráticos de los pliegues, con la corrección de Nadeau y Bengio por compartir muestras de entrenamiento. Una ventaja cuenta si p &lt; 0.05. Con pocos pliegues, solo cuenta si es grande.</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the tested places' squared errors. An advantage counts where p &lt; 0.05.</source>
      <translation>Prueba t pareada bilateral sobre los errores cuadráticos de los lugares evaluados. Una ventaja cuenta si p &lt; 0.05.</translation>
    </message>
    <message>
      <source>A value equal to the threshold counts as below it.</source>
      <translation>Un valor igual al umbral cuenta como inferior.</translation>
    </message>
    <message>
      <source>A variogram file sets the whole variogram, and the transform that it was fitted with.</source>
      <translation>Un archivo de variograma fija todo el variograma y la transformación con la que se ajustó.</translation>
    </message>
    <message>
      <source>ANISOTROPY_ANGLE has no effect without ANISOTROPY_RATIO: all directions are alike.</source>
      <translation>ANISOTROPY_ANGLE no tiene efecto sin ANISOTROPY_RATIO: todas las direcciones son iguales.</translation>
    </message>
    <message>
      <source>About the run</source>
      <translation>Acerca de la ejecución</translation>
    </message>
    <message>
      <source>Above</source>
      <translation>Encima</translation>
    </message>
    <message>
      <source>Above the line the prediction was too low, and below it too high.</source>
      <translation>Por encima de la línea la predicción fue demasiado baja, y por debajo, demasiado alta.</translation>
    </message>
    <message>
      <source>Above the threshold</source>
      <translation>Por encima del umbral</translation>
    </message>
    <message>
      <source>Accuracy by class</source>
      <translation>Exactitud por clase</translation>
    </message>
    <message>
      <source>Accurate or acceptable: {fields}.</source>
      <translation>Exactitud buena o aceptable: {fields}.</translation>
    </message>
    <message>
      <source>Add a row for the lowest values.</source>
      <translation>Añada una fila para los valores más bajos.</translation>
    </message>
    <message>
      <source>Add a short structure</source>
      <translation>Añadir una estructura corta</translation>
    </message>
    <message>
      <source>Add covariates, or choose a method that kriges.</source>
      <translation>Añada covariables o elija un método con kriging.</translation>
    </message>
    <message>
      <source>Add it under that name.</source>
      <translation>Añádala con ese nombre.</translation>
    </message>
    <message>
      <source>Add it, or pair it with a raster of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>Añádala o emparéjela con un ráster de otro nombre en COVARIATE_MAP ({name}=…).</translation>
    </message>
    <message>
      <source>Add samples of other classes. To map presence, mark the places where it is absent too.</source>
      <translation>Añada muestras de otras clases. Para mapear una presencia, marque también los lugares donde está ausente.</translation>
    </message>
    <message>
      <source>Add the one that you mean to the path, as in {example}.</source>
      <translation>Añada a la ruta la que desea, como en {example}.</translation>
    </message>
    <message>
      <source>Adding and removing covariates</source>
      <translation>Adición y eliminación de covariables</translation>
    </message>
    <message>
      <source>Adding and removing covariates with {method}…</source>
      <translation>Añadiendo y quitando covariables con {method}…</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <translation>R² ajustado</translation>
    </message>
    <message>
      <source>Advanced parameters</source>
      <translation>Parámetros avanzados</translation>
    </message>
    <message>
      <source>Advantage of {method}</source>
      <translation>Ventaja de {method}</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>After minus before</source>
      <translation>Después menos antes</translation>
    </message>
    <message>
      <source>After varimax (%)</source>
      <translation>Tras varimax (%)</translation>
    </message>
    <message>
      <source>After: the kept readings, on the same colours.</source>
      <translation>Después: las lecturas conservadas, con los mismos colores.</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Frente a</translation>
    </message>
    <message>
      <source>All are tested on the same samples and folds. The default compares two hybrids with their parts.</source>
      <translation>Todos se prueban con las mismas muestras y pliegues. Por defecto se comparan dos híbridos con sus partes.</translation>
    </message>
    <message>
      <source>All areas together</source>
      <translation>Todas las áreas juntas</translation>
    </message>
    <message>
      <source>All coordinates are codes for a missing value.</source>
      <translation>Todas las coordenadas son códigos de valor faltante.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>Todas las páginas</translation>
    </message>
    <message>
      <source>All samples of {field} are of one class ({name}), so there is nothing to map.</source>
      <translation>Todas las muestras de {field} son de una sola clase ({name}), así que no hay nada que mapear.</translation>
    </message>
    <message>
      <source>All share one colour scale, and the cells that have every covariate. A large grid is thinned.</source>
      <translation>Todos comparten la escala de colores y las celdas que tienen todas las covariables. Una cuadrícula grande se submuestrea.</translation>
    </message>
    <message>
      <source>All the depths share one colour scale, here and in QGIS.</source>
      <translation>Todas las profundidades comparten una escala de colores, aquí y en QGIS.</translation>
    </message>
    <message>
      <source>All values of {field} are equal ({value:g}), so there is nothing to map.</source>
      <translation>Todos los valores de {field} son iguales ({value:g}), así que no hay nada que mapear.</translation>
    </message>
    <message>
      <source>All were scored on the same samples, and ranked by RMSE.</source>
      <translation>Todos se evaluaron con las mismas muestras y se ordenaron por RMSE.</translation>
    </message>
    <message>
      <source>All {count} samples of {field} are at one place.</source>
      <translation>Las {count} muestras de {field} están en un mismo lugar.</translation>
    </message>
    <message>
      <source>All {count} samples were used.</source>
      <translation>Se usaron las {count} muestras.</translation>
    </message>
    <message>
      <source>Along the direction of work. By default the cells are square.</source>
      <translation>En la dirección de trabajo. Por defecto las celdas son cuadradas.</translation>
    </message>
    <message>
      <source>Always saying the commonest class, {commonest}, is right at {plain}.</source>
      <translation>Decir siempre la clase más común, {commonest}, acierta en el {plain}.</translation>
    </message>
    <message>
      <source>Always the commonest class</source>
      <translation>Siempre la clase más común</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI, and with blue EVI.</source>
      <translation>Un modelo de elevación añade elevación, pendiente, orientación y relieve a las covariables; el rojo y el infrarrojo cercano añaden el NDVI y, con el azul, el EVI.</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI.</source>
      <translation>Un modelo de elevación añade elevación, pendiente, orientación y relieve a las covariables; el rojo y el infrarrojo cercano añaden el NDVI.</translation>
    </message>
    <message>
      <source>An equal-area quadratic spline (λ = {smoothing:g}) was fitted to each profile, and averaged between the depths {depths} cm. The notes below name any profiles that were treated otherwise.</source>
      <translation>Se ajustó a cada perfil un spline cuadrático de áreas iguales (λ = {smoothing:g}) y se promedió entre las profundidades {depths} cm. Las notas siguientes indican los perfiles tratados de otro modo.</translation>
    </message>
    <message>
      <source>An equivalent soil mass needs the measured bulk density of each survey.</source>
      <translation>Una masa de suelo equivalente necesita la densidad aparente medida en cada muestreo.</translation>
    </message>
    <message>
      <source>An interval is empty unless the profile spans {share} of it. Nothing is extrapolated.</source>
      <translation>Un intervalo queda vacío salvo que el perfil abarque el {share} de él. No se extrapola nada.</translation>
    </message>
    <message>
      <source>An interval is left empty unless this much of it lies between the profile's first and last measured depths.</source>
      <translation>Un intervalo queda vacío salvo que esta parte de él esté entre la primera y la última profundidad medida del perfil.</translation>
    </message>
    <message>
      <source>Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.</source>
      <translation>La anisotropía solo se ajusta por REML, junto con el alcance, y solo se conserva si es significativa al 0.1%.</translation>
    </message>
    <message>
      <source>Applies a saved model at points, with the uncertainty at each.</source>
      <translation>Aplica un modelo guardado en puntos, con la incertidumbre de cada uno.</translation>
    </message>
    <message>
      <source>Applies a saved model to covariate rasters: the same ones, a finer grid, or another year's.</source>
      <translation>Aplica un modelo guardado a rásteres de covariables: los mismos, una cuadrícula más fina o los de otro año.</translation>
    </message>
    <message>
      <source>Area (ha)</source>
      <translation>Área (ha)</translation>
    </message>
    <message>
      <source>Area compared (ha)</source>
      <translation>Área comparada (ha)</translation>
    </message>
    <message>
      <source>Area means</source>
      <translation>Medias por área</translation>
    </message>
    <message>
      <source>Area of applicability</source>
      <translation>Área de aplicabilidad</translation>
    </message>
    <message>
      <source>Area to compare</source>
      <translation>Área a comparar</translation>
    </message>
    <message>
      <source>Area to map</source>
      <translation>Área a mapear</translation>
    </message>
    <message>
      <source>Area to map: names of the parcels</source>
      <translation>Área a mapear: nombres de las parcelas</translation>
    </message>
    <message>
      <source>Area to sample</source>
      <translation>Área a muestrear</translation>
    </message>
    <message>
      <source>Area to zone</source>
      <translation>Área a zonificar</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <source>Areas past the threshold</source>
      <translation>Superficies que pasan el umbral</translation>
    </message>
    <message>
      <source>Ask for fewer folds.</source>
      <translation>Pida menos pliegues.</translation>
    </message>
    <message>
      <source>Aspect is a plain number, so 359° is far from 1°. A model's ANGLES takes it as a direction.</source>
      <translation>La orientación es un simple número, así que 359° queda lejos de 1°. En ANGLES, un modelo la toma como dirección.</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>At 0 every layer keeps its measured mean.</source>
      <translation>Con 0, cada capa conserva su media medida.</translation>
    </message>
    <message>
      <source>At 90, chance flags up to 10% of the unchanged cells on average, losses and gains together.</source>
      <translation>Con 90, el azar señala en promedio hasta el 10% de las celdas sin cambio, entre pérdidas y ganancias.</translation>
    </message>
    <message>
      <source>At least {fewest} are needed. Check the selection, the filter and the missing values.</source>
      <translation>Se necesitan al menos {fewest}. Revise la selección, el filtro y los valores faltantes.</translation>
    </message>
    <message>
      <source>At the same sites, at new ones, or both. It may be the same layer.</source>
      <translation>En los mismos sitios, en sitios nuevos o en ambos. Puede ser la misma capa.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic is bilinear to finer cells and the average to coarser ones. Classes are never blended.</source>
      <translation>El automático es bilineal hacia celdas más finas y por promedio hacia más gruesas. Las clases nunca se mezclan.</translation>
    </message>
    <message>
      <source>Automatic is exponential unless another model fits clearly better.</source>
      <translation>El automático es el exponencial, salvo que otro modelo ajuste claramente mejor.</translation>
    </message>
    <message>
      <source>Automatic takes the number from 2 to 8 that the report recommends.</source>
      <translation>El modo automático toma el número de 2 a 8 que recomienda el informe.</translation>
    </message>
    <message>
      <source>Automatic takes the scale that predicts best. Maps and scores are always in the property's own units.</source>
      <translation>El modo automático toma la escala que mejor predice. Los mapas y las métricas siempre están en las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>Automatic: folds that match the map's distances</source>
      <translation>Automático: pliegues acordes con las distancias del mapa</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>Band or column that the rates follow</source>
      <translation>Banda o columna de la que dependen las dosis</translation>
    </message>
    <message>
      <source>Bands named after each property, ending in _lower and _upper. For a single property, any two bands in that order.</source>
      <translation>Bandas con el nombre de cada propiedad, terminadas en _lower y _upper. Para una sola propiedad, dos bandas cualesquiera en ese orden.</translation>
    </message>
    <message>
      <source>Bands to use</source>
      <translation>Bandas que se usan</translation>
    </message>
    <message>
      <source>Bar chart of the covariates' importance</source>
      <translation>Gráfico de barras de la importancia de las covariables</translation>
    </message>
    <message>
      <source>Bars are the measured layers, orange lines the interval means, and a blue curve is the spline.</source>
      <translation>Las barras son las capas medidas; las líneas naranjas, las medias por intervalo; y la curva azul, el spline.</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Antes y después</translation>
    </message>
    <message>
      <source>Before small patches were merged, {count} zones explained {share} of the rasters' variance.</source>
      <translation>Antes de fusionar los parches pequeños, {count} zonas explicaban el {share} de la varianza de los rásteres.</translation>
    </message>
    <message>
      <source>Before: the readings as they were logged.</source>
      <translation>Antes: las lecturas tal como se registraron.</translation>
    </message>
    <message>
      <source>Begin DEPTHS with 0.</source>
      <translation>Empiece DEPTHS con 0.</translation>
    </message>
    <message>
      <source>Below</source>
      <translation>Debajo</translation>
    </message>
    <message>
      <source>Below rock the stock is 0. If shallow soils are left out, they are mapped as if they were deep, and totals are too high.</source>
      <translation>Bajo la roca la reserva es 0. Si se omiten los suelos someros, se mapean como si fueran profundos y los totales salen demasiado altos.</translation>
    </message>
    <message>
      <source>Below the threshold</source>
      <translation>Por debajo del umbral</translation>
    </message>
    <message>
      <source>Besides any existing ones.</source>
      <translation>Además de los existentes.</translation>
    </message>
    <message>
      <source>Best random design</source>
      <translation>Mejor diseño aleatorio</translation>
    </message>
    <message>
      <source>Bilinear</source>
      <translation>Bilineal</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Blue: band</source>
      <translation>Azul: banda</translation>
    </message>
    <message>
      <source>Both maps of {field} were made from the same samples. They are not two surveys, so their difference is given without a significance test.</source>
      <translation>Los dos mapas de {field} se hicieron con las mismas muestras. No son dos muestreos, así que su diferencia se da sin prueba de significancia.</translation>
    </message>
    <message>
      <source>Both take clay as finer than 0.002 mm, and silt as 0.002 to 0.05 mm.</source>
      <translation>En ambos, la arcilla es menor de 0,002 mm y el limo va de 0,002 a 0,05 mm.</translation>
    </message>
    <message>
      <source>Both {first} and {second} are given.</source>
      <translation>Se indicaron tanto {first} como {second}.</translation>
    </message>
    <message>
      <source>Bottom depth</source>
      <translation>Profundidad inferior</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Índice de Brier</translation>
    </message>
    <message>
      <source>Brier score, summed over the classes</source>
      <translation>Índice de Brier, sumado sobre las clases</translation>
    </message>
    <message>
      <source>Bulk density column (g/cm³)</source>
      <translation>Columna de densidad aparente (g/cm³)</translation>
    </message>
    <message>
      <source>Bulk density columns (g/cm³)</source>
      <translation>Columnas de densidad aparente (g/cm³)</translation>
    </message>
    <message>
      <source>By default that of the finest covariate, or else of the samples.</source>
      <translation>Por defecto, el de la covariable más fina o, si no, el de las muestras.</translation>
    </message>
    <message>
      <source>By default the mean rate of the rest of the parcel.</source>
      <translation>Por defecto, la dosis media del resto de la parcela.</translation>
    </message>
    <message>
      <source>By default where all covariates overlap, or else the extent of the mask or of the samples. With neither covariates nor a mask, a model maps only the ground around the samples, but “Krige” fills their whole box.</source>
      <translation>Por defecto, donde se superponen todas las covariables o, si no, la extensión de la máscara o de las muestras. Sin covariables ni máscara, un modelo mapea solo el terreno que rodea las muestras, pero «Interpolar por kriging» llena todo su rectángulo.</translation>
    </message>
    <message>
      <source>CARBON_UNIT is missing.</source>
      <translation>Falta CARBON_UNIT.</translation>
    </message>
    <message>
      <source>CCC</source>
      <translation>CCC</translation>
    </message>
    <message>
      <source>COVARIATE_MAP cannot be read at “{pair}”.</source>
      <translation>No se puede leer COVARIATE_MAP en «{pair}».</translation>
    </message>
    <message>
      <source>COVARIATE_MAP names “{name}”, which the model does not have.</source>
      <translation>COVARIATE_MAP nombra «{name}», que no está en el modelo.</translation>
    </message>
    <message>
      <source>COVARIATE_NAMES has {names} different names, and the covariates have {bands} bands.</source>
      <translation>COVARIATE_NAMES tiene {names} nombres distintos, y las covariables tienen {bands} bandas.</translation>
    </message>
    <message>
      <source>CRS is missing, and the headers of the coordinates do not tell which it is.</source>
      <translation>Falta CRS, y los encabezados de las coordenadas no permiten deducirlo.</translation>
    </message>
    <message>
      <source>CRS of the coordinates</source>
      <translation>SRC de las coordenadas</translation>
    </message>
    <message>
      <source>CV (%)</source>
      <translation>CV (%)</translation>
    </message>
    <message>
      <source>Calcareous meadow soil</source>
      <translation>Suelo de pradera calcáreo</translation>
    </message>
    <message>
      <source>Came true</source>
      <translation>Se cumplió</translation>
    </message>
    <message>
      <source>Cancelled. Earlier outputs are as they were.</source>
      <translation>Cancelado. Las salidas anteriores quedan como estaban.</translation>
    </message>
    <message>
      <source>Carbon column</source>
      <translation>Columna de carbono</translation>
    </message>
    <message>
      <source>Carbon columns</source>
      <translation>Columnas de carbono</translation>
    </message>
    <message>
      <source>Carbon in all parcels</source>
      <translation>Carbono en todas las parcelas</translation>
    </message>
    <message>
      <source>Carbon in each parcel</source>
      <translation>Carbono en cada parcela</translation>
    </message>
    <message>
      <source>Carbon stock (t C/ha)</source>
      <translation>Reserva de carbono (t C/ha)</translation>
    </message>
    <message>
      <source>Carbon stock of each profile</source>
      <translation>Reserva de carbono de cada perfil</translation>
    </message>
    <message>
      <source>Carbon stock, from horizons to tonnes</source>
      <translation>Reserva de carbono, de horizontes a toneladas</translation>
    </message>
    <message>
      <source>Carbon stocks</source>
      <translation>Reservas de carbono</translation>
    </message>
    <message>
      <source>Categorical covariate “{name}” has {count} different values at the samples. If they are quantities and not class codes, give it under Covariates.</source>
      <translation>La covariable categórica «{name}» tiene {count} valores distintos en las muestras. Si son cantidades y no códigos de clase, indíquela en Covariables.</translation>
    </message>
    <message>
      <source>Categorical covariates</source>
      <translation>Covariables categóricas</translation>
    </message>
    <message>
      <source>Cautious rate: quantile to follow in place of the mean (%)</source>
      <translation>Dosis prudente: cuantil que se sigue en lugar de la media (%)</translation>
    </message>
    <message>
      <source>Cautious rate: standard deviation of the map</source>
      <translation>Dosis prudente: desviación estándar del mapa</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Tamaño de celda</translation>
    </message>
    <message>
      <source>Cells in no zone, as some raster has no value there: {count}.</source>
      <translation>Celdas sin zona, porque algún ráster no tiene valor allí: {count}.</translation>
    </message>
    <message>
      <source>Cells outside the polygons are left out.</source>
      <translation>Se omiten las celdas fuera de los polígonos.</translation>
    </message>
    <message>
      <source>Cells where this raster is 0 or nodata are left empty.</source>
      <translation>Las celdas donde este ráster es 0 o no tiene datos quedan vacías.</translation>
    </message>
    <message>
      <source>Cells whose prediction is past the threshold</source>
      <translation>Celdas cuya predicción pasa el umbral</translation>
    </message>
    <message>
      <source>Cells with a probability over {probability}</source>
      <translation>Celdas con una probabilidad mayor que {probability}</translation>
    </message>
    <message>
      <source>Censored samples of {field}, scored by their side of the limit: {count}. Right side: {share}.</source>
      <translation>Muestras censuradas de {field}, evaluadas por su lado del límite: {count}. Lado correcto: {share}.</translation>
    </message>
    <message>
      <source>Censored samples, {below} below a limit and {above} above one, entered the fit as lying somewhere on that side of it.</source>
      <translation>Las muestras censuradas, {below} bajo un límite y {above} sobre uno, entraron en el ajuste como situadas en algún punto de ese lado.</translation>
    </message>
    <message>
      <source>Centimetres</source>
      <translation>Centímetros</translation>
    </message>
    <message>
      <source>Chance, ±</source>
      <translation>Azar, ±</translation>
    </message>
    <message>
      <source>Change between two maps</source>
      <translation>Cambio entre dos mapas</translation>
    </message>
    <message>
      <source>Change between two surveys</source>
      <translation>Cambio entre dos muestreos</translation>
    </message>
    <message>
      <source>Change in {fields}</source>
      <translation>Cambio en {fields}</translation>
    </message>
    <message>
      <source>Change report</source>
      <translation>Informe de cambios</translation>
    </message>
    <message>
      <source>Check CARBON_UNIT, or correct the value.</source>
      <translation>Revise CARBON_UNIT o corrija el valor.</translation>
    </message>
    <message>
      <source>Check DEPTHS, and the columns for carbon and bulk density.</source>
      <translation>Revise DEPTHS y las columnas de carbono y densidad aparente.</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, DEPTHS, ID_FIELD and MIN_COVERAGE.</source>
      <translation>Revise DEPTH_UNIT, DEPTHS, ID_FIELD y MIN_COVERAGE.</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, and that top and bottom are positive downwards.</source>
      <translation>Revise DEPTH_UNIT y que los límites superior e inferior sean positivos hacia abajo.</translation>
    </message>
    <message>
      <source>Check ID_FIELD and SITE_ID_FIELD.</source>
      <translation>Revise ID_FIELD y SITE_ID_FIELD.</translation>
    </message>
    <message>
      <source>Check MIN_RATE and MAX_RATE.</source>
      <translation>Revise MIN_RATE y MAX_RATE.</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD, and that the file holds the samples.</source>
      <translation>Revise X_FIELD e Y_FIELD, y que el archivo contenga las muestras.</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD.</source>
      <translation>Revise X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Check both layers and their CRSs.</source>
      <translation>Revise ambas capas y sus SRC.</translation>
    </message>
    <message>
      <source>Check each layer's CRS, or give all the layers the same one.</source>
      <translation>Revise el SRC de cada capa o use el mismo en todas.</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”, or leave the mask empty.</source>
      <translation>Revise su filtro y «Objetos seleccionados solamente», o deje la máscara vacía.</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”.</source>
      <translation>Revise su filtro y «Objetos seleccionados solamente».</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”. If it comes from a text file, check the X and Y columns and whether their decimal separator is a comma.</source>
      <translation>Revise su filtro y «Objetos seleccionados solamente». Si proviene de un archivo de texto, revise las columnas X e Y y si su separador decimal es la coma.</translation>
    </message>
    <message>
      <source>Check that ID_FIELD tells the profiles apart.</source>
      <translation>Compruebe que ID_FIELD distingue los perfiles.</translation>
    </message>
    <message>
      <source>Check that each has the right CRS and covers the survey.</source>
      <translation>Compruebe que cada capa tiene el SRC correcto y cubre el área muestreada.</translation>
    </message>
    <message>
      <source>Check that it is the same quantity, in the same units or class codes.</source>
      <translation>Compruebe que es la misma magnitud, con las mismas unidades o códigos de clase.</translation>
    </message>
    <message>
      <source>Check that it is there, whole and has no password, or save it again as CSV or XLSX.</source>
      <translation>Compruebe que existe, está completo y no tiene contraseña, o guárdelo de nuevo como CSV o XLSX.</translation>
    </message>
    <message>
      <source>Check that its file is still there.</source>
      <translation>Compruebe que su archivo aún existe.</translation>
    </message>
    <message>
      <source>Check that no layer has the wrong CRS, and that they are of the same place.</source>
      <translation>Compruebe que ninguna capa tiene un SRC incorrecto y que son del mismo lugar.</translation>
    </message>
    <message>
      <source>Check that raster's nodata value and its coverage, or leave it out.</source>
      <translation>Revise el valor sin datos y la cobertura de ese ráster, u omítalo.</translation>
    </message>
    <message>
      <source>Check that the disk has room and that you may write to the folder.</source>
      <translation>Compruebe que hay espacio en el disco y que puede escribir en la carpeta.</translation>
    </message>
    <message>
      <source>Check that the disk has room, that you may write to the folder, and that the file is not in use.</source>
      <translation>Compruebe que hay espacio en el disco, que puede escribir en la carpeta y que el archivo no está en uso.</translation>
    </message>
    <message>
      <source>Check that the file is there and complete, or copy it again from its source.</source>
      <translation>Compruebe que el archivo existe y está completo, o cópielo de nuevo desde su origen.</translation>
    </message>
    <message>
      <source>Check that the maps or zones cover the parcels, and each layer's CRS.</source>
      <translation>Compruebe que los mapas o las zonas cubren las parcelas, y el SRC de cada capa.</translation>
    </message>
    <message>
      <source>Check the CRS, and give the longitude or easting first.</source>
      <translation>Revise el SRC e indique primero la longitud o la coordenada este.</translation>
    </message>
    <message>
      <source>Check the column, and any parcels, delay and width that you gave.</source>
      <translation>Revise la columna, y las parcelas, el retardo y el ancho que haya indicado.</translation>
    </message>
    <message>
      <source>Check the column, and that top and bottom are positive downwards.</source>
      <translation>Revise la columna y que las profundidades superior e inferior sean positivas hacia abajo.</translation>
    </message>
    <message>
      <source>Check the coordinates, or choose another GROUP_FIELD.</source>
      <translation>Revise las coordenadas o elija otro GROUP_FIELD.</translation>
    </message>
    <message>
      <source>Check the coordinates: the wrong columns may have been read, or they were rounded.</source>
      <translation>Revise las coordenadas: quizá se leyeron columnas equivocadas o se redondearon.</translation>
    </message>
    <message>
      <source>Check the file, or export it again.</source>
      <translation>Revise el archivo o expórtelo de nuevo.</translation>
    </message>
    <message>
      <source>Check the later layer and its column: they seem to hold the earlier samples.</source>
      <translation>Revise la capa posterior y su columna: parecen contener las muestras anteriores.</translation>
    </message>
    <message>
      <source>Check the layer's CRS, the mask and the grid's extent.</source>
      <translation>Revise el SRC de la capa, la máscara y la extensión de la cuadrícula.</translation>
    </message>
    <message>
      <source>Check the mask and the CRSs.</source>
      <translation>Revise la máscara y los SRC.</translation>
    </message>
    <message>
      <source>Check the mask and the rasters' nodata, or give a smaller cell size.</source>
      <translation>Revise la máscara y los valores sin datos de los rásteres, o reduzca el tamaño de celda.</translation>
    </message>
    <message>
      <source>Check the mask's CRS, or clip it to the survey.</source>
      <translation>Revise el SRC de la máscara o recórtela al área muestreada.</translation>
    </message>
    <message>
      <source>Check the mask, and leave out the rasters with the largest gaps.</source>
      <translation>Revise la máscara y omita los rásteres con más vacíos.</translation>
    </message>
    <message>
      <source>Check the mask, or give a smaller cell size.</source>
      <translation>Revise la máscara o reduzca el tamaño de celda.</translation>
    </message>
    <message>
      <source>Check the path, and that the file is whole and of the right kind.</source>
      <translation>Revise la ruta y que el archivo esté completo y sea del tipo correcto.</translation>
    </message>
    <message>
      <source>Check the rasters and the mask.</source>
      <translation>Revise los rásteres y la máscara.</translation>
    </message>
    <message>
      <source>Check the test points' values and places.</source>
      <translation>Revise los valores y las ubicaciones de los puntos de prueba.</translation>
    </message>
    <message>
      <source>Check their CRS and nodata settings, or leave them out.</source>
      <translation>Revise su SRC y su valor sin datos, u omítalos.</translation>
    </message>
    <message>
      <source>Check their coordinates and CRS, or give an extent.</source>
      <translation>Revise sus coordenadas y su SRC, o indique una extensión.</translation>
    </message>
    <message>
      <source>Check whether X and Y are swapped, or set the layer's CRS to their projection.</source>
      <translation>Compruebe si X e Y están intercambiadas, o asigne a la capa el SRC de su proyección.</translation>
    </message>
    <message>
      <source>Check which raster is given there, and its nodata value.</source>
      <translation>Revise qué ráster se indicó allí y su valor sin datos.</translation>
    </message>
    <message>
      <source>Choose HELPER_POINT_FIELDS from: {fields}.</source>
      <translation>Elija HELPER_POINT_FIELDS entre: {fields}.</translation>
    </message>
    <message>
      <source>Choose SK, or leave MEAN empty.</source>
      <translation>Elija SK o deje MEAN vacío.</translation>
    </message>
    <message>
      <source>Choose a .hkm file saved by this plugin, or fit the model again.</source>
      <translation>Elija un archivo .hkm guardado por este complemento o ajuste de nuevo el modelo.</translation>
    </message>
    <message>
      <source>Choose a column of class names or codes.</source>
      <translation>Elija una columna de nombres o códigos de clases.</translation>
    </message>
    <message>
      <source>Choose a column of measured numbers.</source>
      <translation>Elija una columna de mediciones numéricas.</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations, or leave ERROR_FIELD empty.</source>
      <translation>Elija una columna de desviaciones estándar, o deje ERROR_FIELD vacío.</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations.</source>
      <translation>Elija una columna de desviaciones estándar.</translation>
    </message>
    <message>
      <source>Choose a column that was measured there.</source>
      <translation>Elija una columna que se haya medido allí.</translation>
    </message>
    <message>
      <source>Choose a column.</source>
      <translation>Elija una columna.</translation>
    </message>
    <message>
      <source>Choose a file from “Fit a variogram”.</source>
      <translation>Elija un archivo de «Ajustar un variograma».</translation>
    </message>
    <message>
      <source>Choose a file.</source>
      <translation>Elija un archivo.</translation>
    </message>
    <message>
      <source>Choose a layer.</source>
      <translation>Elija una capa.</translation>
    </message>
    <message>
      <source>Choose a method with a trend, such as ELM-OK.</source>
      <translation>Elija un método con tendencia, como ELM-OK.</translation>
    </message>
    <message>
      <source>Choose a polygon layer, and check its filter and “Selected features only”.</source>
      <translation>Elija una capa de polígonos y revise su filtro y «Objetos seleccionados solamente».</translation>
    </message>
    <message>
      <source>Choose a polygon layer, or leave the mask empty.</source>
      <translation>Elija una capa de polígonos o deje la máscara vacía.</translation>
    </message>
    <message>
      <source>Choose a unit</source>
      <translation>Elija una unidad</translation>
    </message>
    <message>
      <source>Choose an empty folder.</source>
      <translation>Elija una carpeta vacía.</translation>
    </message>
    <message>
      <source>Choose another name for the output.</source>
      <translation>Elija otro nombre para la salida.</translation>
    </message>
    <message>
      <source>Choose another property or survey as the helper. If it has more samples, map those instead.</source>
      <translation>Elija otra propiedad u otro muestreo como variable auxiliar. Si tiene más muestras, mapee esas.</translation>
    </message>
    <message>
      <source>Choose another property.</source>
      <translation>Elija otra propiedad.</translation>
    </message>
    <message>
      <source>Choose another validation method, or give test points.</source>
      <translation>Elija otro método de validación o indique puntos de prueba.</translation>
    </message>
    <message>
      <source>Choose at least one covariate raster.</source>
      <translation>Elija al menos un ráster de covariables.</translation>
    </message>
    <message>
      <source>Choose each colour's own raster or band.</source>
      <translation>Elija el ráster o la banda propios de cada color.</translation>
    </message>
    <message>
      <source>Choose fewer properties or depths.</source>
      <translation>Elija menos propiedades o profundidades.</translation>
    </message>
    <message>
      <source>Choose from: {codes}.</source>
      <translation>Elija entre: {codes}.</translation>
    </message>
    <message>
      <source>Choose from: {fields}.</source>
      <translation>Elija entre: {fields}.</translation>
    </message>
    <message>
      <source>Choose from: {sheets}.</source>
      <translation>Elija entre: {sheets}.</translation>
    </message>
    <message>
      <source>Choose it as both TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>Elíjala como TOP_FIELD y también como BOTTOM_FIELD.</translation>
    </message>
    <message>
      <source>Choose one of these: {kinds}.</source>
      <translation>Elija uno de estos: {kinds}.</translation>
    </message>
    <message>
      <source>Choose one or more rasters.</source>
      <translation>Elija uno o más rásteres.</translation>
    </message>
    <message>
      <source>Choose one property, and run the others one at a time.</source>
      <translation>Elija una propiedad y ejecute las demás de una en una.</translation>
    </message>
    <message>
      <source>Choose one to keep the files after QGIS closes.</source>
      <translation>Elija una para conservar los archivos al cerrar QGIS.</translation>
    </message>
    <message>
      <source>Choose that layer. For columns of the samples, use HELPER_FIELDS.</source>
      <translation>Elija esa capa. Para columnas de las muestras, use HELPER_FIELDS.</translation>
    </message>
    <message>
      <source>Choose the column that the model was fitted on.</source>
      <translation>Elija la columna con la que se ajustó el modelo.</translation>
    </message>
    <message>
      <source>Choose the joint fit, or give no helpers.</source>
      <translation>Elija el ajuste conjunto, o no indique variables auxiliares.</translation>
    </message>
    <message>
      <source>Choose the layer of the parcels.</source>
      <translation>Elija la capa de las parcelas.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and other columns as HELPER_FIELDS.</source>
      <translation>Elija las mediciones como FIELD y otras columnas como HELPER_FIELDS.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and the groups as FOLD_FIELD.</source>
      <translation>Elija las mediciones como FIELD y los grupos como FOLD_FIELD.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and their standard deviations as ERROR_FIELD.</source>
      <translation>Elija las mediciones como FIELD y sus desviaciones estándar como ERROR_FIELD.</translation>
    </message>
    <message>
      <source>Choose the methods to compare.</source>
      <translation>Elija los métodos que desea comparar.</translation>
    </message>
    <message>
      <source>Choose the profiles' ids as ID_FIELD.</source>
      <translation>Elija los id de los perfiles como ID_FIELD.</translation>
    </message>
    <message>
      <source>Choose the samples and a property. With covariates, the variogram is of the residuals.</source>
      <translation>Elija las muestras y una propiedad. Con covariables, el variograma es de los residuos.</translation>
    </message>
    <message>
      <source>Choose the samples, the column of classes and the covariates, and run. Each class gets a trend on the covariates and kriged residuals. The probabilities are calibrated on samples that were left out.</source>
      <translation>Elija las muestras, la columna de clases y las covariables, y ejecute. Cada clase recibe una tendencia sobre las covariables y residuos krigeados. Las probabilidades se calibran con muestras dejadas fuera.</translation>
    </message>
    <message>
      <source>Choose the standard deviation that was made with the map.</source>
      <translation>Elija la desviación estándar que se creó con el mapa.</translation>
    </message>
    <message>
      <source>Chooses places for new samples, allowing for a mask, existing samples and a minimum spacing.</source>
      <translation>Elige lugares para nuevas muestras, considerando una máscara, las muestras existentes y una separación mínima.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Classes are taken from one column at a time, and these were given: {fields}.</source>
      <translation>Las clases se toman de una sola columna cada vez, y se indicaron estas: {fields}.</translation>
    </message>
    <message>
      <source>Classes of {field} that the map does not have, and that count as errors: {classes}.</source>
      <translation>Clases de {field} que el mapa no tiene y que cuentan como errores: {classes}.</translation>
    </message>
    <message>
      <source>Classes stay as they are, beside the components: {names}.</source>
      <translation>Las clases quedan como están, junto a los componentes: {names}.</translation>
    </message>
    <message>
      <source>Classes that were never predicted rightly: {classes}.</source>
      <translation>Clases que nunca se predijeron bien: {classes}.</translation>
    </message>
    <message>
      <source>Clay</source>
      <translation>Arcilla</translation>
    </message>
    <message>
      <source>Clay (%)</source>
      <translation>Arcilla (%)</translation>
    </message>
    <message>
      <source>Clay loam</source>
      <translation>Franco arcillosa</translation>
    </message>
    <message>
      <source>Clean a yield or sensor track</source>
      <translation>Depurar un recorrido de rendimiento o de sensor</translation>
    </message>
    <message>
      <source>Cleaned track</source>
      <translation>Recorrido depurado</translation>
    </message>
    <message>
      <source>Cleaned track of {field}</source>
      <translation>Recorrido depurado de {field}</translation>
    </message>
    <message>
      <source>Clearly of use, {count} of {total}: {names}.</source>
      <translation>Claramente útiles, {count} de {total}: {names}.</translation>
    </message>
    <message>
      <source>Clockwise from north. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>En sentido horario desde el norte. Si se deja vacía, se ajusta con el alcance cuando las muestras indican una dirección.</translation>
    </message>
    <message>
      <source>Clockwise from true north. By default the passes start from each parcel's longest straight edge.</source>
      <translation>En sentido horario desde el norte verdadero. Por defecto las pasadas parten del borde recto más largo de cada parcela.</translation>
    </message>
    <message>
      <source>Cloud</source>
      <translation>Nube</translation>
    </message>
    <message>
      <source>Cluster: address of a Dask scheduler</source>
      <translation>Clúster: dirección de un planificador de Dask</translation>
    </message>
    <message>
      <source>Coarse</source>
      <translation>Gruesa</translation>
    </message>
    <message>
      <source>Coarse fraction column (0 to 1)</source>
      <translation>Columna de fracción gruesa (0 a 1)</translation>
    </message>
    <message>
      <source>Coarse fraction columns (0 to 1)</source>
      <translation>Columnas de fracción gruesa (0 a 1)</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code (samples)</source>
      <translation>Código (muestras)</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <translation>Coeficiente</translation>
    </message>
    <message>
      <source>Column of classes</source>
      <translation>Columna de clases</translation>
    </message>
    <message>
      <source>Column of groups to keep together</source>
      <translation>Columna de grupos que se mantienen juntos</translation>
    </message>
    <message>
      <source>Column of machines</source>
      <translation>Columna de máquinas</translation>
    </message>
    <message>
      <source>Column of speeds</source>
      <translation>Columna de velocidades</translation>
    </message>
    <message>
      <source>Column of times</source>
      <translation>Columna de tiempos</translation>
    </message>
    <message>
      <source>Column with the parcels' names</source>
      <translation>Columna con los nombres de las parcelas</translation>
    </message>
    <message>
      <source>Column {number} has a blank or repeated header, and was named “{field}”.</source>
      <translation>La columna {number} tiene un encabezado vacío o repetido y se nombró «{field}».</translation>
    </message>
    <message>
      <source>Column “{column}” holds {value:g}, which cannot be a measurement error (features {ids}).</source>
      <translation>La columna “{column}” contiene {value:g}, que no puede ser un error de medición (objetos {ids}).</translation>
    </message>
    <message>
      <source>Column “{column}” of layer “{layer}” states no error for any measured sample.</source>
      <translation>La columna “{column}” de la capa “{layer}” no indica el error de ninguna muestra medida.</translation>
    </message>
    <message>
      <source>Column “{column}”, samples with no error, given the median of {value:g}: {count} (features {ids}).</source>
      <translation>Columna “{column}”, muestras sin error, que reciben la mediana de {value:g}: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}” has no time that can be read at {place}.</source>
      <translation>La columna «{field}» no tiene un tiempo legible en {place}.</translation>
    </message>
    <message>
      <source>Column “{field}” has no value in any layer below the surface.</source>
      <translation>La columna «{field}» no tiene valor en ninguna capa bajo la superficie.</translation>
    </message>
    <message>
      <source>Column “{field}” has none of the model's classes, such as “{name}”.</source>
      <translation>La columna «{field}» no tiene ninguna de las clases del modelo, como «{name}».</translation>
    </message>
    <message>
      <source>Column “{field}” holds a date ({place}). Spreadsheets turn depths such as 10-20 into dates.</source>
      <translation>La columna «{field}» contiene una fecha ({place}). Las hojas de cálculo convierten profundidades como 10-20 en fechas.</translation>
    </message>
    <message>
      <source>Column “{field}” holds dates or other things that are not amounts (feature {id}).</source>
      <translation>La columna «{field}» contiene fechas u otros datos que no son cantidades (objeto {id}).</translation>
    </message>
    <message>
      <source>Column “{field}” holds ranges of depth, such as “{value}”.</source>
      <translation>La columna «{field}» contiene rangos de profundidad, como «{value}».</translation>
    </message>
    <message>
      <source>Column “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).</source>
      <translation>La columna «{field}» contiene {value:g}, fuera del rango posible de {least:g} a {most:g} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” (feature {id}), which is neither yes nor no.</source>
      <translation>La columna “{field}” contiene “{value}” (objeto {id}), que no es ni sí ni no.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a number.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}), que no es un número.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a range of depths.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}), que no es un rango de profundidades.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not an angle {positive} or {negative}.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}), que no es un ángulo {positive} o {negative}.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which may be a negative number, or a value below the laboratory's limit.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}), que puede ser un número negativo o un valor por debajo del límite del laboratorio.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}): su coma puede indicar decimales o miles.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.</source>
      <translation>La columna «{field}» contiene «{value}» ({place}): su punto puede indicar decimales o miles.</translation>
    </message>
    <message>
      <source>Column “{field}” is empty.</source>
      <translation>La columna «{field}» está vacía.</translation>
    </message>
    <message>
      <source>Column “{field}” is replaced in the output.</source>
      <translation>La columna «{field}» se reemplaza en la salida.</translation>
    </message>
    <message>
      <source>Column “{field}” marks longitudes with O, which may mean west (oeste) or east (Ost).</source>
      <translation>La columna «{field}» marca las longitudes con O, que puede significar oeste o este (Ost, en alemán).</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has letters that could not be read.</source>
      <translation>La columna «{field}» de la capa «{layer}» tiene letras que no se pudieron leer.</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has no values.</source>
      <translation>La columna «{field}» de la capa «{layer}» no tiene valores.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as amounts.</source>
      <translation>La columna «{field}» de los polígonos se lee como cantidades.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as class codes: {count}. If they are amounts, give it under POLYGON_AMOUNTS.</source>
      <translation>La columna «{field}» de los polígonos se lee como códigos de clase: {count}. Si son cantidades, indíquela en POLYGON_AMOUNTS.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as classes: {count}.</source>
      <translation>La columna «{field}» de los polígonos se lee como clases: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, polygons with no name, each taken as a parcel of its own: {count}.</source>
      <translation>Columna «{field}», polígonos sin nombre, cada uno tomado como una parcela aparte: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, samples with no value, left out: {count} (features {ids}).</source>
      <translation>Columna «{field}», muestras sin valor, omitidas: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values above a limit: {count} ({places}).</source>
      <translation>Columna «{field}», valores por encima de un límite: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values below a detection limit: {count} ({places}).</source>
      <translation>Columna «{field}», valores bajo un límite de detección: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values between two limits: {count} ({places}).</source>
      <translation>Columna «{field}», valores entre dos límites: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values marked {letter} by the header or next column, made negative: {count}.</source>
      <translation>Columna «{field}», valores marcados con {letter} en el encabezado o la columna siguiente, pasados a negativo: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as below the lowest measured value, {limit:g}: {count} ({places}). If they mean “no data”, empty them.</source>
      <translation>Columna «{field}», valores como «{value}», tomados como inferiores al menor valor medido, {limit:g}: {count} ({places}). Si significan «sin datos», déjelos vacíos.</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as missing because no measured value is above 0: {count} ({places}).</source>
      <translation>Columna «{field}», valores como «{value}», tomados como faltantes porque ningún valor medido es mayor que 0: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as not determined and so missing: {count} ({places}). If they mean “not detected”, write ND.</source>
      <translation>Columna «{field}», valores como «{value}», tomados como no determinados y por tanto faltantes: {count} ({places}). Si significan «no detectado», escriba ND.</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not exact: {count}. The stock uses half of a detection limit, the middle between two limits, or the limit that a value is above.</source>
      <translation>Columna «{field}», valores que no son exactos: {count}. La reserva usa la mitad de un límite de detección, el punto medio entre dos límites o el límite que un valor supera.</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not numbers, such as “{value}”, left empty: {count} ({places}).</source>
      <translation>Columna «{field}», valores no numéricos, como «{value}», dejados vacíos: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values that no longer match the limit in its text column, and are used as they are now: {count} ({places}).</source>
      <translation>Columna «{field}», valores que ya no coinciden con el límite de su columna de texto y se usan tal como están: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”: O was read as {letter}.</source>
      <translation>Columna «{field}»: O se leyó como {letter}.</translation>
    </message>
    <message>
      <source>Column “{field}”: based on the other values, “{value}” was read as {number} ({count} such).</source>
      <translation>Columna «{field}»: según los demás valores, «{value}» se leyó como {number} (casos: {count}).</translation>
    </message>
    <message>
      <source>Column “{field}”: the unit {unit} was taken off its numbers.</source>
      <translation>Columna «{field}»: se quitó la unidad {unit} de sus números.</translation>
    </message>
    <message>
      <source>Column “{field}”: {code} was taken to mean missing. Samples with it: {count} ({places}).</source>
      <translation>Columna «{field}»: {code} se tomó como dato faltante. Muestras con ese valor: {count} ({places}).</translation>
    </message>
    <message>
      <source>Columns of whole numbers or text that are amounts and not classes, such as clay in whole percent.</source>
      <translation>Columnas de números enteros o de texto que son cantidades y no clases, como la arcilla en porcentaje entero.</translation>
    </message>
    <message>
      <source>Commonest class</source>
      <translation>Clase más común</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>Comparar métodos</translation>
    </message>
    <message>
      <source>Comparing methods on {count} samples of {field}…</source>
      <translation>Comparando métodos con {count} muestras de {field}…</translation>
    </message>
    <message>
      <source>Comparison report</source>
      <translation>Informe de comparación</translation>
    </message>
    <message>
      <source>Component</source>
      <translation>Componente</translation>
    </message>
    <message>
      <source>Components kept: {count} of {kept}, with {share} of the covariates' variance.</source>
      <translation>Componentes conservados: {count} de {kept}, con el {share} de la varianza de las covariables.</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube</source>
      <translation>Hipercubo latino condicionado</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube: span the covariates</source>
      <translation>Hipercubo latino condicionado: abarcar las covariables</translation>
    </message>
    <message>
      <source>Confirms that columns such as soc_0_30 were measured so, and are not means of thinner horizons.</source>
      <translation>Confirma que columnas como soc_0_30 se midieron así y no son medias de horizontes más delgados.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matriz de confusión</translation>
    </message>
    <message>
      <source>Contents:</source>
      <translation>Contenido:</translation>
    </message>
    <message>
      <source>Convert the column to other units, or empty any value that stands for missing.</source>
      <translation>Convierta la columna a otras unidades o borre los valores que representen datos faltantes.</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that PROJ cannot get ({reason}).</source>
      <translation>Convertir de {first} a {second} requiere una cuadrícula de cambio de datum que PROJ no puede obtener ({reason}).</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that could not be downloaded.</source>
      <translation>Convertir de {first} a {second} requiere una cuadrícula de cambio de datum que no se pudo descargar.</translation>
    </message>
    <message>
      <source>Coordinates cannot be converted from {first} to {second}.</source>
      <translation>No se pueden convertir las coordenadas de {first} a {second}.</translation>
    </message>
    <message>
      <source>Copy it again from its source.</source>
      <translation>Cópielo de nuevo desde su origen.</translation>
    </message>
    <message>
      <source>Correct that row, or delete it.</source>
      <translation>Corrija esa fila o elimínela.</translation>
    </message>
    <message>
      <source>Correct that value, or empty it if it is missing.</source>
      <translation>Corrija ese valor o bórrelo si es un dato faltante.</translation>
    </message>
    <message>
      <source>Correlation filter</source>
      <translation>Filtro de correlación</translation>
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation>Matriz de correlación</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Correlaciones</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Número</translation>
    </message>
    <message>
      <source>Covariate</source>
      <translation>Covariable</translation>
    </message>
    <message>
      <source>Covariate “{name}” is nearly a copy of {field}. If it was made from that property, leave it out.</source>
      <translation>La covariable «{name}» es casi una copia de {field}. Si se derivó de esa propiedad, omítala.</translation>
    </message>
    <message>
      <source>Covariate “{name}” takes just {count} whole values at the samples. If they are class codes, give it as a categorical covariate.</source>
      <translation>La covariable «{name}» toma solo {count} valores enteros en las muestras. Si son códigos de clase, indíquela como covariable categórica.</translation>
    </message>
    <message>
      <source>Covariates</source>
      <translation>Covariables</translation>
    </message>
    <message>
      <source>Covariates are found by name, in any order, and the log shows how they were paired.</source>
      <translation>Las covariables se buscan por nombre, en cualquier orden, y el registro muestra cómo se emparejaron.</translation>
    </message>
    <message>
      <source>Covariates are taken at the samples. Variation is low under a CV of 15% and high over 35%; there is no CV where values are negative. Skewness and kurtosis are adjusted for n, and are 0 for a normal curve.</source>
      <translation>Las covariables se toman en las muestras. La variación es baja con un CV menor del 15% y alta por encima del 35%; no hay CV si hay valores negativos. La asimetría y la curtosis están ajustadas por n y valen 0 en una curva normal.</translation>
    </message>
    <message>
      <source>Covariates for {fields}</source>
      <translation>Covariables para {fields}</translation>
    </message>
    <message>
      <source>Covariates in the trend</source>
      <translation>Covariables en la tendencia</translation>
    </message>
    <message>
      <source>Covariates of {fields}</source>
      <translation>Covariables de {fields}</translation>
    </message>
    <message>
      <source>Covariates that pass the correlation filter feed a radial basis function network, whose residuals are kriged. The maps use all samples. Scores come from cross-validation, with everything learnt again in each fold.</source>
      <translation>Las covariables que pasan el filtro de correlación alimentan una red de funciones de base radial, cuyos residuos se interpolan por kriging. Los mapas usan todas las muestras. Las métricas provienen de validación cruzada, en la que todo se vuelve a aprender en cada pliegue.</translation>
    </message>
    <message>
      <source>Covariates: angles</source>
      <translation>Covariables: ángulos</translation>
    </message>
    <message>
      <source>Covariates: names</source>
      <translation>Covariables: nombres</translation>
    </message>
    <message>
      <source>Covariates: pairing</source>
      <translation>Covariables: emparejamiento</translation>
    </message>
    <message>
      <source>Covariates: resampling</source>
      <translation>Covariables: remuestreo</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Coverage of the intervals against their level</source>
      <translation>Cobertura de los intervalos frente a su nivel</translation>
    </message>
    <message>
      <source>Crawling, or a sudden change of speed</source>
      <translation>Marcha muy lenta, o cambio brusco de velocidad</translation>
    </message>
    <message>
      <source>Cross-validation on the {count} folds given by the column {field}.</source>
      <translation>Validación cruzada con los {count} pliegues definidos por la columna {field}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of square blocks, about {side} a side.</source>
      <translation>Validación cruzada con {count} pliegues de bloques cuadrados de aproximadamente {side} de lado.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of whole passes, because the samples lie on {passes} lines about {spacing} apart. Readings on one pass share its errors, so they cannot test each other.</source>
      <translation>Validación cruzada con {count} pliegues de pasadas completas, porque las muestras están en {passes} líneas separadas unos {spacing}. Las lecturas de una pasada comparten sus errores, así que no pueden evaluarse entre sí.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because no spatial folds were more like the map. The scores may be too optimistic: a map cell is on average {cells} from the nearest sample, but a held-out sample only {held_out}.</source>
      <translation>Validación cruzada con {count} pliegues aleatorios, porque ningún conjunto de pliegues espaciales se parecía más al mapa. Las métricas pueden ser optimistas: una celda del mapa está en promedio a {cells} de la muestra más cercana, pero una muestra reservada, a solo {held_out}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because the samples are not notably clustered: a map cell is on average {cells} from the nearest sample, and a held-out sample {held_out}.</source>
      <translation>Validación cruzada con {count} pliegues aleatorios, porque las muestras no están muy agrupadas: una celda del mapa está en promedio a {cells} de la muestra más cercana, y una muestra reservada, a {held_out}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, with samples at one place kept together.</source>
      <translation>Validación cruzada con {count} pliegues aleatorios, manteniendo juntas las muestras de un mismo lugar.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} spatial folds (kNNDM), because the samples are clustered: they are on average {samples} apart, while a map cell is {cells} from the nearest. In these folds a held-out sample is {held_out} from the nearest training sample.</source>
      <translation>Validación cruzada con {count} pliegues espaciales (kNNDM), porque las muestras están agrupadas: distan en promedio {samples} entre sí, mientras que una celda del mapa está a {cells} de la más cercana. En estos pliegues, una muestra reservada está a {held_out} de la muestra de entrenamiento más cercana.</translation>
    </message>
    <message>
      <source>Cumulative (%)</source>
      <translation>Acumulada (%)</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Datos</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Decidir</translation>
    </message>
    <message>
      <source>Degrees from north</source>
      <translation>Grados desde el norte</translation>
    </message>
    <message>
      <source>Delay (readings)</source>
      <translation>Retardo (lecturas)</translation>
    </message>
    <message>
      <source>Dependence</source>
      <translation>Dependencia</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>Profundidad</translation>
    </message>
    <message>
      <source>Depth (cm)</source>
      <translation>Profundidad (cm)</translation>
    </message>
    <message>
      <source>Depth report</source>
      <translation>Informe de profundidades</translation>
    </message>
    <message>
      <source>Depths (cm)</source>
      <translation>Profundidades (cm)</translation>
    </message>
    <message>
      <source>Derive covariates, if asked</source>
      <translation>Derivar covariables, si se pide</translation>
    </message>
    <message>
      <source>Derive terrain and vegetation covariates</source>
      <translation>Derivar covariables de terreno y vegetación</translation>
    </message>
    <message>
      <source>Derived covariates</source>
      <translation>Covariables derivadas</translation>
    </message>
    <message>
      <source>Describe samples</source>
      <translation>Describir muestras</translation>
    </message>
    <message>
      <source>Describe the samples</source>
      <translation>Describir las muestras</translation>
    </message>
    <message>
      <source>Description of {count} properties</source>
      <translation>Descripción de {count} propiedades</translation>
    </message>
    <message>
      <source>Description of {field}</source>
      <translation>Descripción de {field}</translation>
    </message>
    <message>
      <source>Description report</source>
      <translation>Informe descriptivo</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Diferencia</translation>
    </message>
    <message>
      <source>Difference in RMSE</source>
      <translation>Diferencia de RMSE</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <source>Direction, ratio</source>
      <translation>Dirección, razón</translation>
    </message>
    <message>
      <source>Directions</source>
      <translation>Direcciones</translation>
    </message>
    <message>
      <source>Distance (km)</source>
      <translation>Distancia (km)</translation>
    </message>
    <message>
      <source>Distance (m)</source>
      <translation>Distancia (m)</translation>
    </message>
    <message>
      <source>Distance along the major axis (m)</source>
      <translation>Distancia en el eje mayor (m)</translation>
    </message>
    <message>
      <source>Distance from the samples, over its threshold</source>
      <translation>Distancia a las muestras / su umbral</translation>
    </message>
    <message>
      <source>Distance to the nearest (km)</source>
      <translation>Distancia a la más cercana (km)</translation>
    </message>
    <message>
      <source>Distance to the nearest (m)</source>
      <translation>Distancia a la más cercana (m)</translation>
    </message>
    <message>
      <source>Distance to the nearest sample (m)</source>
      <translation>Distancia a la muestra más cercana (m)</translation>
    </message>
    <message>
      <source>Distance to the river</source>
      <translation>Distancia al río</translation>
    </message>
    <message>
      <source>Distances are rescaled to their equivalent along the major axis.</source>
      <translation>Las distancias se reescalan a su equivalente en el eje mayor.</translation>
    </message>
    <message>
      <source>Distances in this CRS cannot be measured without GDAL, which is not installed.</source>
      <translation>Las distancias en este SRC no se pueden medir sin GDAL, que no está instalado.</translation>
    </message>
    <message>
      <source>Distributions of the distance to the nearest sample</source>
      <translation>Distribuciones de la distancia a la muestra más cercana</translation>
    </message>
    <message>
      <source>Divides an area into zones that are alike in a set of rasters, as polygons large enough to manage.</source>
      <translation>Divide un área en zonas homogéneas según un conjunto de rásteres, como polígonos de tamaño suficiente para su manejo.</translation>
    </message>
    <message>
      <source>Done again in each validation fold. The joint fit needs none.</source>
      <translation>Se repite en cada pliegue de validación. El ajuste conjunto no la necesita.</translation>
    </message>
    <message>
      <source>Dots are lags, larger for more pairs; the line is the model.</source>
      <translation>Los puntos son clases de distancia, mayores cuantos más pares tienen; la línea es el modelo.</translation>
    </message>
    <message>
      <source>Drag a handle, or use Space and the arrow keys. Numbers count the pairs. The band shows how far the lags stray by chance, and the dashed curve is the automatic fit.</source>
      <translation>Arrastre un tirador, o use Espacio y las flechas. Los números cuentan los pares. La banda muestra cuánto se desvían las clases de distancia por azar, y la curva discontinua es el ajuste automático.</translation>
    </message>
    <message>
      <source>Drawing the report…</source>
      <translation>Generando el informe…</translation>
    </message>
    <message>
      <source>Draws a random share of the samples for testing, and leaves the rest for training.</source>
      <translation>Extrae al azar una parte de las muestras para prueba y deja el resto para entrenamiento.</translation>
    </message>
    <message>
      <source>Draws many maps from a saved model. Each of these realisations agrees with the samples, and is as likely.</source>
      <translation>Genera muchos mapas a partir de un modelo guardado. Todas estas realizaciones concuerdan con las muestras y son igual de probables.</translation>
    </message>
    <message>
      <source>Dropped: r = {r} with {name}</source>
      <translation>Descartada: r = {r} con {name}</translation>
    </message>
    <message>
      <source>Dropped: {reason}</source>
      <translation>Descartadas: {reason}</translation>
    </message>
    <message>
      <source>Duplicates show a laboratory error with an SD of {sd} in {subject}. Any more nugget than that is soil that varies over less than the samples' spacing.</source>
      <translation>Los duplicados muestran un error de laboratorio con una DE de {sd} en {subject}. El efecto pepita que exceda de eso es suelo que varía a distancias menores que la separación de las muestras.</translation>
    </message>
    <message>
      <source>Durbin–Watson</source>
      <translation>Durbin–Watson</translation>
    </message>
    <message>
      <source>EARLIER has no column “{field}”.</source>
      <translation>EARLIER no tiene la columna «{field}».</translation>
    </message>
    <message>
      <source>ELM-OK with stepwise selection and PCA</source>
      <translation>ELM-OK con selección paso a paso y ACP</translation>
    </message>
    <message>
      <source>ERROR_FIELD lists {count} columns, but the properties are: {fields}.</source>
      <translation>ERROR_FIELD tiene {count} columnas, pero las propiedades son: {fields}.</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, and is kept within ±1. Negative reflectance counts as 0.</source>
      <translation>El EVI requiere reflectancia de 0 a 1 y se limita a ±1. La reflectancia negativa cuenta como 0.</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, but most values of {name} lie from {low:.4g} to {high:.4g}.</source>
      <translation>El EVI requiere reflectancia de 0 a 1, pero la mayoría de los valores de {name} va de {low:.4g} a {high:.4g}.</translation>
    </message>
    <message>
      <source>Each cell holds what a new sample might measure there, or the smooth surface without the nugget.</source>
      <translation>Cada celda contiene lo que podría medir allí una muestra nueva, o la superficie suave sin la pepita.</translation>
    </message>
    <message>
      <source>Each cell is one pass wide.</source>
      <translation>Cada celda tiene el ancho de una pasada.</translation>
    </message>
    <message>
      <source>Each cell is tested by itself, and a change there is significant beyond {size} on average. A smaller change can still be clear in the mean of a zone or of the whole area.</source>
      <translation>Cada celda se prueba por separado, y allí un cambio es significativo a partir de {size} en promedio. Un cambio menor aún puede ser claro en la media de una zona o de toda el área.</translation>
    </message>
    <message>
      <source>Each cell's area times its probability</source>
      <translation>Superficie de cada celda por su probabilidad</translation>
    </message>
    <message>
      <source>Each covariate is cut into strata of equal area, one for each sample, or into its classes.</source>
      <translation>Cada covariable se divide en estratos de igual área, uno por muestra, o en sus clases.</translation>
    </message>
    <message>
      <source>Each dot is a pair of samples. Click one to select them on the map.</source>
      <translation>Cada punto es un par de muestras. Haga clic en uno para seleccionarlas en el mapa.</translation>
    </message>
    <message>
      <source>Each gain comes from leaving out one sample at a time, and is on top of the helpers before it. Plain ordinary kriging and the mean use no helper.</source>
      <translation>Cada ganancia se obtiene dejando fuera una muestra cada vez, y se suma a la de las variables auxiliares anteriores. El kriging ordinario solo y la media no usan ninguna.</translation>
    </message>
    <message>
      <source>Each hybrid of the stack has its own variogram. This is that of {code}; Methods gives them all.</source>
      <translation>Cada híbrido del ensamble tiene su propio variograma. Este es el de {code}; en Métodos figuran todos.</translation>
    </message>
    <message>
      <source>Each interval is taken to be one sample. If these are means of horizons, give the horizons.</source>
      <translation>Cada intervalo se toma como una sola muestra. Si son medias de horizontes, indique los horizontes.</translation>
    </message>
    <message>
      <source>Each model predicts the same samples that it was fitted to, so these scores are too optimistic, most of all with kriging. Do not choose by them. Network is inputs, hidden nodes and outputs. Seconds are for that one fit and prediction, while other fits were running.</source>
      <translation>Cada modelo predice las mismas muestras con que se ajustó, así que estas métricas son optimistas, sobre todo con kriging. No elija según ellas. Red indica entradas, nodos ocultos y salidas. Los segundos son los de ese único ajuste y predicción, mientras se ejecutaban otros ajustes.</translation>
    </message>
    <message>
      <source>Each of the {count} classes was coded as an indicator, which is 1 in that class and 0 elsewhere.</source>
      <translation>Cada una de las {count} clases se codificó como un indicador, que vale 1 en esa clase y 0 en las demás.</translation>
    </message>
    <message>
      <source>Each parcel had its own level, as a random effect whose variance was estimated.</source>
      <translation>Cada parcela tuvo su propio nivel, como un efecto aleatorio cuya varianza se estimó.</translation>
    </message>
    <message>
      <source>Each place was kriged from all the samples.</source>
      <translation>El kriging de cada lugar usó todas las muestras.</translation>
    </message>
    <message>
      <source>Each place was kriged from its {count} nearest samples.</source>
      <translation>El kriging de cada lugar usó sus {count} muestras más cercanas.</translation>
    </message>
    <message>
      <source>Each profile's stock is summed over its horizons, and the sums are mapped and totalled. Say whether short profiles end on rock. Give bulk density as a column or as numbers.</source>
      <translation>La reserva de cada perfil se suma sobre sus horizontes, y las sumas se mapean y totalizan. Indique si los perfiles cortos terminan en roca. Indique la densidad aparente como columna o como números.</translation>
    </message>
    <message>
      <source>Each property's maps are also saved here under its own name, such as clay.tif and clay_sd.tif.</source>
      <translation>Los mapas de cada propiedad también se guardan aquí con su propio nombre, como arcilla.tif y arcilla_sd.tif.</translation>
    </message>
    <message>
      <source>Each rate holds from its value up to the value of the next row. For zones, give each zone's number and rate.</source>
      <translation>Cada dosis vale desde su valor hasta el valor de la fila siguiente. Para zonas, indique el número y la dosis de cada zona.</translation>
    </message>
    <message>
      <source>Each residual is from a version of the trend that had not seen the sample.</source>
      <translation>Cada residuo proviene de una versión de la tendencia que no había visto la muestra.</translation>
    </message>
    <message>
      <source>Each row is a class that was found, and each column a class that was predicted, in the same order.</source>
      <translation>Cada fila es una clase encontrada y cada columna una clase predicha, en el mismo orden.</translation>
    </message>
    <message>
      <source>Each sample against its prediction by a model that had not seen it.</source>
      <translation>Cada muestra frente a su predicción por un modelo que no la había visto.</translation>
    </message>
    <message>
      <source>Each sample against the map's cell at its place.</source>
      <translation>Cada muestra frente a la celda del mapa en su ubicación.</translation>
    </message>
    <message>
      <source>Each sample is compared with the cell that holds it. Use samples that did not help to make the map. Where this plugin made it from the same samples, the scores are labelled as a fit to training data.</source>
      <translation>Cada muestra se compara con la celda que la contiene. Use muestras que no hayan servido para hacer el mapa. Si este complemento lo hizo con las mismas muestras, las métricas se señalan como ajuste a los datos de entrenamiento.</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. A less precise sample gets less weight in kriging. Give one column for all the properties, or one for each in their order.</source>
      <translation>La desviación estándar de cada muestra, en las unidades de la propiedad. Una muestra menos precisa pesa menos en el kriging. Indique una columna para todas las propiedades, o una para cada una en su orden.</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. Both layers need this column.</source>
      <translation>La desviación estándar de cada muestra, en las unidades de la propiedad. Ambas capas necesitan esta columna.</translation>
    </message>
    <message>
      <source>Each sample's stated measurement error (median SD {error}) was added to the nugget as a variance.</source>
      <translation>El error de medición declarado de cada muestra (DE mediana de {error}) se sumó al efecto pepita como varianza.</translation>
    </message>
    <message>
      <source>Each survey was mapped, and the earlier map was subtracted from the later.</source>
      <translation>Se mapeó cada muestreo y se restó el mapa anterior del posterior.</translation>
    </message>
    <message>
      <source>Each value is moved back along the track by so many readings. By default the delay is estimated.</source>
      <translation>Cada valor retrocede este número de lecturas a lo largo del recorrido. Por defecto, el retardo se estima.</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>Mapa anterior</translation>
    </message>
    <message>
      <source>Earlier map's report</source>
      <translation>Informe del mapa anterior</translation>
    </message>
    <message>
      <source>Earlier map's standard deviation</source>
      <translation>Desviación estándar del mapa anterior</translation>
    </message>
    <message>
      <source>Earlier samples</source>
      <translation>Muestras anteriores</translation>
    </message>
    <message>
      <source>Eigenvalue</source>
      <translation>Valor propio</translation>
    </message>
    <message>
      <source>Elevation model</source>
      <translation>Modelo de elevación</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>Vacíos</translation>
    </message>
    <message>
      <source>End of a pass</source>
      <translation>Final de una pasada</translation>
    </message>
    <message>
      <source>End the output's name in .tif.</source>
      <translation>Termine el nombre de la salida en .tif.</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>Entropía</translation>
    </message>
    <message>
      <source>Equal-area spline</source>
      <translation>Spline de áreas iguales</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, in the property's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their interval. The interval score is the intervals' mean width plus a penalty for misses: lower is better.</source>
      <translation>El error es lo medido menos lo predicho. RMSE, MAE y ME son la raíz del error cuadrático medio, el error absoluto medio y el error medio, en las unidades de la propiedad. R² es 1 − SSE/SST, r es el de Pearson y CCC es la concordancia de Lin. RPD es la DE de los valores medidos dividida por el RMSE: buena exactitud desde 2, aceptable por encima de 1.4. La cobertura es la proporción de muestras dentro de su intervalo. La puntuación de intervalo es la amplitud media de los intervalos más una penalización por fallos: cuanto menor, mejor.</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. R² is 1 − SSE/SST, r is Pearson's (* p &lt; 0.05, ** p &lt; 0.01) and CCC is Lin's concordance. RPD is the measured SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their {level:g}% interval.</source>
      <translation>El error es lo medido menos lo predicho. R² es 1 − SSE/SST, r es el de Pearson (* p &lt; 0.05, ** p &lt; 0.01) y CCC es la concordancia de Lin. RPD es la DE medida dividida por el RMSE: buena exactitud desde 2, aceptable por encima de 1.4. La cobertura es la proporción de muestras dentro de su intervalo del {level:g}%.</translation>
    </message>
    <message>
      <source>Errors can be larger far from the samples. The map's report says where.</source>
      <translation>Los errores pueden ser mayores lejos de las muestras. El informe del mapa dice dónde.</translation>
    </message>
    <message>
      <source>Estimates how far, and how strongly, samples resemble their neighbours.</source>
      <translation>Estima hasta qué distancia, y en qué grado, las muestras se parecen a sus vecinas.</translation>
    </message>
    <message>
      <source>European Soil Database (HYPRES), 5 classes</source>
      <translation>Base de Datos Europea de Suelos (HYPRES), 5 clases</translation>
    </message>
    <message>
      <source>Every higher rate is cut to this.</source>
      <translation>Toda dosis mayor se baja a esta.</translation>
    </message>
    <message>
      <source>Every lower rate is raised to this, also a rate of 0.</source>
      <translation>Toda dosis menor se sube a esta, también una dosis de 0.</translation>
    </message>
    <message>
      <source>Every pair. Blue is positive, orange negative, and deeper is stronger.</source>
      <translation>Todos los pares. Azul es positiva, naranja negativa, y más intenso, más fuerte.</translation>
    </message>
    <message>
      <source>Every removed reading keeps its reason, and the report shows the track before and after.</source>
      <translation>Cada lectura eliminada conserva su motivo, y el informe muestra el recorrido antes y después.</translation>
    </message>
    <message>
      <source>Every value of {name} falls in one row of the table, so the rate does not vary. Check FIELD and RATES.</source>
      <translation>Todos los valores de {name} caen en una sola fila de la tabla, así que la dosis no varía. Revise FIELD y RATES.</translation>
    </message>
    <message>
      <source>Everything is learnt again in each fold. With repeats, the table has each score's mean and the report adds its SD. The report also has training scores, variograms, 1:1 plots and small maps side by side.</source>
      <translation>Todo se vuelve a aprender en cada pliegue. Con repeticiones, la tabla da la media de cada métrica y el informe añade su DE. El informe también compara métricas de entrenamiento, variogramas, gráficos 1:1 y mapas pequeños.</translation>
    </message>
    <message>
      <source>Everything learnt from the data was learnt without the held-out samples.</source>
      <translation>Todo lo aprendido de los datos se aprendió sin las muestras reservadas.</translation>
    </message>
    <message>
      <source>Example data</source>
      <translation>Datos de ejemplo</translation>
    </message>
    <message>
      <source>Existing points off the rasters or on nodata: {count:,}. They count only for distances.</source>
      <translation>Puntos existentes fuera de los rásteres o en celdas sin datos: {count}. Solo cuentan para las distancias.</translation>
    </message>
    <message>
      <source>Existing samples</source>
      <translation>Muestras existentes</translation>
    </message>
    <message>
      <source>Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).</source>
      <translation>Sitios existentes omitidos por estar fuera del área o en celdas sin datos: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Expected (ha)</source>
      <translation>Esperada (ha)</translation>
    </message>
    <message>
      <source>Explained</source>
      <translation>Explicada</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>Exponencial</translation>
    </message>
    <message>
      <source>Extrapolation</source>
      <translation>Extrapolación</translation>
    </message>
    <message>
      <source>Extreme learning machine</source>
      <translation>Máquina de aprendizaje extremo</translation>
    </message>
    <message>
      <source>Extreme learning machine + ordinary kriging (ELM-OK)</source>
      <translation>Máquina de aprendizaje extremo + kriging ordinario (ELM-OK)</translation>
    </message>
    <message>
      <source>Extreme learning machine alone (ELM)</source>
      <translation>Máquina de aprendizaje extremo sin kriging (ELM)</translation>
    </message>
    <message>
      <source>Fall in RMSE</source>
      <translation>Reducción del RMSE</translation>
    </message>
    <message>
      <source>Far outside (over 2)</source>
      <translation>Muy fuera (más de 2)</translation>
    </message>
    <message>
      <source>Feature id</source>
      <translation>Id del objeto</translation>
    </message>
    <message>
      <source>Feature ids</source>
      <translation>Id de los objetos</translation>
    </message>
    <message>
      <source>Feature {id} of layer “{layer}” is not a single point.</source>
      <translation>El objeto {id} de la capa «{layer}» no es un punto único.</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pies</translation>
    </message>
    <message>
      <source>Few sites were revisited, so compaction is judged from the median soil masses of the two surveys. If they sampled different kinds of soil, give the same SOIL_MASS for both instead.</source>
      <translation>Se revisitaron pocos sitios, así que la compactación se estima con las medianas de la masa de suelo de los dos muestreos. Si muestrearon suelos distintos, indique el mismo SOIL_MASS para ambos.</translation>
    </message>
    <message>
      <source>Fewer than {count} readings with a value are left on the passes.</source>
      <translation>Quedan menos de {count} lecturas con valor en las pasadas.</translation>
    </message>
    <message>
      <source>Fill them in, or leave those rows out.</source>
      <translation>Complételos u omita esas filas.</translation>
    </message>
    <message>
      <source>Finds how much a property has changed between two surveys, and where, from the samples of both.</source>
      <translation>Determina cuánto y dónde ha cambiado una propiedad entre dos muestreos, a partir de las muestras de ambos.</translation>
    </message>
    <message>
      <source>Finds the mean change between two surveys and where it happened, and also maps each survey.</source>
      <translation>Determina el cambio medio entre dos muestreos y dónde ocurrió, y también mapea cada muestreo.</translation>
    </message>
    <message>
      <source>Finds where a property has changed between two surveys by more than the maps' errors explain.</source>
      <translation>Detecta dónde cambió una propiedad entre dos muestreos más de lo que explican los errores de los mapas.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Fina</translation>
    </message>
    <message>
      <source>Fit a model</source>
      <translation>Ajustar un modelo</translation>
    </message>
    <message>
      <source>Fit a trend</source>
      <translation>Ajustar una tendencia</translation>
    </message>
    <message>
      <source>Fit a variogram</source>
      <translation>Ajustar un variograma</translation>
    </message>
    <message>
      <source>Fit by REML</source>
      <translation>Por REML</translation>
    </message>
    <message>
      <source>Fit it again with the CRS of the samples.</source>
      <translation>Ajústelo de nuevo con el SRC de las muestras.</translation>
    </message>
    <message>
      <source>Fit one for this property.</source>
      <translation>Ajuste uno para esta propiedad.</translation>
    </message>
    <message>
      <source>Fit to the lags</source>
      <translation>Por clases</translation>
    </message>
    <message>
      <source>Fit to the training samples</source>
      <translation>Ajuste a las muestras de entrenamiento</translation>
    </message>
    <message>
      <source>Fits a trend, kriges its residuals and tests their sum, each in a step of its own that you can replace.</source>
      <translation>Ajusta una tendencia, interpola sus residuos por kriging y evalúa la suma, en pasos separados que puede reemplazar.</translation>
    </message>
    <message>
      <source>Fits and validates a model, and saves it without drawing a map.</source>
      <translation>Ajusta y valida un modelo, y lo guarda sin generar un mapa.</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the lags, by least squares.</source>
      <translation>Ajusta las mesetas y los alcances a las clases de distancia, por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the samples themselves.</source>
      <translation>Ajusta las mesetas y los alcances a las propias muestras.</translation>
    </message>
    <message>
      <source>Fitting</source>
      <translation>Ajuste</translation>
    </message>
    <message>
      <source>Fitting {field} to {count} samples…</source>
      <translation>Ajustando {field} con {count} muestras…</translation>
    </message>
    <message>
      <source>Fitting…</source>
      <translation>Ajustando…</translation>
    </message>
    <message>
      <source>Flooding class</source>
      <translation>Clase de inundación</translation>
    </message>
    <message>
      <source>Folder for one file a property</source>
      <translation>Carpeta para un archivo por propiedad</translation>
    </message>
    <message>
      <source>Folder for the example</source>
      <translation>Carpeta para el ejemplo</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Pliegues</translation>
    </message>
    <message>
      <source>For a column of classes, the error is the Brier score, and the report has the ranking alone.</source>
      <translation>Para una columna de clases, el error es el índice de Brier y el informe solo tiene la clasificación por importancia.</translation>
    </message>
    <message>
      <source>For a first survey, use the hypercube with covariates and spatial coverage without. Infill improves a map that you have. Revisit gives a probability sample with weights, for monitoring.</source>
      <translation>Para un primer muestreo, use el hipercubo si hay covariables y la cobertura espacial si no. La densificación mejora un mapa existente. La revisita da una muestra probabilística con pesos, para monitoreo.</translation>
    </message>
    <message>
      <source>For a map of classes, it is the entropy. Left empty, the map's own is looked for in the project and in the map's folder.</source>
      <translation>Para un mapa de clases, es la entropía. Si se deja vacío, se busca la del mapa en el proyecto y en la carpeta del mapa.</translation>
    </message>
    <message>
      <source>For a map of classes: a band for each class, named after it.</source>
      <translation>Para un mapa de clases: una banda por clase, con su nombre.</translation>
    </message>
    <message>
      <source>For a map of organic matter, open “{tool}” in the toolbox and choose:</source>
      <translation>Para un mapa de materia orgánica, abra «{tool}» en la caja de herramientas y elija:</translation>
    </message>
    <message>
      <source>For a model in which the elevation model and the imagery are optional.</source>
      <translation>Para un modelo en el que el modelo de elevación y las imágenes son opcionales.</translation>
    </message>
    <message>
      <source>For a model that should report the selection and carry on.</source>
      <translation>Para un modelo que deba informar de la selección y continuar.</translation>
    </message>
    <message>
      <source>For a property at several depths, such as clay_0_30 and clay_30_60. By default it is the middle of the map.</source>
      <translation>Para una propiedad a varias profundidades, como clay_0_30 y clay_30_60. Por defecto es el centro del mapa.</translation>
    </message>
    <message>
      <source>For a raster of classes, the commonest class.</source>
      <translation>En un ráster de clases, la clase más común.</translation>
    </message>
    <message>
      <source>For a repeat survey: the stocks of the earlier survey</source>
      <translation>Para un muestreo repetido: las reservas del muestreo anterior</translation>
    </message>
    <message>
      <source>For a revisit: a predicted map, or zones.</source>
      <translation>Para una revisita: un mapa de predicción o zonas.</translation>
    </message>
    <message>
      <source>For a single property. By default each property takes the band of its name.</source>
      <translation>Para una sola propiedad. Por defecto, cada propiedad toma la banda de su nombre.</translation>
    </message>
    <message>
      <source>For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval.</source>
      <translation>Para una reserva en t/ha, añade las toneladas de la parte mapeada de cada polígono, con su DE e intervalo.</translation>
    </message>
    <message>
      <source>For classes, only METHOD and SEED set up the model. Its other settings were not used.</source>
      <translation>Para clases, solo METHOD y SEED configuran el modelo. Sus demás ajustes no se usaron.</translation>
    </message>
    <message>
      <source>For classes: a band for each, named after it. In every cell they add up to 1.</source>
      <translation>Para clases: una banda por clase, con su nombre. En cada celda suman 1.</translation>
    </message>
    <message>
      <source>For classes: the entropy, which is 0 where one class is certain and 1 where all are equally likely.</source>
      <translation>Para clases: la entropía, que es 0 donde una clase es segura y 1 donde todas son igual de probables.</translation>
    </message>
    <message>
      <source>For comparison, the plain mean of the differences is {mean} (t interval: {low} to {high}).</source>
      <translation>Como comparación, la media simple de las diferencias es {mean} (intervalo t: {low} a {high}).</translation>
    </message>
    <message>
      <source>For comparison, the plain means of the surveys differ by {mean} (t interval: {low} to {high}).</source>
      <translation>Como comparación, las medias simples de los muestreos difieren en {mean} (intervalo t: {low} a {high}).</translation>
    </message>
    <message>
      <source>For depths that are written without a unit.</source>
      <translation>Para las profundidades escritas sin unidad.</translation>
    </message>
    <message>
      <source>For horizons: the same for all layers of a profile.</source>
      <translation>Para horizontes: el mismo en todas las capas de un perfil.</translation>
    </message>
    <message>
      <source>For pH, 20 gives more lime where the map is unsure, and 80 gives less.</source>
      <translation>Para el pH, 20 da más cal donde el mapa es incierto, y 80 da menos.</translation>
    </message>
    <message>
      <source>For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs.</source>
      <translation>Para rásteres con nombres distintos de los del modelo: ndvi=ndvi_2024, con comas entre los pares.</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, it is a third of the survey's diagonal.</source>
      <translation>Para la figura y los mínimos cuadrados. Si se deja vacío, es un tercio de la diagonal del muestreo.</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, there are 15 lags.</source>
      <translation>Para la figura y los mínimos cuadrados. Si se deja vacío, hay 15 clases.</translation>
    </message>
    <message>
      <source>For the holdout method.</source>
      <translation>Para el método de partición simple.</translation>
    </message>
    <message>
      <source>For the interval of each parcel's mean, give the saved model to “Means and totals over areas”.</source>
      <translation>Para el intervalo de la media de cada parcela, use el modelo guardado en «Medias y totales por área».</translation>
    </message>
    <message>
      <source>For the mean, SD, shape, histogram and correlations, censored values were estimated from a normal or lognormal curve that was fitted to all the samples. These are rough if over half are censored.</source>
      <translation>Para la media, la DE, la forma, el histograma y las correlaciones, los valores censurados se estimaron con una curva normal o lognormal ajustada a todas las muestras. Son aproximados si más de la mitad están censurados.</translation>
    </message>
    <message>
      <source>For the slope. Automatic is feet where the file says so of its heights, and else metres.</source>
      <translation>Para la pendiente. El modo automático usa pies si el archivo lo indica para sus alturas, y si no, metros.</translation>
    </message>
    <message>
      <source>For {field}, give a value from {low:.3g} to {high:.3g}, or leave it empty. Check its units.</source>
      <translation>Para {field}, indique un valor de {low:.3g} a {high:.3g} o déjelo vacío. Revise sus unidades.</translation>
    </message>
    <message>
      <source>For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. The trend does not extrapolate beyond that range.</source>
      <translation>En el {share} de las predicciones de {field}, alguna covariable está fuera del rango de las muestras: {names}. La tendencia no extrapola más allá de ese rango.</translation>
    </message>
    <message>
      <source>Format that column as text and type those depths again, or write them like 10-20 cm.</source>
      <translation>Dé formato de texto a esa columna y vuelva a escribir esas profundidades, o escríbalas como 10-20 cm.</translation>
    </message>
    <message>
      <source>Formula for the rate per hectare</source>
      <translation>Fórmula de la dosis por hectárea</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Encontradas</translation>
    </message>
    <message>
      <source>From 0 to 1.</source>
      <translation>De 0 a 1.</translation>
    </message>
    <message>
      <source>From the correlation matrix. Components are kept until they hold {share} of the variance.</source>
      <translation>A partir de la matriz de correlación. Se conservan componentes hasta reunir el {share} de la varianza.</translation>
    </message>
    <message>
      <source>From the top down, a covariate is dropped if it has |r| of {limit} or more with one already kept. Classes and angles are not filtered. Constant covariates and exact copies are left out beforehand.</source>
      <translation>De arriba abajo, se descarta una covariable si tiene |r| de {limit} o más con otra ya conservada. Las clases y los ángulos no se filtran. Las covariables constantes y las copias exactas se omiten antes.</translation>
    </message>
    <message>
      <source>From the variogram window or “Fit a variogram”. It also sets the transform. If empty, a variogram is fitted.</source>
      <translation>De la ventana del variograma o de «Ajustar un variograma». También fija la transformación. Si se deja vacío, se ajusta un variograma.</translation>
    </message>
    <message>
      <source>From this value</source>
      <translation>Desde este valor</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>Gaussiano</translation>
    </message>
    <message>
      <source>Georeference it, or warp it to a regular grid.</source>
      <translation>Georreferéncielo o reproyéctelo a una cuadrícula regular.</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD or BULK_DENSITY.</source>
      <translation>Indique BULK_DENSITY_FIELD o BULK_DENSITY.</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD, or leave EARLIER and SOIL_MASS empty.</source>
      <translation>Indique BULK_DENSITY_FIELD, o deje vacíos EARLIER y SOIL_MASS.</translation>
    </message>
    <message>
      <source>Give DEM, or both RED and NIR.</source>
      <translation>Indique DEM, o bien RED y NIR.</translation>
    </message>
    <message>
      <source>Give INPUT, INPUT_SD and QUANTILE, or leave the last two empty.</source>
      <translation>Indique INPUT, INPUT_SD y QUANTILE, o deje vacíos los dos últimos.</translation>
    </message>
    <message>
      <source>Give INTERVAL a raster with the lower bound first.</source>
      <translation>Indique en INTERVAL un ráster con el límite inferior primero.</translation>
    </message>
    <message>
      <source>Give MAP a predicted map, or zones.</source>
      <translation>Indique en MAP un mapa de predicción o zonas.</translation>
    </message>
    <message>
      <source>Give MODEL a file saved by “Fit a model”.</source>
      <translation>Indique en MODEL un archivo guardado por «Ajustar un modelo».</translation>
    </message>
    <message>
      <source>Give a CRS such as EPSG:32633.</source>
      <translation>Indique un SRC, como EPSG:32633.</translation>
    </message>
    <message>
      <source>Give a code such as EPSG:32631, or WKT.</source>
      <translation>Indique un código como EPSG:32631, o WKT.</translation>
    </message>
    <message>
      <source>Give a file of points or polygons, such as a GeoPackage.</source>
      <translation>Indique un archivo de puntos o polígonos, como un GeoPackage.</translation>
    </message>
    <message>
      <source>Give a fraction: divide a percentage by 100.</source>
      <translation>Indique una fracción: divida el porcentaje por 100.</translation>
    </message>
    <message>
      <source>Give a larger cell size, in the units of the map's CRS, or a smaller extent.</source>
      <translation>Aumente el tamaño de celda, en las unidades del SRC del mapa, o reduzca la extensión.</translation>
    </message>
    <message>
      <source>Give a larger cell size.</source>
      <translation>Aumente el tamaño de celda.</translation>
    </message>
    <message>
      <source>Give a larger minimum area or cell size.</source>
      <translation>Aumente el área mínima o el tamaño de celda.</translation>
    </message>
    <message>
      <source>Give a longer CUTOFF or a smaller LAG_WIDTH, in metres, or leave them empty.</source>
      <translation>Indique un CUTOFF mayor o un LAG_WIDTH menor, en metros, o déjelos vacíos.</translation>
    </message>
    <message>
      <source>Give a lower limit that is less than the upper limit.</source>
      <translation>Indique un límite inferior menor que el superior.</translation>
    </message>
    <message>
      <source>Give a map, or zones.</source>
      <translation>Indique un mapa o zonas.</translation>
    </message>
    <message>
      <source>Give a mask, covariates, an extent or a model.</source>
      <translation>Indique una máscara, covariables, una extensión o un modelo.</translation>
    </message>
    <message>
      <source>Give a model from hk.fit or hk.load, or the path of a model file.</source>
      <translation>Indique un modelo de hk.fit o hk.load, o la ruta de un archivo de modelo.</translation>
    </message>
    <message>
      <source>Give a number from {least:g} to {most:g}, with a point for decimals.</source>
      <translation>Indique un número de {least:g} a {most:g}, con punto decimal.</translation>
    </message>
    <message>
      <source>Give a number of {least:g} or more, with a point for decimals.</source>
      <translation>Indique un número mayor o igual que {least:g}, con punto decimal.</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g} and at most {most:g}.</source>
      <translation>Indique un número mayor que {least:g} y como máximo {most:g}.</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g}.</source>
      <translation>Indique un número mayor que {least:g}.</translation>
    </message>
    <message>
      <source>Give a number, with a point for decimals.</source>
      <translation>Indique un número, con punto decimal.</translation>
    </message>
    <message>
      <source>Give a raster with a band for every class.</source>
      <translation>Indique un ráster con una banda para cada clase.</translation>
    </message>
    <message>
      <source>Give a row for each place.</source>
      <translation>Indique una fila por lugar.</translation>
    </message>
    <message>
      <source>Give a size above 0, or leave it empty.</source>
      <translation>Indique un tamaño mayor que 0 o déjelo vacío.</translation>
    </message>
    <message>
      <source>Give a standard deviation in the property's units, and leave an unknown one empty.</source>
      <translation>Indique una desviación estándar en las unidades de la propiedad, y deje vacía la que no conozca.</translation>
    </message>
    <message>
      <source>Give a value and a rate in each row, with rising values and decimal points: 0,30,5.5,20,6,0.</source>
      <translation>Indique un valor y una dosis en cada fila, con valores crecientes y punto decimal: 0,30,5.5,20,6,0.</translation>
    </message>
    <message>
      <source>Give a whole number from {least:g} to {most:g}.</source>
      <translation>Indique un número entero de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>Give a whole number of {least:g} or more.</source>
      <translation>Indique un número entero de {least:g} o más.</translation>
    </message>
    <message>
      <source>Give an odd number for RELIEF_WINDOW.</source>
      <translation>Indique un número impar en RELIEF_WINDOW.</translation>
    </message>
    <message>
      <source>Give as INPUT_SD the standard deviation that was made with the map.</source>
      <translation>Indique como INPUT_SD la desviación estándar que se hizo con el mapa.</translation>
    </message>
    <message>
      <source>Give both their CRS.</source>
      <translation>Indique el SRC de ambos.</translation>
    </message>
    <message>
      <source>Give both, or neither.</source>
      <translation>Indique ambos, o ninguno.</translation>
    </message>
    <message>
      <source>Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.</source>
      <translation>Indique la densidad aparente en g/cm³: divida los kg/m³ por 1000 y deje vacíos los valores desconocidos.</translation>
    </message>
    <message>
      <source>Give clay, silt and sand of one depth, in one unit. Add fine and coarse fractions together first.</source>
      <translation>Dé arcilla, limo y arena de una misma profundidad y en una misma unidad. Sume antes las fracciones finas y gruesas.</translation>
    </message>
    <message>
      <source>Give deeper layers too, or leave EARLIER and SOIL_MASS empty for a fixed depth.</source>
      <translation>Incluya también capas más profundas, o deje vacíos EARLIER y SOIL_MASS para una profundidad fija.</translation>
    </message>
    <message>
      <source>Give each band a name of its own, or leave the names empty.</source>
      <translation>Dé a cada banda un nombre propio o deje los nombres vacíos.</translation>
    </message>
    <message>
      <source>Give each depth its own column with “Horizons to standard depths” (hybridkriging:depths), or filter the layer to one depth.</source>
      <translation>Dé a cada profundidad su propia columna con “Horizontes a profundidades estándar” (hybridkriging:depths), o filtre la capa a una profundidad.</translation>
    </message>
    <message>
      <source>Give each its own raster in COVARIATE_MAP.</source>
      <translation>Asigne a cada una su propio ráster en COVARIATE_MAP.</translation>
    </message>
    <message>
      <source>Give each its own, with name=.</source>
      <translation>Dé a cada una el suyo, con name=.</translation>
    </message>
    <message>
      <source>Give each point the label of its area.</source>
      <translation>Dé a cada punto la etiqueta de su área.</translation>
    </message>
    <message>
      <source>Give each sample an SD of 0 or more.</source>
      <translation>Dé a cada muestra una DE de 0 o más.</translation>
    </message>
    <message>
      <source>Give each site an id of its own, in both tables.</source>
      <translation>Dé a cada sitio un id propio, en ambas tablas.</translation>
    </message>
    <message>
      <source>Give each worker more memory or fewer threads, and see their logs.</source>
      <translation>Dé a cada nodo más memoria o menos hilos y consulte sus registros.</translation>
    </message>
    <message>
      <source>Give every sample a fold, or filter those out.</source>
      <translation>Asigne un pliegue a cada muestra o excluya esas con un filtro.</translation>
    </message>
    <message>
      <source>Give from 1 to {limit:,}.</source>
      <translation>Indique de 1 a {limit}.</translation>
    </message>
    <message>
      <source>Give horizons, with their profile id, top and bottom. If every profile was sampled at the same depths, you can give a column for each depth instead.</source>
      <translation>Indique horizontes, con su id de perfil y sus límites superior e inferior. Si todos los perfiles se muestrearon a las mismas profundidades, puede indicar una columna por profundidad.</translation>
    </message>
    <message>
      <source>Give it as an ordinary covariate, or group its values into classes.</source>
      <translation>Indíquela como covariable común o agrupe sus valores en clases.</translation>
    </message>
    <message>
      <source>Give it as hk.Given(...).</source>
      <translation>Indíquelo como hk.Given(...).</translation>
    </message>
    <message>
      <source>Give it as hk.Structure(...).</source>
      <translation>Indíquela como hk.Structure(...).</translation>
    </message>
    <message>
      <source>Give it at least two different values, or leave the fold column empty.</source>
      <translation>Dele al menos dos valores distintos o deje vacía la columna de pliegues.</translation>
    </message>
    <message>
      <source>Give its profile ids as SITE_ID_FIELD. Its columns are: {fields}.</source>
      <translation>Indique sus ids de perfil como SITE_ID_FIELD. Sus columnas son: {fields}.</translation>
    </message>
    <message>
      <source>Give just one.</source>
      <translation>Indique solo uno.</translation>
    </message>
    <message>
      <source>Give longer cells, or fewer parcels.</source>
      <translation>Indique celdas más largas o menos parcelas.</translation>
    </message>
    <message>
      <source>Give more samples.</source>
      <translation>Aporte más muestras.</translation>
    </message>
    <message>
      <source>Give numbers with commas between them, and a point for decimals.</source>
      <translation>Indique números separados por comas, con punto decimal.</translation>
    </message>
    <message>
      <source>Give numbers, with NaN for a missing value.</source>
      <translation>Indique números, con NaN para un valor faltante.</translation>
    </message>
    <message>
      <source>Give one column for all the properties, or one for each in that order.</source>
      <translation>Indique una columna para todas las propiedades, o una para cada una en ese orden.</translation>
    </message>
    <message>
      <source>Give one column for each of ID_FIELD, TOP_FIELD, BOTTOM_FIELD and FIELD.</source>
      <translation>Indique una columna en cada uno de ID_FIELD, TOP_FIELD, BOTTOM_FIELD y FIELD.</translation>
    </message>
    <message>
      <source>Give one for each interval.</source>
      <translation>Indique uno por intervalo.</translation>
    </message>
    <message>
      <source>Give one of RATES and FORMULA, from your own advice.</source>
      <translation>Indique solo uno de RATES y FORMULA, según su propia recomendación.</translation>
    </message>
    <message>
      <source>Give one of ZONES and WIDTH.</source>
      <translation>Indique solo uno de ZONES y WIDTH.</translation>
    </message>
    <message>
      <source>Give one of them a value, or leave it empty to fit it.</source>
      <translation>Dé un valor a uno de ellos o déjelo vacío para ajustarlo.</translation>
    </message>
    <message>
      <source>Give one or more models as they were fitted.</source>
      <translation>Indique uno o más modelos tal como se ajustaron.</translation>
    </message>
    <message>
      <source>Give one property and a raster of one band, or name the bands after the properties.</source>
      <translation>Indique una propiedad y un ráster de una banda, o nombre las bandas como las propiedades.</translation>
    </message>
    <message>
      <source>Give one property, or leave BAND empty.</source>
      <translation>Indique una sola propiedad o deje BAND vacío.</translation>
    </message>
    <message>
      <source>Give one unit for all the properties, or one for each in that order.</source>
      <translation>Indique una unidad para todas las propiedades, o una por propiedad en ese orden.</translation>
    </message>
    <message>
      <source>Give rasters that cover the samples, in the CRS of their coordinates. Or fit it again with a CRS.</source>
      <translation>Indique rásteres que cubran las muestras, en el SRC de sus coordenadas. O ajústelo de nuevo con un SRC.</translation>
    </message>
    <message>
      <source>Give samples from hk.make_samples or hk.read_samples.</source>
      <translation>Use muestras de hk.make_samples o hk.read_samples.</translation>
    </message>
    <message>
      <source>Give some, or set STRATEGY to coverage.</source>
      <translation>Indique algunas o defina STRATEGY como coverage.</translation>
    </message>
    <message>
      <source>Give t/ha for each interval: 30 cm of mineral soil weigh about 4000.</source>
      <translation>Indique t/ha para cada intervalo: 30 cm de suelo mineral pesan unas 4000.</translation>
    </message>
    <message>
      <source>Give that layer as POLYGON_COVARIATE. Pair a column of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>Indique esa capa como POLYGON_COVARIATE. Empareje una columna de otro nombre en COVARIATE_MAP ({name}=…).</translation>
    </message>
    <message>
      <source>Give that raster under COVARIATES, or fit the model again.</source>
      <translation>Indique ese ráster en COVARIATES, o ajuste el modelo de nuevo.</translation>
    </message>
    <message>
      <source>Give the DEPTHS that these columns were made for, or rename the columns.</source>
      <translation>Indique en DEPTHS las profundidades de estas columnas o cámbieles el nombre.</translation>
    </message>
    <message>
      <source>Give the SCALE and OFFSET of the product, such as 0.0000275 and -0.2 for Landsat Collection 2 Level-2, or 0.0001 and 0 for MODIS. A scale stored in the file is already applied. For NDVI alone, leave BLUE empty.</source>
      <translation>Indique SCALE y OFFSET del producto, como 0.0000275 y -0.2 para Landsat Collection 2 Level-2, o 0.0001 y 0 para MODIS. Si el archivo guarda una escala, ya está aplicada. Para obtener solo el NDVI, deje BLUE vacío.</translation>
    </message>
    <message>
      <source>Give the area to map as polygons.</source>
      <translation>Indique el área a mapear como polígonos.</translation>
    </message>
    <message>
      <source>Give the cell size in degrees (0.001 is about 100 m), or a TARGET_CRS in metres.</source>
      <translation>Indique el tamaño de celda en grados (0.001 son unos 100 m) o un TARGET_CRS en metros.</translation>
    </message>
    <message>
      <source>Give the column of times as TIME_FIELD, and with several machines also MACHINE_FIELD. Scattered samples need no cleaning.</source>
      <translation>Indique la columna de tiempos como TIME_FIELD y, con varias máquinas, también MACHINE_FIELD. Las muestras dispersas no necesitan depuración.</translation>
    </message>
    <message>
      <source>Give the columns that the model was fitted on.</source>
      <translation>Indique las columnas con las que se ajustó el modelo.</translation>
    </message>
    <message>
      <source>Give the full path.</source>
      <translation>Indique la ruta completa.</translation>
    </message>
    <message>
      <source>Give the horizons themselves as INPUT, with ID_FIELD, TOP_FIELD and BOTTOM_FIELD. If each interval was really sampled as a whole, set WHOLE_INTERVALS.</source>
      <translation>Indique los propios horizontes como INPUT, con ID_FIELD, TOP_FIELD y BOTTOM_FIELD. Si cada intervalo realmente se muestreó entero, active WHOLE_INTERVALS.</translation>
    </message>
    <message>
      <source>Give the layer a standard CRS in its properties.</source>
      <translation>Asigne a la capa un SRC estándar en sus propiedades.</translation>
    </message>
    <message>
      <source>Give the lower and upper limit in the property's units, or leave them empty.</source>
      <translation>Indique los límites inferior y superior en las unidades de la propiedad o déjelos vacíos.</translation>
    </message>
    <message>
      <source>Give the map of predicted values.</source>
      <translation>Indique el mapa de valores predichos.</translation>
    </message>
    <message>
      <source>Give the nugget, the partial sill of both structures together, and the longer range.</source>
      <translation>Indique la pepita, la meseta parcial de ambas estructuras juntas y el alcance mayor.</translation>
    </message>
    <message>
      <source>Give the output a file of its own.</source>
      <translation>Guarde la salida en un archivo propio.</translation>
    </message>
    <message>
      <source>Give the parcels as MASK.</source>
      <translation>Indique las parcelas como MASK.</translation>
    </message>
    <message>
      <source>Give the prediction as INPUT.</source>
      <translation>Indique la predicción como INPUT.</translation>
    </message>
    <message>
      <source>Give the product's scale, or 1 for bands that are reflectance.</source>
      <translation>Indique la escala del producto, o 1 si las bandas ya son reflectancia.</translation>
    </message>
    <message>
      <source>Give the samples the map's names or codes. Bands of probabilities must be named after their classes.</source>
      <translation>Dé a las muestras los nombres o códigos del mapa. Las bandas de probabilidades deben llevar el nombre de sus clases.</translation>
    </message>
    <message>
      <source>Give the smaller x and y before the larger.</source>
      <translation>Indique la x y la y menores antes que las mayores.</translation>
    </message>
    <message>
      <source>Give the standard deviation that was made together with {key}.</source>
      <translation>Indique la desviación estándar generada junto con {key}.</translation>
    </message>
    <message>
      <source>Give the two maps. Those from this plugin record their own uncertainty. The report has the hectares of loss and gain, and the smallest change that could be detected.</source>
      <translation>Indique los dos mapas. Los de este complemento registran su propia incertidumbre. El informe da las hectáreas de pérdida y de ganancia, y el menor cambio detectable.</translation>
    </message>
    <message>
      <source>Give the “Standard deviation” output of the run that made the map.</source>
      <translation>Indique la salida «Desviación estándar» de la ejecución que generó el mapa.</translation>
    </message>
    <message>
      <source>Give their CRS, such as crs=4326 for GPS positions.</source>
      <translation>Indique su SRC, como crs=4326 para posiciones GPS.</translation>
    </message>
    <message>
      <source>Give this algorithm's output for the earlier survey, with the same DEPTHS and BULK_DENSITY_FIELD.</source>
      <translation>Indique la salida de este algoritmo para el muestreo anterior, con los mismos DEPTHS y BULK_DENSITY_FIELD.</translation>
    </message>
    <message>
      <source>Give true or false for each sample, and one side at most.</source>
      <translation>Indique verdadero o falso para cada muestra, y un lado como máximo.</translation>
    </message>
    <message>
      <source>Give two columns in X_FIELD and Y_FIELD, both by header or both by number, such as 1 and 2. The likeliest header row has: {names}.</source>
      <translation>Indique dos columnas en X_FIELD e Y_FIELD, ambas por encabezado o ambas por número, como 1 y 2. La fila de encabezado más probable tiene: {names}.</translation>
    </message>
    <message>
      <source>Give two or more depths in cm, from the top down, such as 0,30,60,100.</source>
      <translation>Indique dos o más profundidades en cm, de arriba abajo, como 0,30,60,100.</translation>
    </message>
    <message>
      <source>Give zones, or give the parcels and the machine's width for a grid along the direction of work. Each polygon gets its rate from your table or formula. The plugin supplies no agronomic rates.</source>
      <translation>Indique zonas, o las parcelas y el ancho de la máquina para una cuadrícula en la dirección de trabajo. Cada polígono recibe su dosis de su tabla o fórmula. El complemento no proporciona dosis agronómicas.</translation>
    </message>
    <message>
      <source>Gives elevation, slope, aspect and relief.</source>
      <translation>Da elevación, pendiente, orientación y relieve.</translation>
    </message>
    <message>
      <source>Gives the mean of a property in each polygon, with its SD and interval, from a saved model.</source>
      <translation>Da la media de una propiedad en cada polígono, con su DE e intervalo, a partir de un modelo guardado.</translation>
    </message>
    <message>
      <source>Gives the statistics, histograms and correlations of the measured properties and of the covariates.</source>
      <translation>Da las estadísticas, los histogramas y las correlaciones de las propiedades medidas y de las covariables.</translation>
    </message>
    <message>
      <source>Go online, install the grid, or start QGIS with PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>Conéctese a internet, instale la cuadrícula o inicie QGIS con PROJ_NETWORK=OFF para aceptar un cambio menos exacto.</translation>
    </message>
    <message>
      <source>Goes back to the automatic fit.</source>
      <translation>Vuelve al ajuste automático.</translation>
    </message>
    <message>
      <source>Goes on from a variogram file.</source>
      <translation>Continúa a partir de un archivo de variograma.</translation>
    </message>
    <message>
      <source>Grid: CRS</source>
      <translation>Cuadrícula: SRC</translation>
    </message>
    <message>
      <source>Grid: direction of work (degrees)</source>
      <translation>Cuadrícula: dirección de trabajo (grados)</translation>
    </message>
    <message>
      <source>Grid: extent</source>
      <translation>Cuadrícula: extensión</translation>
    </message>
    <message>
      <source>Grid: keep every cell that the mask touches</source>
      <translation>Cuadrícula: conservar todas las celdas que toca la máscara</translation>
    </message>
    <message>
      <source>Grid: length of a cell (m)</source>
      <translation>Cuadrícula: longitud de una celda (m)</translation>
    </message>
    <message>
      <source>Grid: mask raster</source>
      <translation>Cuadrícula: ráster de máscara</translation>
    </message>
    <message>
      <source>Grid: template raster</source>
      <translation>Cuadrícula: ráster de plantilla</translation>
    </message>
    <message>
      <source>Grid: working width of the machine (m)</source>
      <translation>Cuadrícula: ancho de trabajo de la máquina (m)</translation>
    </message>
    <message>
      <source>HELPER_POINT_FIELDS names columns, but there is no layer in HELPER_POINTS.</source>
      <translation>HELPER_POINT_FIELDS nombra columnas, pero no hay capa en HELPER_POINTS.</translation>
    </message>
    <message>
      <source>HTML files</source>
      <translation>Archivos HTML</translation>
    </message>
    <message>
      <source>Hectares of each zone in each parcel</source>
      <translation>Hectáreas de cada zona en cada parcela</translation>
    </message>
    <message>
      <source>Held-out R² of each trend as covariates are added, the most important first, and as they are removed from the full set in the same order. Each fold finds that order on its own training samples, so the curves are not too optimistic; the table gives the usual order. Only the first repeat is used, and its folds are joined into at most five.</source>
      <translation>R² de validación de cada tendencia al añadir covariables, empezando por la más importante, y al quitarlas del conjunto completo en el mismo orden. Cada pliegue obtiene ese orden de sus propias muestras de entrenamiento, así que no puede favorecer las curvas; la tabla da el orden habitual. Solo se usa la primera repetición, y sus pliegues se agrupan en cinco como máximo.</translation>
    </message>
    <message>
      <source>Held-out predictions</source>
      <translation>Predicciones de validación</translation>
    </message>
    <message>
      <source>Held-out predictions, with the 1:1 line. Any beyond the axes are drawn at the edge.</source>
      <translation>Predicciones de validación, con la línea 1:1. Las que exceden los ejes se dibujan en el borde.</translation>
    </message>
    <message>
      <source>Held-out samples are blue, and training samples grey.</source>
      <translation>Las muestras reservadas son azules, y las de entrenamiento, grises.</translation>
    </message>
    <message>
      <source>Held-out scores</source>
      <translation>Métricas de validación</translation>
    </message>
    <message>
      <source>Helper</source>
      <translation>Variable auxiliar</translation>
    </message>
    <message>
      <source>Helpers</source>
      <translation>Variables auxiliares</translation>
    </message>
    <message>
      <source>Helpers need the joint fit, so they cannot be used with two steps or with textbook kriging.</source>
      <translation>Las variables auxiliares necesitan el ajuste conjunto, así que no sirven con dos pasos ni con el kriging clásico.</translation>
    </message>
    <message>
      <source>Helpers: another point layer</source>
      <translation>Variables auxiliares: otra capa de puntos</translation>
    </message>
    <message>
      <source>Helpers: columns of that layer</source>
      <translation>Variables auxiliares: columnas de esa capa</translation>
    </message>
    <message>
      <source>Helpers: other columns of the samples</source>
      <translation>Variables auxiliares: otras columnas de las muestras</translation>
    </message>
    <message>
      <source>Higher means more distinct zones.</source>
      <translation>Cuanto mayor, más diferenciadas las zonas.</translation>
    </message>
    <message>
      <source>Highest at a point</source>
      <translation>Máximo en un punto</translation>
    </message>
    <message>
      <source>Highest cell</source>
      <translation>Celda más alta</translation>
    </message>
    <message>
      <source>Histogram of the residuals</source>
      <translation>Histograma de los residuos</translation>
    </message>
    <message>
      <source>Histogram of {field}</source>
      <translation>Histograma de {field}</translation>
    </message>
    <message>
      <source>Hold out fewer samples at a time.</source>
      <translation>Reserve menos muestras cada vez.</translation>
    </message>
    <message>
      <source>Holdout</source>
      <translation>Partición simple</translation>
    </message>
    <message>
      <source>Horizons</source>
      <translation>Horizontes</translation>
    </message>
    <message>
      <source>Horizons need one column as {key}.</source>
      <translation>Los horizontes necesitan una sola columna en {key}.</translation>
    </message>
    <message>
      <source>Horizons or profiles</source>
      <translation>Horizontes o perfiles</translation>
    </message>
    <message>
      <source>Horizons to standard depths</source>
      <translation>Horizontes a profundidades estándar</translation>
    </message>
    <message>
      <source>How many groups.</source>
      <translation>Cuántos grupos.</translation>
    </message>
    <message>
      <source>How many times the samples are divided again at random.</source>
      <translation>Cuántas veces se reparten de nuevo al azar las muestras.</translation>
    </message>
    <message>
      <source>How many zones?</source>
      <translation>¿Cuántas zonas?</translation>
    </message>
    <message>
      <source>How much land is past the threshold. Quote this.</source>
      <translation>Cuánta tierra pasa el umbral. Cite esta cifra.</translation>
    </message>
    <message>
      <source>How the interval was found</source>
      <translation>Cómo se obtuvo el intervalo</translation>
    </message>
    <message>
      <source>How the surveys were compared</source>
      <translation>Cómo se compararon los muestreos</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Híbrido</translation>
    </message>
    <message>
      <source>Hybrid Kriging models</source>
      <translation>Modelos de Hybrid Kriging</translation>
    </message>
    <message>
      <source>Hybrid kriging, step by step</source>
      <translation>Kriging híbrido, paso a paso</translation>
    </message>
    <message>
      <source>INTERVAL has no bands {field}_lower and {field}_upper. Its bands are {bands}.</source>
      <translation>INTERVAL no tiene las bandas {field}_lower y {field}_upper. Sus bandas son {bands}.</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>Ideal</translation>
    </message>
    <message>
      <source>Ids used at places far apart, where each place became a profile: {count} ({ids}).</source>
      <translation>Id usados en lugares distantes, donde cada lugar pasó a ser un perfil: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Ids written in more than one way, taken as one profile: {count} ({ids}).</source>
      <translation>Ids escritos de más de una forma, tomados como un solo perfil: {count} ({ids}).</translation>
    </message>
    <message>
      <source>If empty, it is the column with the same name as in the horizons.</source>
      <translation>Si se deja vacío, es la columna con el mismo nombre que en los horizontes.</translation>
    </message>
    <message>
      <source>If empty, longitude and latitude are taken as WGS 84, and other coordinates as distances within a plot.</source>
      <translation>Si se deja vacío, la longitud y la latitud se toman como WGS 84, y otras coordenadas como distancias dentro de una parcela.</translation>
    </message>
    <message>
      <source>If it holds several rasters, add one of them as a layer.</source>
      <translation>Si contiene varios rásteres, añada uno de ellos como capa.</translation>
    </message>
    <message>
      <source>If the column holds the names of classes, use “Map soil classes” (hybridkriging:mapclasses).</source>
      <translation>Si la columna contiene nombres de clases, use «Mapear clases de suelo» (hybridkriging:mapclasses).</translation>
    </message>
    <message>
      <source>If the model is right, a lag falls in the band in 95% of surveys like this one.</source>
      <translation>Si el modelo es correcto, una clase de distancia cae en la banda en el 95 % de los muestreos como este.</translation>
    </message>
    <message>
      <source>If the positions are in another table, give that as SITES.</source>
      <translation>Si las posiciones están en otra tabla, indíquela como SITES.</translation>
    </message>
    <message>
      <source>If they are amounts, use “Map a soil property”. Otherwise join them into at most {limit} classes, with several samples in each.</source>
      <translation>Si son cantidades, use «Mapear una propiedad del suelo». Si no, agrúpelos en {limit} clases como máximo, con varias muestras en cada una.</translation>
    </message>
    <message>
      <source>If they are class codes, their average means nothing: use “Map soil classes” (hybridkriging:mapclasses). If they are amounts or ordered scores, say so by giving a unit, such as “score”, in UNITS.</source>
      <translation>Si son códigos de clases, su promedio no significa nada: use «Mapear clases de suelo» (hybridkriging:mapclasses). Si son cantidades o puntuaciones ordenadas, indíquelo dando una unidad, como «puntos», en UNITS.</translation>
    </message>
    <message>
      <source>If they do, set SHORT_PROFILES to 1 (rock). If the soil goes deeper, set it to 2 (omit), or choose shallower DEPTHS. If only some do, mark those in a column and give it as ROCK_FIELD.</source>
      <translation>Si es así, ponga SHORT_PROFILES en 1 (rock). Si el suelo continúa más abajo, póngalo en 2 (omit) o elija DEPTHS menos profundas. Si solo algunos terminan en roca, márquelos en una columna e indíquela como ROCK_FIELD.</translation>
    </message>
    <message>
      <source>If you have no data yet, run “Load the example data” first.</source>
      <translation>Si aún no tiene datos, ejecute antes «Cargar los datos de ejemplo».</translation>
    </message>
    <message>
      <source>If you measured something related at more places, such as EC, give it as a helper (advanced parameters).</source>
      <translation>Si midió algo relacionado en más lugares, como la CE, indíquelo como variable auxiliar (parámetros avanzados).</translation>
    </message>
    <message>
      <source>Imagery: band of blue</source>
      <translation>Imágenes: banda del azul</translation>
    </message>
    <message>
      <source>Imagery: band of near infrared</source>
      <translation>Imágenes: banda del infrarrojo cercano</translation>
    </message>
    <message>
      <source>Imagery: band of red</source>
      <translation>Imágenes: banda del rojo</translation>
    </message>
    <message>
      <source>Imagery: blue</source>
      <translation>Imágenes: azul</translation>
    </message>
    <message>
      <source>Imagery: near infrared</source>
      <translation>Imágenes: infrarrojo cercano</translation>
    </message>
    <message>
      <source>Imagery: red</source>
      <translation>Imágenes: rojo</translation>
    </message>
    <message>
      <source>Import samples from a table</source>
      <translation>Importar muestras de una tabla</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Importancia</translation>
    </message>
    <message>
      <source>Importance is not cause, and covariates that resemble each other share it.</source>
      <translation>La importancia no implica causa, y las covariables parecidas se la reparten.</translation>
    </message>
    <message>
      <source>Importance is not cause. Covariates that resemble each other share it, and kriging can hide it.</source>
      <translation>La importancia no implica causa. Las covariables parecidas se la reparten, y el kriging puede ocultarla.</translation>
    </message>
    <message>
      <source>Importance of the covariates</source>
      <translation>Importancia de las covariables</translation>
    </message>
    <message>
      <source>Importance report</source>
      <translation>Informe de importancia</translation>
    </message>
    <message>
      <source>In SITES, the same id is at places far apart: {ids}.</source>
      <translation>En SITES, el mismo id está en lugares muy separados: {ids}.</translation>
    </message>
    <message>
      <source>In a terminal, run: {command}. Then restart QGIS.</source>
      <translation>En una terminal, ejecute: {command}. Luego reinicie QGIS.</translation>
    </message>
    <message>
      <source>In any unit. By default the distance between readings stands in for the speed.</source>
      <translation>En cualquier unidad. Por defecto, la distancia entre lecturas sustituye a la velocidad.</translation>
    </message>
    <message>
      <source>In cross-validation, a helper's measurements at held-out sites were held out too, unless it was dense.</source>
      <translation>En la validación cruzada también se apartaron las mediciones de una variable auxiliar en los sitios apartados, salvo que fuera densa.</translation>
    </message>
    <message>
      <source>In ground metres, between new points and from them to existing samples.</source>
      <translation>En metros sobre el terreno, entre los puntos nuevos y entre estos y las muestras existentes.</translation>
    </message>
    <message>
      <source>In the OSGeo4W Shell that came with this QGIS, run: {command}. Then restart QGIS.</source>
      <translation>En el OSGeo4W Shell que vino con este QGIS, ejecute: {command}. Luego reinicie QGIS.</translation>
    </message>
    <message>
      <source>In the property's own units.</source>
      <translation>En las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>In the property's units. By default the samples' mean.</source>
      <translation>En las unidades de la propiedad. Por defecto, la media de las muestras.</translation>
    </message>
    <message>
      <source>In the property's units. Lines span one SD between folds, each way.</source>
      <translation>En las unidades de la propiedad. Las líneas abarcan una DE entre pliegues a cada lado.</translation>
    </message>
    <message>
      <source>In the property's units. The report says how many sites would detect a mean change of this size.</source>
      <translation>En las unidades de la propiedad. El informe indica cuántos sitios detectarían un cambio medio de este tamaño.</translation>
    </message>
    <message>
      <source>In the rest of the map, the {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>En el resto del mapa, los intervalos del {level}% se cumplen: el {share} de las muestras no vistas cayó dentro.</translation>
    </message>
    <message>
      <source>In the same unit as the top. For ranges such as 0-20 cm, choose the same column as for the top.</source>
      <translation>En la misma unidad que el límite superior. Para rangos como 0-20 cm, elija la misma columna que para el límite superior.</translation>
    </message>
    <message>
      <source>In the same units. Its grid and CRS may differ.</source>
      <translation>En las mismas unidades. Su cuadrícula y su SRC pueden diferir.</translation>
    </message>
    <message>
      <source>In the units of the map's CRS. By default the finest covariate's, or else a round size.</source>
      <translation>En las unidades del SRC del mapa. Por defecto, el de la covariable más fina o, si no, un tamaño redondo.</translation>
    </message>
    <message>
      <source>In the {level} interval</source>
      <translation>En el intervalo del {level}</translation>
    </message>
    <message>
      <source>In their order, the points do not follow passes.</source>
      <translation>En su orden, los puntos no siguen pasadas.</translation>
    </message>
    <message>
      <source>Inches</source>
      <translation>Pulgadas</translation>
    </message>
    <message>
      <source>Infill</source>
      <translation>Densificación</translation>
    </message>
    <message>
      <source>Infill needs a model.</source>
      <translation>La densificación requiere un modelo.</translation>
    </message>
    <message>
      <source>Infill: where a model is most uncertain</source>
      <translation>Densificación: donde el modelo es más incierto</translation>
    </message>
    <message>
      <source>Inside</source>
      <translation>Dentro</translation>
    </message>
    <message>
      <source>Inside (0.5 to 1)</source>
      <translation>Dentro (0.5 a 1)</translation>
    </message>
    <message>
      <source>Inside (up to 0.5)</source>
      <translation>Dentro (hasta 0.5)</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is better than one mean for each parcel: RMSE {ours} against {flat}.</source>
      <translation>Dentro de las parcelas, el mapa es mejor que una media por parcela: RMSE de {ours} frente a {flat}.</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is little or no better than one mean for each parcel: RMSE {ours} against {flat}. Do not rely on its pattern within a parcel.</source>
      <translation>Dentro de las parcelas, el mapa es poco o nada mejor que una media por parcela: RMSE de {ours} frente a {flat}. No confíe en su patrón dentro de una parcela.</translation>
    </message>
    <message>
      <source>Install GDAL and the hybrid-kriging {version} wheel on the scheduler and workers. Restart them.</source>
      <translation>Instale GDAL y el wheel de hybrid-kriging {version} en el planificador y los nodos de trabajo. Reinícielos.</translation>
    </message>
    <message>
      <source>Install GDAL for Python, or fit on coordinates in a local projection such as UTM.</source>
      <translation>Instale GDAL para Python, o ajuste con coordenadas en una proyección local como UTM.</translation>
    </message>
    <message>
      <source>Install it for the Python that QGIS uses, and keep numpy at {version}. Then restart QGIS.</source>
      <translation>Instálela para el Python que usa QGIS y mantenga numpy en la versión {version}. Luego reinicie QGIS.</translation>
    </message>
    <message>
      <source>Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.</source>
      <translation>Instálela con su gestor de paquetes (Debian y Ubuntu: {command}). Luego reinicie QGIS.</translation>
    </message>
    <message>
      <source>Install the grid, or give all the layers the same CRS. If PROJ is set to download grids, go online, or set PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>Instale la cuadrícula o use el mismo SRC en todas las capas. Si PROJ está configurado para descargar cuadrículas, conéctese a internet, o defina PROJ_NETWORK=OFF para aceptar una transformación menos exacta.</translation>
    </message>
    <message>
      <source>Install the grid, or give the layer a standard CRS.</source>
      <translation>Instale la cuadrícula o asigne a la capa un SRC estándar.</translation>
    </message>
    <message>
      <source>Interval score</source>
      <translation>Puntuación de intervalo</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalos</translation>
    </message>
    <message>
      <source>Intervals assume normal errors with the kriging variance.</source>
      <translation>Los intervalos suponen errores normales con la varianza de kriging.</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and standardised errors of five inner folds.</source>
      <translation>Los intervalos provienen de la varianza del modelo y de los errores estandarizados de cinco pliegues internos.</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and the standardised leave-one-out errors.</source>
      <translation>Los intervalos provienen de la varianza del modelo y de los errores estandarizados al dejar uno fuera.</translation>
    </message>
    <message>
      <source>Intervals: least coverage (%)</source>
      <translation>Intervalos: cobertura mínima (%)</translation>
    </message>
    <message>
      <source>Is the advantage more than chance?</source>
      <translation>¿La ventaja supera el azar?</translation>
    </message>
    <message>
      <source>It also gives the hectares that are past the threshold, with an interval, for the whole map and for each zone. Quote that area: counting the cells of a map gives too much or too little.</source>
      <translation>También da las hectáreas que pasan el umbral, con un intervalo, para todo el mapa y para cada zona. Cite esa superficie: contar las celdas de un mapa da de más o de menos.</translation>
    </message>
    <message>
      <source>It also gives the mean and the total of all the polygons together, with their own interval.</source>
      <translation>También da la media y el total de todos los polígonos juntos, con su propio intervalo.</translation>
    </message>
    <message>
      <source>It does not shape the zones.</source>
      <translation>No influye en las zonas.</translation>
    </message>
    <message>
      <source>It finds the passes, corrects the delay of the readings, and removes turns, the ramps at the ends of passes, overlaps, zeros, spikes and local outliers. Then it levels offsets between passes.</source>
      <translation>Encuentra las pasadas, corrige el retardo de las lecturas y elimina giros, rampas en los extremos de las pasadas, solapes, ceros, picos y valores atípicos locales. Luego nivela los desfases entre pasadas.</translation>
    </message>
    <message>
      <source>It had the nugget {nugget} and two nested structures: {short}, and {long}.</source>
      <translation>Tenía la pepita {nugget} y dos estructuras anidadas: {short}, y {long}.</translation>
    </message>
    <message>
      <source>It has edits or settings that only this QGIS project holds.</source>
      <translation>Tiene ediciones o ajustes que solo están en este proyecto de QGIS.</translation>
    </message>
    <message>
      <source>It is needed for a quantile.</source>
      <translation>Se necesita para un cuantil.</translation>
    </message>
    <message>
      <source>It is not clear which are clay, silt and sand. The model has: {fields}.</source>
      <translation>No está claro cuáles son arcilla, limo y arena. El modelo tiene: {fields}.</translation>
    </message>
    <message>
      <source>It is temporary.</source>
      <translation>Es temporal.</translation>
    </message>
    <message>
      <source>It is the model's mask. Give it under MASK_RASTER, or give MASK.</source>
      <translation>Es la máscara del modelo. Indíquela en MASK_RASTER, o indique MASK.</translation>
    </message>
    <message>
      <source>It is turned so that the maps come out largest.</source>
      <translation>Se orienta de modo que los mapas queden lo más grandes posible.</translation>
    </message>
    <message>
      <source>It reads decimal commas, detection limits and degrees with minutes and seconds, and skips titles, units and totals. The log says what was changed or left out, by line.</source>
      <translation>Lee comas decimales, límites de detección y grados con minutos y segundos, y omite títulos, unidades y totales. El registro indica, por línea, qué se cambió u omitió.</translation>
    </message>
    <message>
      <source>It tells apart machines or days, which are then levelled against each other where their passes meet.</source>
      <translation>Distingue máquinas o días, que luego se nivelan entre sí donde se encuentran sus pasadas.</translation>
    </message>
    <message>
      <source>Its accuracy is not known.</source>
      <translation>Se desconoce su exactitud.</translation>
    </message>
    <message>
      <source>Its bands pair with those of the later map by name.</source>
      <translation>Sus bandas se emparejan por nombre con las del mapa posterior.</translation>
    </message>
    <message>
      <source>Its header, or its number if the table has no header. If empty, usual headers are looked for.</source>
      <translation>Su encabezado, o su número si la tabla no tiene encabezado. Si se deja vacío, se buscan los encabezados habituales.</translation>
    </message>
    <message>
      <source>Its intervals cover the kriged residual alone, so expect them to be too narrow.</source>
      <translation>Sus intervalos cubren solo el residuo interpolado, así que cabe esperar que sean demasiado estrechos.</translation>
    </message>
    <message>
      <source>Its model was {family}, with nugget {nugget}, partial sill {psill} and practical range {range}.</source>
      <translation>Su modelo fue {family}, con efecto pepita {nugget}, meseta parcial {psill} y alcance práctico {range}.</translation>
    </message>
    <message>
      <source>Its stated accuracy is {metres:g} m.</source>
      <translation>Su exactitud declarada es de {metres:g} m.</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>Archivos JSON</translation>
    </message>
    <message>
      <source>Judge by Lilliefors' p, which allows for the mean and SD coming from these samples: under 0.05, the property is not normal. Many studies print the uncorrected p, which accepts normality too easily.</source>
      <translation>Guíese por el valor p de Lilliefors, que considera que la media y la DE provienen de estas muestras: por debajo de 0.05, la propiedad no es normal. Muchos estudios publican el valor p sin corregir, que acepta la normalidad con demasiada facilidad.</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Kappa is 0 for chance and 1 for a perfect map. The Brier score is the squared error of the probabilities, summed over the classes: 0 is perfect, and 2 is the worst.</source>
      <translation>Kappa es 0 para el azar y 1 para un mapa perfecto. El índice de Brier es el error cuadrático de las probabilidades, sumado sobre las clases: 0 es perfecto y 2 es lo peor.</translation>
    </message>
    <message>
      <source>Keep all</source>
      <translation>Conservar todas</translation>
    </message>
    <message>
      <source>Keep all samples</source>
      <translation>Conservar todas las muestras</translation>
    </message>
    <message>
      <source>Keep this draw: trying seeds for a better score makes the weights invalid.</source>
      <translation>Conserve este sorteo: probar semillas en busca de mejor puntuación invalida los pesos.</translation>
    </message>
    <message>
      <source>Keeps the covariates that matter, or condenses them into principal components, as one raster.</source>
      <translation>Conserva las covariables relevantes, o las condensa en componentes principales, en un solo ráster.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Conservada</translation>
    </message>
    <message>
      <source>Kept: {names}.</source>
      <translation>Conservadas: {names}.</translation>
    </message>
    <message>
      <source>Kolmogorov–Smirnov D</source>
      <translation>D de Kolmogorov–Smirnov</translation>
    </message>
    <message>
      <source>Krige</source>
      <translation>Interpolar por kriging</translation>
    </message>
    <message>
      <source>Krige and add them</source>
      <translation>Interpolarlos por kriging y sumarlos</translation>
    </message>
    <message>
      <source>Krige them and add the trend</source>
      <translation>Interpolarlos por kriging y sumar la tendencia</translation>
    </message>
    <message>
      <source>Kriged residual</source>
      <translation>Residuo interpolado</translation>
    </message>
    <message>
      <source>Kriging was done in overlapping subdomains of nearby samples, blended so that the map has no jumps.</source>
      <translation>El kriging se hizo en subdominios superpuestos de muestras cercanas, combinados sin discontinuidades.</translation>
    </message>
    <message>
      <source>Kriging will gain little over the mean. Covariates or closer samples may help.</source>
      <translation>El kriging mejorará poco la media. Pueden ayudar las covariables o muestras más cercanas.</translation>
    </message>
    <message>
      <source>Kurtosis</source>
      <translation>Curtosis</translation>
    </message>
    <message>
      <source>Laboratory variance, from duplicates</source>
      <translation>Varianza de laboratorio, según duplicados</translation>
    </message>
    <message>
      <source>Lag width, cutoff</source>
      <translation>Ancho de clase, límite</translation>
    </message>
    <message>
      <source>Lags</source>
      <translation>Clases de distancia</translation>
    </message>
    <message>
      <source>Landsat Collection 2 Level-2 has -0.2.</source>
      <translation>En Landsat Collection 2 Level-2 es -0.2.</translation>
    </message>
    <message>
      <source>Largest |r| with a property</source>
      <translation>Mayor |r| con una propiedad</translation>
    </message>
    <message>
      <source>Later map</source>
      <translation>Mapa posterior</translation>
    </message>
    <message>
      <source>Later map's report</source>
      <translation>Informe del mapa posterior</translation>
    </message>
    <message>
      <source>Later map's standard deviation</source>
      <translation>Desviación estándar del mapa posterior</translation>
    </message>
    <message>
      <source>Later samples</source>
      <translation>Muestras posteriores</translation>
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation>Columna de latitud o coordenada norte</translation>
    </message>
    <message>
      <source>Layer “{layer}” cannot be split: all its samples are at one place or in one group.</source>
      <translation>No se puede dividir la capa «{layer}»: todas sus muestras están en un mismo lugar o grupo.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has more than the limit of {limit:,} points.</source>
      <translation>La capa «{layer}» supera el límite de {limit} puntos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no CRS, so its hectares take its units for metres.</source>
      <translation>La capa «{layer}» no tiene SRC, así que sus unidades se toman como metros al calcular las hectáreas.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no points.</source>
      <translation>La capa «{layer}» no tiene puntos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no polygons.</source>
      <translation>La capa «{layer}» no tiene polígonos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no rows.</source>
      <translation>La capa «{layer}» no tiene filas.</translation>
    </message>
    <message>
      <source>Layer “{layer}” holds lines or polygons, not points.</source>
      <translation>La capa «{layer}» contiene líneas o polígonos, no puntos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry, and no columns of longitude and latitude.</source>
      <translation>La capa «{layer}» es una tabla sin geometría y sin columnas de longitud y latitud.</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry.</source>
      <translation>La capa «{layer}» es una tabla sin geometría.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, exact copies of a sample of {field}, counted once: {count} (features {ids}).</source>
      <translation>Capa “{layer}”, copias exactas de una muestra de {field}, contadas una vez: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, features with no position, left out: {count} (features {ids}).</source>
      <translation>Capa «{layer}», objetos sin posición, omitidos: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, invalid polygons, repaired for the calculation: {count} (features {ids}).</source>
      <translation>Capa «{layer}», polígonos no válidos, reparados para el cálculo: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points off the rasters or on nodata, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>Capa «{layer}», puntos fuera de los rásteres o en celdas sin datos, omitidos: {count} (objetos {ids}). Puntos perdidos por cada covariable: {costs}.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points too far from the map to help, left out: {count} (features {ids}).</source>
      <translation>Capa «{layer}», puntos omitidos por estar demasiado lejos del mapa para ayudar: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points where a covariate has no polygon or no value, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>Capa «{layer}», puntos donde una covariable no tiene polígono o valor, omitidos: {count} (objetos {ids}). Puntos perdidos por cada covariable: {costs}.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, stray points far from all the others, left out: {count} (features {ids}).</source>
      <translation>Capa «{layer}», puntos aislados lejos de todos los demás, omitidos: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”: the stated errors of {field} have a root mean square of {error}.</source>
      <translation>Capa “{layer}”: los errores declarados de {field} tienen una media cuadrática de {error}.</translation>
    </message>
    <message>
      <source>Layers counted upwards, taken as litter above the surface: {count} (features {ids}).</source>
      <translation>Capas contadas hacia arriba, tomadas como mantillo sobre la superficie: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layers were averaged between the depths {depths} cm, weighted by their thickness in each interval.</source>
      <translation>Las capas se promediaron entre las profundidades {depths} cm, ponderadas por su espesor en cada intervalo.</translation>
    </message>
    <message>
      <source>Layers whose part above depth 0 was left out: {count} (features {ids}).</source>
      <translation>Capas cuya parte por encima de la profundidad 0 se omitió: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layers with an open end, taken as {cm:g} cm thick: {count} (features {ids}).</source>
      <translation>Capas con un extremo abierto, tomadas como de {cm:g} cm de espesor: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Layers with top and bottom swapped, corrected: {count} (features {ids}).</source>
      <translation>Capas con los límites superior e inferior invertidos, corregidas: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Least spacing</source>
      <translation>Separación mínima</translation>
    </message>
    <message>
      <source>Leave it at 0. It affects only the test in each cell, and only where the two surveys have other sites.</source>
      <translation>Déjela en 0. Solo afecta a la prueba en cada celda, y solo si los dos muestreos tienen sitios distintos.</translation>
    </message>
    <message>
      <source>Leave one out</source>
      <translation>Dejar uno fuera</translation>
    </message>
    <message>
      <source>Leave out that property, or the covariates that cover least of the survey.</source>
      <translation>Omita esa propiedad o las covariables que menos cubren el área muestreada.</translation>
    </message>
    <message>
      <source>Leave out the covariates that cover least of the survey.</source>
      <translation>Omita las covariables que menos cubren el área muestreada.</translation>
    </message>
    <message>
      <source>Leave out the rasters with the largest gaps, or check their nodata settings.</source>
      <translation>Omita los rásteres con más vacíos o revise sus valores sin datos.</translation>
    </message>
    <message>
      <source>Leave some out, or merge similar bands.</source>
      <translation>Omita algunas o combine bandas similares.</translation>
    </message>
    <message>
      <source>Leave the other variogram parameters and the transform at their defaults, or give no file.</source>
      <translation>Deje los demás parámetros del variograma y la transformación en sus valores predeterminados, o no indique ningún archivo.</translation>
    </message>
    <message>
      <source>Leave the partial sill and the range empty, or fit one structure.</source>
      <translation>Deje vacíos la meseta parcial y el alcance, o ajuste una sola estructura.</translation>
    </message>
    <message>
      <source>Leave the rest as it is, and press Run. The report is then in Processing &gt; Results Viewer.</source>
      <translation>Deje el resto como está y pulse Ejecutar. El informe estará en Procesos &gt; Visor de resultados.</translation>
    </message>
    <message>
      <source>Leave those rows out, or use their centroids.</source>
      <translation>Omita esas filas o use sus centroides.</translation>
    </message>
    <message>
      <source>Leave those rows out.</source>
      <translation>Omita esas filas.</translation>
    </message>
    <message>
      <source>Leave-one-out cross-validation, with samples at one place left out together.</source>
      <translation>Validación cruzada dejando uno fuera; las muestras de un mismo lugar se excluyen juntas.</translation>
    </message>
    <message>
      <source>Leave-one-out scores</source>
      <translation>Validación dejando uno fuera</translation>
    </message>
    <message>
      <source>Left empty, it is the band that the layer shows.</source>
      <translation>Si se deja vacío, es la banda que muestra la capa.</translation>
    </message>
    <message>
      <source>Left empty, it names the property.</source>
      <translation>Si se deja vacío, nombra la propiedad.</translation>
    </message>
    <message>
      <source>Left out because they are constant at the samples, or repeat another covariate: {names}.</source>
      <translation>Omitidas por ser constantes en las muestras o repetir otra covariable: {names}.</translation>
    </message>
    <message>
      <source>Left out, as only one of the maps has them: {names}.</source>
      <translation>Omitidos por estar solo en uno de los mapas: {names}.</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <translation>Omitidas: {names}.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <source>Level of the interval (%)</source>
      <translation>Nivel del intervalo (%)</translation>
    </message>
    <message>
      <source>Level the passes</source>
      <translation>Nivelar las pasadas</translation>
    </message>
    <message>
      <source>Likeliest class</source>
      <translation>Clase más probable</translation>
    </message>
    <message>
      <source>Likely gross errors in {field} of layer “{layer}”, kept as you asked: {samples}. They are far from all other values, and their neighbours do not support them.</source>
      <translation>Probables errores groseros en {field} de la capa “{layer}”, conservados como pidió: {samples}. Están lejos de todos los demás valores y sus vecinos no los respaldan.</translation>
    </message>
    <message>
      <source>Line {line} has {count} cells, but the header has {width}: “{text}”.</source>
      <translation>La línea {line} tiene {count} celdas, pero el encabezado tiene {width}: «{text}».</translation>
    </message>
    <message>
      <source>Line {line} of {file} cannot be split into cells ({reason}).</source>
      <translation>La línea {line} de {file} no se puede dividir en celdas ({reason}).</translation>
    </message>
    <message>
      <source>Lines span one SD between folds, each way.</source>
      <translation>Las líneas abarcan una desviación estándar entre pliegues, a cada lado.</translation>
    </message>
    <message>
      <source>Load the example data</source>
      <translation>Cargar los datos de ejemplo</translation>
    </message>
    <message>
      <source>Loadings after varimax rotation with Kaiser's normalisation: each covariate's r with each component. At the samples, each component has a mean of 0 and an SD of 1.</source>
      <translation>Cargas tras la rotación varimax con normalización de Kaiser: el r de cada covariable con cada componente. En las muestras, cada componente tiene media 0 y DE 1.</translation>
    </message>
    <message>
      <source>Loadings of the components</source>
      <translation>Cargas de los componentes</translation>
    </message>
    <message>
      <source>Loads a small real survey to try the tools on: 155 topsoil samples and three covariates.</source>
      <translation>Carga un pequeño muestreo real para probar las herramientas: 155 muestras de suelo superficial y tres covariables.</translation>
    </message>
    <message>
      <source>Loads the example survey and maps its organic matter, with the uncertainty and an accuracy report.</source>
      <translation>Carga el muestreo de ejemplo y mapea su materia orgánica, con la incertidumbre y un informe de exactitud.</translation>
    </message>
    <message>
      <source>Loam</source>
      <translation>Franca</translation>
    </message>
    <message>
      <source>Loamy sand</source>
      <translation>Arena franca</translation>
    </message>
    <message>
      <source>Logarithm</source>
      <translation>Logaritmo</translation>
    </message>
    <message>
      <source>Longest distance of the lags (m)</source>
      <translation>Distancia máxima de las clases (m)</translation>
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation>Columna de longitud o coordenada este</translation>
    </message>
    <message>
      <source>Look for where it stops rising quickly.</source>
      <translation>Busque dónde se estabiliza.</translation>
    </message>
    <message>
      <source>Look there for a quotation mark that is not closed, or text after a closing one.</source>
      <translation>Busque allí comillas sin cerrar o texto tras unas comillas de cierre.</translation>
    </message>
    <message>
      <source>Lower COUNT or MIN_SPACING, or give a larger area or more places to choose from.</source>
      <translation>Reduzca COUNT o MIN_SPACING, o indique un área mayor o más lugares entre los que elegir.</translation>
    </message>
    <message>
      <source>Lower bound</source>
      <translation>Límite inferior</translation>
    </message>
    <message>
      <source>Lowest at a point</source>
      <translation>Mínimo en un punto</translation>
    </message>
    <message>
      <source>Lowest cell</source>
      <translation>Celda más baja</translation>
    </message>
    <message>
      <source>MAE</source>
      <translation>MAE</translation>
    </message>
    <message>
      <source>ME</source>
      <translation>ME</translation>
    </message>
    <message>
      <source>MIN_SPACING leaves little room, so it shapes the design more than the strategy does.</source>
      <translation>MIN_SPACING deja poco margen, así que condiciona el diseño más que la estrategia.</translation>
    </message>
    <message>
      <source>Made on {date} with Hybrid Kriging {version}</source>
      <translation>Creado el {date} con Hybrid Kriging {version}</translation>
    </message>
    <message>
      <source>Major axis, clockwise from north</source>
      <translation>Eje mayor, en sentido horario desde el norte</translation>
    </message>
    <message>
      <source>Make a map sheet</source>
      <translation>Crear una hoja de mapa</translation>
    </message>
    <message>
      <source>Make all from one table, with NaN for missing values. Or fit each by itself.</source>
      <translation>Créelas todas de una sola tabla, con NaN en los valores que faltan. O ajuste cada una por separado.</translation>
    </message>
    <message>
      <source>Make fewer at a time, each time with another seed.</source>
      <translation>Genere menos cada vez, con otra semilla en cada ejecución.</translation>
    </message>
    <message>
      <source>Make points from its file with “Import samples from a table” (hybridkriging:importsamples).</source>
      <translation>Cree puntos a partir de su archivo con «Importar muestras de una tabla» (hybridkriging:importsamples).</translation>
    </message>
    <message>
      <source>Make points of them with “Centroids”.</source>
      <translation>Conviértalos en puntos con «Centroides».</translation>
    </message>
    <message>
      <source>Make their maps add up</source>
      <translation>Hacer que sus mapas sumen el total</translation>
    </message>
    <message>
      <source>Makes elevation, slope, aspect, relief, NDVI and EVI on one grid, from an elevation model and imagery.</source>
      <translation>Genera elevación, pendiente, orientación, relieve, NDVI y EVI en una misma cuadrícula, a partir de un modelo de elevación e imágenes.</translation>
    </message>
    <message>
      <source>Manage each parcel as one, or add a raster of yield, conductivity or terrain.</source>
      <translation>Maneje cada parcela como una unidad, o añada un ráster de rendimiento, conductividad o relieve.</translation>
    </message>
    <message>
      <source>Management zones</source>
      <translation>Zonas de manejo</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapear</translation>
    </message>
    <message>
      <source>Map a soil property</source>
      <translation>Mapear una propiedad del suelo</translation>
    </message>
    <message>
      <source>Map all three in one run. If their names differ, list them in PARTS in that order.</source>
      <translation>Mapee los tres en una sola ejecución. Si tienen otros nombres, escríbalos en PARTS en ese orden.</translation>
    </message>
    <message>
      <source>Map by {method}</source>
      <translation>Mapa con {method}</translation>
    </message>
    <message>
      <source>Map clay, silt and sand in one run, and save that model.</source>
      <translation>Mapee arcilla, limo y arena en una sola ejecución y guarde ese modelo.</translation>
    </message>
    <message>
      <source>Map each by itself</source>
      <translation>Mapear cada una por separado</translation>
    </message>
    <message>
      <source>Map of significant loss and gain</source>
      <translation>Mapa de pérdidas y ganancias significativas</translation>
    </message>
    <message>
      <source>Map of the area of applicability</source>
      <translation>Mapa del área de aplicabilidad</translation>
    </message>
    <message>
      <source>Map of the difference</source>
      <translation>Mapa de la diferencia</translation>
    </message>
    <message>
      <source>Map of the folds</source>
      <translation>Mapa de los pliegues</translation>
    </message>
    <message>
      <source>Map of the residuals</source>
      <translation>Mapa de los residuos</translation>
    </message>
    <message>
      <source>Map of the sampling points</source>
      <translation>Mapa de los puntos de muestreo</translation>
    </message>
    <message>
      <source>Map of the zones</source>
      <translation>Mapa de las zonas</translation>
    </message>
    <message>
      <source>Map of {field}</source>
      <translation>Mapa de {field}</translation>
    </message>
    <message>
      <source>Map on exactly this raster's cells. By default the finest covariate's grid is used.</source>
      <translation>Mapea exactamente en las celdas de este ráster. Por defecto se usa la cuadrícula de la covariable más fina.</translation>
    </message>
    <message>
      <source>Map organic matter</source>
      <translation>Mapear la materia orgánica</translation>
    </message>
    <message>
      <source>Map properties of the same names in both surveys, or give rasters of one band each.</source>
      <translation>Mapee propiedades del mismo nombre en ambos muestreos o use rásteres de una sola banda.</translation>
    </message>
    <message>
      <source>Map report</source>
      <translation>Informe del mapa</translation>
    </message>
    <message>
      <source>Map sheet</source>
      <translation>Hoja de mapa</translation>
    </message>
    <message>
      <source>Map sheet: {name}</source>
      <translation>Hoja de mapa: {name}</translation>
    </message>
    <message>
      <source>Map soil classes</source>
      <translation>Mapear clases de suelo</translation>
    </message>
    <message>
      <source>Map the change</source>
      <translation>Mapear el cambio</translation>
    </message>
    <message>
      <source>Map the change between two surveys</source>
      <translation>Mapear el cambio entre dos muestreos</translation>
    </message>
    <message>
      <source>Map the earlier survey</source>
      <translation>Mapear el muestreo anterior</translation>
    </message>
    <message>
      <source>Map the example in one click</source>
      <translation>Mapear el ejemplo con un clic</translation>
    </message>
    <message>
      <source>Map the later survey</source>
      <translation>Mapear el muestreo posterior</translation>
    </message>
    <message>
      <source>Map the summed stock</source>
      <translation>Mapear la reserva sumada</translation>
    </message>
    <message>
      <source>Map the three in one run of “Map a soil property” first, and save the model. It may hold several depths.</source>
      <translation>Mapee antes los tres en una sola ejecución de “Mapear una propiedad del suelo” y guarde el modelo. Puede contener varias profundidades.</translation>
    </message>
    <message>
      <source>Map to stratify on</source>
      <translation>Mapa para estratificar</translation>
    </message>
    <message>
      <source>Map with a saved model</source>
      <translation>Mapear con un modelo guardado</translation>
    </message>
    <message>
      <source>Map with two-step ELM-OK</source>
      <translation>Mapear con ELM-OK en dos pasos</translation>
    </message>
    <message>
      <source>Map with two-step RBF-OK</source>
      <translation>Mapear con RBF-OK en dos pasos</translation>
    </message>
    <message>
      <source>Map: band</source>
      <translation>Mapa: banda</translation>
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation>Mapeado (ha)</translation>
    </message>
    <message>
      <source>Mapping {columns} × {rows} cells…</source>
      <translation>Mapeando {columns} × {rows} celdas…</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <source>Maps a measured property from samples and covariate rasters, with its uncertainty and an accuracy report.</source>
      <translation>Mapea una propiedad medida a partir de muestras y rásteres de covariables, con su incertidumbre y un informe de exactitud.</translation>
    </message>
    <message>
      <source>Maps a whole farm in one run. The parcels share the trend and the variogram, but each may have its own level. The report gives each one's statistics and scores. Polygons with the same name are one parcel.</source>
      <translation>Mapea toda una finca en una sola ejecución. Las parcelas comparten la tendencia y el variograma, pero cada una puede tener su propio nivel. El informe da los estadísticos y las métricas de cada una. Los polígonos con el mismo nombre son una parcela.</translation>
    </message>
    <message>
      <source>Maps from this plugin need none. For other maps, give that of the smooth surface, without the nugget.</source>
      <translation>Los mapas de este complemento no la necesitan. Para otros mapas, indique la de la superficie suave, sin la pepita.</translation>
    </message>
    <message>
      <source>Maps of {count} properties</source>
      <translation>Mapas de {count} propiedades</translation>
    </message>
    <message>
      <source>Maps soil types or other classes from samples and covariates, with the probability of each class.</source>
      <translation>Mapea tipos de suelo u otras clases a partir de muestras y covariables, con la probabilidad de cada clase.</translation>
    </message>
    <message>
      <source>Maps the probability that a property is above or below a threshold, from a saved model.</source>
      <translation>Mapea la probabilidad de que una propiedad esté por encima o por debajo de un umbral, con un modelo guardado.</translation>
    </message>
    <message>
      <source>Maps the texture class and its probability, from a saved model of clay, silt and sand.</source>
      <translation>Mapea la clase textural y su probabilidad, a partir de un modelo guardado de arcilla, limo y arena.</translation>
    </message>
    <message>
      <source>Matérn (smoothness 1.5)</source>
      <translation>Matérn (suavidad 1.5)</translation>
    </message>
    <message>
      <source>Max</source>
      <translation>Máx.</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Maximum rate</source>
      <translation>Dosis máxima</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Mean SD</source>
      <translation>DE media</translation>
    </message>
    <message>
      <source>Mean change</source>
      <translation>Cambio medio</translation>
    </message>
    <message>
      <source>Mean change by zone</source>
      <translation>Cambio medio por zona</translation>
    </message>
    <message>
      <source>Mean change: lower bound</source>
      <translation>Cambio medio: límite inferior</translation>
    </message>
    <message>
      <source>Mean change: upper bound</source>
      <translation>Cambio medio: límite superior</translation>
    </message>
    <message>
      <source>Mean difference</source>
      <translation>Diferencia media</translation>
    </message>
    <message>
      <source>Mean distance (m)</source>
      <translation>Distancia media (m)</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>Error medio</translation>
    </message>
    <message>
      <source>Mean error, measured minus predicted</source>
      <translation>Error medio, medido menos predicho</translation>
    </message>
    <message>
      <source>Mean of all areas</source>
      <translation>Media de todas las áreas</translation>
    </message>
    <message>
      <source>Mean of all areas: lower bound</source>
      <translation>Media de todas las áreas: límite inferior</translation>
    </message>
    <message>
      <source>Mean of all areas: upper bound</source>
      <translation>Media de todas las áreas: límite superior</translation>
    </message>
    <message>
      <source>Mean of the earlier samples</source>
      <translation>Media de las muestras anteriores</translation>
    </message>
    <message>
      <source>Mean of the map</source>
      <translation>Media del mapa</translation>
    </message>
    <message>
      <source>Mean of the samples</source>
      <translation>Media de las muestras</translation>
    </message>
    <message>
      <source>Mean prediction variance</source>
      <translation>Varianza media de predicción</translation>
    </message>
    <message>
      <source>Mean weighted by thickness</source>
      <translation>Media ponderada por espesor</translation>
    </message>
    <message>
      <source>Mean ± SD over the {count} repeats.</source>
      <translation>Media ± DE de las {count} repeticiones.</translation>
    </message>
    <message>
      <source>Means and totals over areas</source>
      <translation>Medias y totales por área</translation>
    </message>
    <message>
      <source>Means by zone</source>
      <translation>Medias por zona</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Medido</translation>
    </message>
    <message>
      <source>Measured against predicted</source>
      <translation>Medido frente a predicho</translation>
    </message>
    <message>
      <source>Measured minus held-out prediction, with a normal curve.</source>
      <translation>Valor medido menos predicción de validación, con una curva normal.</translation>
    </message>
    <message>
      <source>Measured minus the map's value, with a normal curve.</source>
      <translation>Valor medido menos el del mapa, con una curva normal.</translation>
    </message>
    <message>
      <source>Measured minus trend at the training samples, with a normal curve.</source>
      <translation>Valor medido menos tendencia en las muestras de entrenamiento, con una curva normal.</translation>
    </message>
    <message>
      <source>Measured properties</source>
      <translation>Propiedades medidas</translation>
    </message>
    <message>
      <source>Measured property</source>
      <translation>Propiedad medida</translation>
    </message>
    <message>
      <source>Measured {field}</source>
      <translation>Medición de {field}</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Medium fine</source>
      <translation>Media fina</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Method: {value}</source>
      <translation>Método: {value}</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <source>Methods compared for {fields}</source>
      <translation>Métodos comparados para {fields}</translation>
    </message>
    <message>
      <source>Methods to compare</source>
      <translation>Métodos a comparar</translation>
    </message>
    <message>
      <source>Metres</source>
      <translation>Metros</translation>
    </message>
    <message>
      <source>Meuse samples</source>
      <translation>Muestras del Mosa (Meuse)</translation>
    </message>
    <message>
      <source>Millimetres</source>
      <translation>Milímetros</translation>
    </message>
    <message>
      <source>Min</source>
      <translation>Mín.</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Minimum area of a patch (ha)</source>
      <translation>Área mínima de un parche (ha)</translation>
    </message>
    <message>
      <source>Minimum rate</source>
      <translation>Dosis mínima</translation>
    </message>
    <message>
      <source>Minimum spacing (m)</source>
      <translation>Separación mínima (m)</translation>
    </message>
    <message>
      <source>Minor range / major range</source>
      <translation>Alcance menor / alcance mayor</translation>
    </message>
    <message>
      <source>Mismatch with the map's values</source>
      <translation>Discrepancia con los valores del mapa</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model of {field}</source>
      <translation>Modelo de {field}</translation>
    </message>
    <message>
      <source>Model, for infill</source>
      <translation>Modelo, para densificación</translation>
    </message>
    <message>
      <source>Model: fitting</source>
      <translation>Modelo: ajuste</translation>
    </message>
    <message>
      <source>Model: hidden nodes</source>
      <translation>Modelo: nodos ocultos</translation>
    </message>
    <message>
      <source>Model: lower limit</source>
      <translation>Modelo: límite inferior</translation>
    </message>
    <message>
      <source>Model: mean, for simple kriging</source>
      <translation>Modelo: media, para kriging simple</translation>
    </message>
    <message>
      <source>Model: property</source>
      <translation>Modelo: propiedad</translation>
    </message>
    <message>
      <source>Model: selection of covariates</source>
      <translation>Modelo: selección de covariables</translation>
    </message>
    <message>
      <source>Model: transform</source>
      <translation>Modelo: transformación</translation>
    </message>
    <message>
      <source>Model: upper limit</source>
      <translation>Modelo: límite superior</translation>
    </message>
    <message>
      <source>Models of {count} properties</source>
      <translation>Modelos de {count} propiedades</translation>
    </message>
    <message>
      <source>Most often taken for</source>
      <translation>Se confunde más con</translation>
    </message>
    <message>
      <source>Much of the track was removed. Check the reasons before you map it.</source>
      <translation>Se eliminó gran parte del recorrido. Revise los motivos antes de mapearlo.</translation>
    </message>
    <message>
      <source>Multilayer perceptron</source>
      <translation>Perceptrón multicapa</translation>
    </message>
    <message>
      <source>Multilayer perceptron + ordinary kriging (MLP-OK)</source>
      <translation>Perceptrón multicapa + kriging ordinario (MLP-OK)</translation>
    </message>
    <message>
      <source>Multilayer perceptron alone (MLP)</source>
      <translation>Perceptrón multicapa sin kriging (MLP)</translation>
    </message>
    <message>
      <source>Multiple linear regression</source>
      <translation>Regresión lineal múltiple</translation>
    </message>
    <message>
      <source>Multiple linear regression + ordinary kriging (MLR-OK)</source>
      <translation>Regresión lineal múltiple + kriging ordinario (MLR-OK)</translation>
    </message>
    <message>
      <source>Multiple linear regression alone (MLR)</source>
      <translation>Regresión lineal múltiple sin kriging (MLR)</translation>
    </message>
    <message>
      <source>NDVI and EVI need both RED and NIR. Not used: {names}.</source>
      <translation>El NDVI y el EVI requieren RED y NIR. Sin usar: {names}.</translation>
    </message>
    <message>
      <source>Name of the summed column</source>
      <translation>Nombre de la columna de la suma</translation>
    </message>
    <message>
      <source>Name one in SHEET.</source>
      <translation>Indique una en SHEET.</translation>
    </message>
    <message>
      <source>Name or number two different columns.</source>
      <translation>Indique el nombre o el número de dos columnas distintas.</translation>
    </message>
    <message>
      <source>Name the bands so, or give one property and a raster of just its two bounds.</source>
      <translation>Nombre así las bandas, o indique una propiedad y un ráster con solo sus dos límites.</translation>
    </message>
    <message>
      <source>Name two of them in X_FIELD and Y_FIELD.</source>
      <translation>Indique dos de ellas en X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Names of clay, silt and sand</source>
      <translation>Nombres de arcilla, limo y arena</translation>
    </message>
    <message>
      <source>Names of the new columns</source>
      <translation>Nombres de las columnas nuevas</translation>
    </message>
    <message>
      <source>Names of the parcels</source>
      <translation>Nombres de las parcelas</translation>
    </message>
    <message>
      <source>Names or codes, such as soil types, drainage classes, or 0 and 1 for absence and presence.</source>
      <translation>Nombres o códigos, como tipos de suelo, clases de drenaje, o 0 y 1 para ausencia y presencia.</translation>
    </message>
    <message>
      <source>Names or numbers, such as ph,clay. The numbers run on from raster to raster. By default all are used.</source>
      <translation>Nombres o números, como ph,clay. La numeración sigue de un ráster al siguiente. Por defecto se usan todas.</translation>
    </message>
    <message>
      <source>Naming the commonest class everywhere would be right for {share}.</source>
      <translation>Indicar siempre la clase más común acertaría en el {share}.</translation>
    </message>
    <message>
      <source>Near infrared</source>
      <translation>Infrarrojo cercano</translation>
    </message>
    <message>
      <source>Near infrared: band</source>
      <translation>Infrarrojo cercano: banda</translation>
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation>Vecino más próximo</translation>
    </message>
    <message>
      <source>Needed only if several sheets hold coordinates.</source>
      <translation>Solo es necesaria si varias hojas contienen coordenadas.</translation>
    </message>
    <message>
      <source>Needed only if they are not found by name. List them in that order with commas, three for each depth.</source>
      <translation>Solo hace falta si no se reconocen por su nombre. Escríbalos en ese orden, con comas, tres por profundidad.</translation>
    </message>
    <message>
      <source>Needed only where the file has several properties.</source>
      <translation>Solo es necesario si el archivo tiene varias propiedades.</translation>
    </message>
    <message>
      <source>Needed only where the map has several.</source>
      <translation>Solo es necesaria si el mapa tiene varias.</translation>
    </message>
    <message>
      <source>Needed only where the model file has several properties.</source>
      <translation>Solo es necesario si el archivo del modelo tiene varias propiedades.</translation>
    </message>
    <message>
      <source>Needed where the raster has several bands.</source>
      <translation>Necesaria si el ráster tiene varias bandas.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>New points complement them. A revisit chooses among them instead.</source>
      <translation>Los puntos nuevos las complementan. Una revisita, en cambio, elige entre ellas.</translation>
    </message>
    <message>
      <source>New sites, in each survey</source>
      <translation>Sitios nuevos, en cada muestreo</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326).</source>
      <translation>No se indicó SRC, así que la longitud y la latitud se tomaron como WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address} ({reason}).</source>
      <translation>Ningún planificador de Dask responde en {address} ({reason}).</translation>
    </message>
    <message>
      <source>No band of BEFORE ({before}) has the name of a band of AFTER ({after}).</source>
      <translation>Ninguna banda de BEFORE ({before}) se llama como una banda de AFTER ({after}).</translation>
    </message>
    <message>
      <source>No cell has a value in both maps.</source>
      <translation>Ninguna celda tiene valor en ambos mapas.</translation>
    </message>
    <message>
      <source>No cell has both standard deviations.</source>
      <translation>Ninguna celda tiene ambas desviaciones estándar.</translation>
    </message>
    <message>
      <source>No cell in the area has values of all the rasters, so no point fits.</source>
      <translation>Ninguna celda del área tiene valores de todos los rásteres, así que no cabe ningún punto.</translation>
    </message>
    <message>
      <source>No cell within the area has values of all the rasters.</source>
      <translation>Ninguna celda del área tiene valores de todos los rásteres.</translation>
    </message>
    <message>
      <source>No class of {field} ({found}) is on the map ({mapped}).</source>
      <translation>Ninguna clase de {field} ({found}) está en el mapa ({mapped}).</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Sin cambio claro</translation>
    </message>
    <message>
      <source>No column is given for {key}.</source>
      <translation>No se indicó ninguna columna en {key}.</translation>
    </message>
    <message>
      <source>No coordinates were found, so this is a table of horizons without points. Import the table of sites too. Then give this one as INPUT and that one as SITES to hybridkriging:depths. If this table does have coordinates, name them in X_FIELD and Y_FIELD.</source>
      <translation>No se encontraron coordenadas, así que esta es una tabla de horizontes sin puntos. Importe también la tabla de sitios. Luego indique esta como INPUT y aquella como SITES en hybridkriging:depths. Si esta tabla sí tiene coordenadas, indíquelas en X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>No covariate entered at p &lt; {enter}.</source>
      <translation>Ninguna covariable entró con p &lt; {enter}.</translation>
    </message>
    <message>
      <source>No covariate is left, so the trend is a constant and any kriging is ordinary kriging.</source>
      <translation>No queda ninguna covariable, así que la tendencia es constante y todo kriging es kriging ordinario.</translation>
    </message>
    <message>
      <source>No covariate was kept, so there is no raster.</source>
      <translation>No se conservó ninguna covariable, así que no hay ráster.</translation>
    </message>
    <message>
      <source>No delay was applied.</source>
      <translation>No se aplicó retardo.</translation>
    </message>
    <message>
      <source>No delay was found.</source>
      <translation>No se encontró retardo.</translation>
    </message>
    <message>
      <source>No existing site lies in the area and on the map.</source>
      <translation>Ningún sitio existente está dentro del área y en el mapa.</translation>
    </message>
    <message>
      <source>No horizon reaches deeper than {depth:g} cm.</source>
      <translation>Ningún horizonte pasa de {depth:g} cm de profundidad.</translation>
    </message>
    <message>
      <source>No input has a CRS, so distances are in plain map units.</source>
      <translation>Ninguna entrada tiene SRC, así que las distancias están en unidades del mapa.</translation>
    </message>
    <message>
      <source>No method is chosen.</source>
      <translation>No se eligió ningún método.</translation>
    </message>
    <message>
      <source>No method predicts {field} better than the samples' mean.</source>
      <translation>Ningún método predice {field} mejor que la media de las muestras.</translation>
    </message>
    <message>
      <source>No one covariate clearly matters for {field}.</source>
      <translation>Ninguna covariable es claramente importante por sí sola para {field}.</translation>
    </message>
    <message>
      <source>No passes lie side by side, so they could not be compared.</source>
      <translation>No hay pasadas contiguas, así que no se pudieron comparar.</translation>
    </message>
    <message>
      <source>No point belongs to an area.</source>
      <translation>Ningún punto pertenece a un área.</translation>
    </message>
    <message>
      <source>No point of layer “{layer}” has all the covariates. Points lost to each: {costs}.</source>
      <translation>Ningún punto de la capa «{layer}» tiene todas las covariables. Puntos perdidos por cada una: {costs}.</translation>
    </message>
    <message>
      <source>No polygon of the rate map has a value to take its rate from.</source>
      <translation>Ningún polígono del mapa de dosis tiene un valor del que tomar su dosis.</translation>
    </message>
    <message>
      <source>No polygon of “{layer}” ({extent} in {crs}) lies on the map ({bounds} in {map_crs}).</source>
      <translation>Ningún polígono de «{layer}» ({extent} en {crs}) cae en el mapa ({bounds} en {map_crs}).</translation>
    </message>
    <message>
      <source>No prediction of {field} passes {limit:g}, so the probability is the same everywhere.</source>
      <translation>Ninguna predicción de {field} rebasa {limit:g}, así que la probabilidad es igual en todas partes.</translation>
    </message>
    <message>
      <source>No profile covers any of the intervals: “{field}” was measured from {top:g} to {bottom:g} cm.</source>
      <translation>Ningún perfil cubre ninguno de los intervalos: «{field}» se midió de {top:g} a {bottom:g} cm.</translation>
    </message>
    <message>
      <source>No profile id of the horizons ({ids}) is among those of SITES ({sites}).</source>
      <translation>Ningún id de perfil de los horizontes ({ids}) está entre los de SITES ({sites}).</translation>
    </message>
    <message>
      <source>No profile of layer “{layer}” has all that a stock needs at any depth.</source>
      <translation>Ningún perfil de la capa «{layer}» tiene todo lo necesario para calcular la reserva a alguna profundidad.</translation>
    </message>
    <message>
      <source>No profile was sampled in two layers or more, and deep enough to reach the reference soil mass.</source>
      <translation>Ningún perfil se muestreó en dos o más capas y a profundidad suficiente para alcanzar la masa de suelo de referencia.</translation>
    </message>
    <message>
      <source>No raster varies within the area.</source>
      <translation>Ningún ráster varía dentro del área.</translation>
    </message>
    <message>
      <source>No reading was removed.</source>
      <translation>No se eliminó ninguna lectura.</translation>
    </message>
    <message>
      <source>No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.</source>
      <translation>Ninguna fila tiene los encabezados X_FIELD «{x}» e Y_FIELD «{y}».</translation>
    </message>
    <message>
      <source>No row has usual headers for coordinates, such as longitude and latitude or X and Y.</source>
      <translation>Ninguna fila tiene encabezados habituales de coordenadas, como longitud y latitud o X e Y.</translation>
    </message>
    <message>
      <source>No row under the header on line {line} has coordinates.</source>
      <translation>Ninguna fila bajo el encabezado de la línea {line} tiene coordenadas.</translation>
    </message>
    <message>
      <source>No sample has both a value of {field} and all the covariates.</source>
      <translation>Ninguna muestra tiene a la vez un valor de {field} y todas las covariables.</translation>
    </message>
    <message>
      <source>No sample is suspiciously far from its held-out prediction.</source>
      <translation>Ninguna muestra está sospechosamente lejos de su predicción de validación.</translation>
    </message>
    <message>
      <source>No sample lies in a parcel of layer “{layer}”.</source>
      <translation>Ninguna muestra está en una parcela de la capa «{layer}».</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions are better than the mean, or that the intervals are reliable.</source>
      <translation>No se reservaron muestras, así que nada demuestra que las predicciones superen a la media ni que los intervalos se cumplan.</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions beat the commonest class.</source>
      <translation>No se reservaron muestras, así que nada demuestra que las predicciones superen a la clase más común.</translation>
    </message>
    <message>
      <source>No spatial structure found beyond the trend: kriging adds little to it.</source>
      <translation>No se halló estructura espacial más allá de la tendencia: el kriging le aporta poco.</translation>
    </message>
    <message>
      <source>No spatial structure found: the map is close to the mean everywhere.</source>
      <translation>No se halló estructura espacial: el mapa se acerca a la media en todas partes.</translation>
    </message>
    <message>
      <source>No spatial structure found: the map's small peaks and hollows follow single samples.</source>
      <translation>No se encontró estructura espacial: los pequeños picos y hondonadas del mapa siguen a muestras aisladas.</translation>
    </message>
    <message>
      <source>No test point has both a value of {field} and all the covariates.</source>
      <translation>Ningún punto de prueba tiene a la vez un valor de {field} y todas las covariables.</translation>
    </message>
    <message>
      <source>No value</source>
      <translation>Sin valor</translation>
    </message>
    <message>
      <source>Non-calcareous meadow soil</source>
      <translation>Suelo de pradera no calcáreo</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <source>None of the existing points lies on the grid. If some should, check their CRS.</source>
      <translation>Ninguno de los puntos existentes cae en la cuadrícula. Si alguno debería, revise su SRC.</translation>
    </message>
    <message>
      <source>None of the maps has a pattern that can be relied on, so their zones would be chance.</source>
      <translation>Ninguno de los mapas tiene un patrón fiable, así que sus zonas serían fruto del azar.</translation>
    </message>
    <message>
      <source>Normality</source>
      <translation>Normalidad</translation>
    </message>
    <message>
      <source>Northness and eastness</source>
      <translation>Componentes norte y este</translation>
    </message>
    <message>
      <source>Northness and eastness keep 359° next to 1°. Degrees are a plain number, unless given to a model as ANGLES.</source>
      <translation>Las componentes norte y este mantienen 359° junto a 1°. Los grados son un simple número, salvo que se den a un modelo como ANGLES.</translation>
    </message>
    <message>
      <source>Not on the map</source>
      <translation>Fuera del mapa</translation>
    </message>
    <message>
      <source>Not tested: no standard deviation</source>
      <translation>Sin evaluar: falta la desviación estándar</translation>
    </message>
    <message>
      <source>Not used by this kind of validation: {keys}.</source>
      <translation>Sin uso en este tipo de validación: {keys}.</translation>
    </message>
    <message>
      <source>Not used by {methods}: {keys}.</source>
      <translation>Sin uso en {methods}: {keys}.</translation>
    </message>
    <message>
      <source>Not written for a model of amounts: {keys}.</source>
      <translation>No se escribe para un modelo de cantidades: {keys}.</translation>
    </message>
    <message>
      <source>Not written for a model of classes: {keys}. Its uncertainty is in OUTPUT_PROBABILITY.</source>
      <translation>No se escribe para un modelo de clases: {keys}. Su incertidumbre está en OUTPUT_PROBABILITY.</translation>
    </message>
    <message>
      <source>Notes from the run</source>
      <translation>Notas de la ejecución</translation>
    </message>
    <message>
      <source>Nothing above {limit:g} was predicted.</source>
      <translation>No se predijo nada por encima de {limit:g}.</translation>
    </message>
    <message>
      <source>Nothing below {limit:g} was predicted.</source>
      <translation>No se predijo nada por debajo de {limit:g}.</translation>
    </message>
    <message>
      <source>Nothing higher is predicted. By default 100 where the unit, the name or the values show a percentage.</source>
      <translation>No se predice nada más alto. Por defecto, 100 si la unidad, el nombre o los valores indican un porcentaje.</translation>
    </message>
    <message>
      <source>Nothing higher is predicted: 100 for a percentage.</source>
      <translation>No se predice ningún valor mayor: 100 para un porcentaje.</translation>
    </message>
    <message>
      <source>Nothing is extrapolated above or below a profile. Layers are averaged where they overlap, and a missing value is a gap. Litter above depth 0 is left out unless the depths begin above 0.</source>
      <translation>No se extrapola por encima ni por debajo de un perfil. Las capas se promedian donde se superponen, y un valor faltante es un vacío. El mantillo sobre la profundidad 0 se omite, salvo que las profundidades empiecen por encima de 0.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted.</source>
      <translation>No se predice ningún valor menor.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. By default 0 where no sample is negative.</source>
      <translation>No se predice ningún valor menor. Por defecto, 0 si ninguna muestra es negativa.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. Give 0 for a concentration.</source>
      <translation>No se predice ningún valor menor. Indique 0 para una concentración.</translation>
    </message>
    <message>
      <source>Nothing says where to sample.</source>
      <translation>Nada indica dónde muestrear.</translation>
    </message>
    <message>
      <source>Nugget</source>
      <translation>Efecto pepita</translation>
    </message>
    <message>
      <source>Nugget / sill</source>
      <translation>Pepita / meseta</translation>
    </message>
    <message>
      <source>Nugget / total sill</source>
      <translation>Pepita / meseta total</translation>
    </message>
    <message>
      <source>Nugget and sills are in squared units of {subject}. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>El efecto pepita y las mesetas están en unidades de {subject} al cuadrado. La dependencia es fuerte con un efecto pepita de hasta el 25% de la meseta, y débil por encima del 75%.</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Número de puntos</translation>
    </message>
    <message>
      <source>Number of realisations</source>
      <translation>Número de realizaciones</translation>
    </message>
    <message>
      <source>Number of zones</source>
      <translation>Número de zonas</translation>
    </message>
    <message>
      <source>Number of zones (0 for automatic)</source>
      <translation>Número de zonas (0 para automático)</translation>
    </message>
    <message>
      <source>OK follows this run's settings, and its R² is {own}. Plain ordinary kriging always has an exponential variogram and no transform, and its R² is {plain}.</source>
      <translation>OK sigue los ajustes de esta ejecución, y su R² es {own}. El kriging ordinario solo siempre tiene un variograma exponencial y ninguna transformación, y su R² es {plain}.</translation>
    </message>
    <message>
      <source>OK has a variogram fitted by least squares, as in the published studies, and its R² is {own}. Plain ordinary kriging has one fitted by likelihood (REML), and its R² is {plain}. Judge a hybrid against the better of the two.</source>
      <translation>OK tiene un variograma ajustado por mínimos cuadrados, como en los estudios publicados, y su R² es {own}. El kriging ordinario solo lo tiene ajustado por verosimilitud (REML), y su R² es {plain}. Compare un híbrido con el mejor de los dos.</translation>
    </message>
    <message>
      <source>Observed shares against stated probabilities</source>
      <translation>Proporciones observadas frente a probabilidades declaradas</translation>
    </message>
    <message>
      <source>Of each horizon's fine earth.</source>
      <translation>De la tierra fina de cada horizonte.</translation>
    </message>
    <message>
      <source>Of each horizon's volume.</source>
      <translation>Del volumen de cada horizonte.</translation>
    </message>
    <message>
      <source>Of each horizon.</source>
      <translation>De cada horizonte.</translation>
    </message>
    <message>
      <source>Of each method's residuals, in squared units of the transformed property. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>De los residuos de cada método, en unidades al cuadrado de la propiedad transformada. La dependencia es fuerte con un efecto pepita de hasta el 25% de la meseta, y débil por encima del 75%.</translation>
    </message>
    <message>
      <source>Of the fine earth: one column, or for profiles one for each interval.</source>
      <translation>De la tierra fina: una columna o, para perfiles, una por intervalo.</translation>
    </message>
    <message>
      <source>Of the two nested structures, the one with the shorter range is named first.</source>
      <translation>De las dos estructuras anidadas, se nombra primero la de menor alcance.</translation>
    </message>
    <message>
      <source>Omit them for another year, when the samples no longer describe the soil. The uncertainty is then larger.</source>
      <translation>Omítalos para otro año, cuando las muestras ya no describan el suelo. La incertidumbre aumenta en consecuencia.</translation>
    </message>
    <message>
      <source>Omit them: the trend alone</source>
      <translation>Omitirlos: solo la tendencia</translation>
    </message>
    <message>
      <source>On a map, only {shown} of the {count} dots are drawn, chosen at random.</source>
      <translation>En un mapa solo se dibujan {shown} de los {count} puntos, elegidos al azar.</translation>
    </message>
    <message>
      <source>On average, a sample is {samples} from the next, and {held_out} from a training one when held out.</source>
      <translation>En promedio, una muestra está a {samples} de la más cercana, y a {held_out} de una de entrenamiento cuando se reserva.</translation>
    </message>
    <message>
      <source>On the map, they are for a new sample with the median stated error.</source>
      <translation>En el mapa, corresponden a una muestra nueva con la mediana del error declarado.</translation>
    </message>
    <message>
      <source>Once in 10 years</source>
      <translation>Una vez cada 10 años</translation>
    </message>
    <message>
      <source>Once in 2 years</source>
      <translation>Una vez cada 2 años</translation>
    </message>
    <message>
      <source>Once in 50 years</source>
      <translation>Una vez cada 50 años</translation>
    </message>
    <message>
      <source>One</source>
      <translation>Una</translation>
    </message>
    <message>
      <source>One BAND cannot serve several properties.</source>
      <translation>Una sola BAND no sirve para varias propiedades.</translation>
    </message>
    <message>
      <source>One for each interval, or one for all. With neither columns nor numbers, there are no stones.</source>
      <translation>Uno por intervalo o uno para todos. Sin columnas ni números, se supone que no hay piedras.</translation>
    </message>
    <message>
      <source>One for each interval, such as 1.2,1.4,1.5, or one for all.</source>
      <translation>Uno por intervalo, como 1.2,1.4,1.5, o uno para todos.</translation>
    </message>
    <message>
      <source>One for horizons. For profiles, one for each interval, from the top down. In a script, soc stands for soc_0_30, soc_30_60 and so on.</source>
      <translation>Uno para horizontes. Para perfiles, uno por intervalo, de arriba abajo. En un script, soc equivale a soc_0_30, soc_30_60, etc.</translation>
    </message>
    <message>
      <source>One or several columns of measured numbers.</source>
      <translation>Una o varias columnas de números medidos.</translation>
    </message>
    <message>
      <source>One or several columns, such as depths or nutrients. Text columns that hold numbers are accepted.</source>
      <translation>Una o varias columnas, como profundidades o nutrientes. Sirven las columnas de texto que contengan números.</translation>
    </message>
    <message>
      <source>One or several, such as carbon and bulk density.</source>
      <translation>Uno o varios, como carbono y densidad aparente.</translation>
    </message>
    <message>
      <source>One rate for each parcel would do as well.</source>
      <translation>Una sola dosis por parcela serviría igual.</translation>
    </message>
    <message>
      <source>One self-contained HTML page.</source>
      <translation>Una sola página HTML autónoma.</translation>
    </message>
    <message>
      <source>Only one of BEFORE_SD and AFTER_SD is given.</source>
      <translation>Solo se indicó uno de BEFORE_SD y AFTER_SD.</translation>
    </message>
    <message>
      <source>Only one of the samples and the helper has a CRS.</source>
      <translation>Solo uno de los dos, las muestras o la variable auxiliar, tiene SRC.</translation>
    </message>
    <message>
      <source>Only some of its features were used.</source>
      <translation>Solo se usaron algunos de sus objetos.</translation>
    </message>
    <message>
      <source>Only the broad pattern: {fields}.</source>
      <translation>Solo el patrón general: {fields}.</translation>
    </message>
    <message>
      <source>Only the first {count} of {total} parcels are listed.</source>
      <translation>Solo se listan las primeras {count} de {total} parcelas.</translation>
    </message>
    <message>
      <source>Only the first {count} properties are plotted.</source>
      <translation>Solo se grafican las primeras {count} propiedades.</translation>
    </message>
    <message>
      <source>Only the {count} commonest classes are shown.</source>
      <translation>Solo se muestran las {count} clases más comunes.</translation>
    </message>
    <message>
      <source>Only the {limit} parcels with the most samples get a level of their own. The others share one.</source>
      <translation>Solo las {limit} parcelas con más muestras tienen un nivel propio. Las demás comparten uno.</translation>
    </message>
    <message>
      <source>Only {count} of the samples lie on the map with a value of {field}. Scores need {fewest}.</source>
      <translation>Solo {count} de las muestras caen en el mapa y tienen valor de {field}. Las métricas requieren {fewest}.</translation>
    </message>
    <message>
      <source>Opens the algorithm with these samples and this variogram.</source>
      <translation>Abre el algoritmo con estas muestras y este variograma.</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <source>Or a column that says which end on rock</source>
      <translation>O una columna que indica cuáles terminan en roca</translation>
    </message>
    <message>
      <source>Or a reference soil mass (t/ha)</source>
      <translation>O una masa de suelo de referencia (t/ha)</translation>
    </message>
    <message>
      <source>Or bulk density as numbers (g/cm³)</source>
      <translation>O densidad aparente en números (g/cm³)</translation>
    </message>
    <message>
      <source>Or coarse fraction as numbers (0 to 1)</source>
      <translation>O fracción gruesa en números (0 a 1)</translation>
    </message>
    <message>
      <source>Orange cells are outside the area of applicability.</source>
      <translation>Las celdas naranjas están fuera del área de aplicabilidad.</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample, and black dots are existing samples.</source>
      <translation>Los rombos naranjas son los puntos a muestrear, y los puntos negros, las muestras existentes.</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample.</source>
      <translation>Los rombos naranjas son los puntos a muestrear.</translation>
    </message>
    <message>
      <source>Ordinary kriging</source>
      <translation>Kriging ordinario</translation>
    </message>
    <message>
      <source>Ordinary kriging (OK)</source>
      <translation>Kriging ordinario (OK)</translation>
    </message>
    <message>
      <source>Ordinary kriging estimates the mean. Simple kriging takes it as known.</source>
      <translation>El kriging ordinario estima la media. El kriging simple la supone conocida.</translation>
    </message>
    <message>
      <source>Organic carbon, %</source>
      <translation>Carbono orgánico, %</translation>
    </message>
    <message>
      <source>Organic carbon, g/kg</source>
      <translation>Carbono orgánico, g/kg</translation>
    </message>
    <message>
      <source>Organic matter, %</source>
      <translation>Materia orgánica, %</translation>
    </message>
    <message>
      <source>Organic matter, g/kg</source>
      <translation>Materia orgánica, g/kg</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Output: give no raster if nothing is kept</source>
      <translation>Salida: sin ráster si no se conserva nada</translation>
    </message>
    <message>
      <source>Output: give none if there is no input</source>
      <translation>Salida: ninguna si no hay entrada</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>Salidas</translation>
    </message>
    <message>
      <source>Outside (1 to 2)</source>
      <translation>Fuera (1 a 2)</translation>
    </message>
    <message>
      <source>Outside the parcels</source>
      <translation>Fuera de las parcelas</translation>
    </message>
    <message>
      <source>Over all the hectares together, that is {mean} ({low} to {high}).</source>
      <translation>En el total de las hectáreas, eso es {mean} ({low} a {high}).</translation>
    </message>
    <message>
      <source>Overlap with an earlier pass</source>
      <translation>Solape con una pasada anterior</translation>
    </message>
    <message>
      <source>Overlaps, or outside</source>
      <translation>Solapes, o fuera</translation>
    </message>
    <message>
      <source>PARCEL_FIELD is a column of the area to map, which is missing.</source>
      <translation>PARCEL_FIELD es una columna del área a mapear, que falta.</translation>
    </message>
    <message>
      <source>PREDICTION has no single band named {field}. Its bands are {bands}.</source>
      <translation>PREDICTION no tiene una banda única llamada {field}. Sus bandas son {bands}.</translation>
    </message>
    <message>
      <source>PREDICTION is a map of uncertainty. Choose the map of predicted values.</source>
      <translation>PREDICTION es un mapa de incertidumbre. Elija el mapa de valores predichos.</translation>
    </message>
    <message>
      <source>PROFILE_POINT is not on the map, so the depth profile is that of the map's middle.</source>
      <translation>PROFILE_POINT no está en el mapa, así que el perfil es el del centro del mapa.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <source>Pairs of covariates that largely repeat each other, with |r| of {limit} or more: {count}.</source>
      <translation>Pares de covariables muy redundantes, con |r| de {limit} o más: {count}.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parámetros</translation>
    </message>
    <message>
      <source>Parcel</source>
      <translation>Parcela</translation>
    </message>
    <message>
      <source>Parcels</source>
      <translation>Parcelas</translation>
    </message>
    <message>
      <source>Parcels left out, as they have no value anywhere: {names}.</source>
      <translation>Parcelas omitidas por no tener ningún valor: {names}.</translation>
    </message>
    <message>
      <source>Parcels that overlap an earlier parcel, which keeps the shared ground: {names}.</source>
      <translation>Parcelas que se solapan con una anterior, que conserva el terreno común: {names}.</translation>
    </message>
    <message>
      <source>Parcels with no sample that can be used: {names}.</source>
      <translation>Parcelas sin ninguna muestra utilizable: {names}.</translation>
    </message>
    <message>
      <source>Parcels with no zones, as they have no cell with values: {names}.</source>
      <translation>Parcelas sin zonas, por no tener ninguna celda con valores: {names}.</translation>
    </message>
    <message>
      <source>Parcels with samples: {count} of {total}.</source>
      <translation>Parcelas con muestras: {count} de {total}.</translation>
    </message>
    <message>
      <source>Part of the mask has no place in {crs}.</source>
      <translation>Parte de la máscara no tiene ubicación en {crs}.</translation>
    </message>
    <message>
      <source>Partial dependence</source>
      <translation>Dependencia parcial</translation>
    </message>
    <message>
      <source>Partial sill</source>
      <translation>Meseta parcial</translation>
    </message>
    <message>
      <source>Past the threshold (ha)</source>
      <translation>Pasa el umbral (ha)</translation>
    </message>
    <message>
      <source>Past the threshold: lower bound (ha)</source>
      <translation>Pasa el umbral: límite inferior (ha)</translation>
    </message>
    <message>
      <source>Past the threshold: upper bound (ha)</source>
      <translation>Pasa el umbral: límite superior (ha)</translation>
    </message>
    <message>
      <source>Patches</source>
      <translation>Parches</translation>
    </message>
    <message>
      <source>Pearson's r. * p &lt; 0.05, ** p &lt; 0.01, for independent samples: where neighbours are alike, the marks overstate the evidence.</source>
      <translation>r de Pearson. * p &lt; 0.05, ** p &lt; 0.01, para muestras independientes: si las vecinas se parecen, las marcas exageran la evidencia.</translation>
    </message>
    <message>
      <source>Percent of the held-out samples. The last column is what each tail should hold. The interval score at {level:g}% is {score}: the mean width, plus a penalty for each miss.</source>
      <translation>Porcentaje de las muestras reservadas. La última columna es lo que debería contener cada cola. La puntuación de intervalo al {level:g}% es {score}: la amplitud media más una penalización por cada fallo.</translation>
    </message>
    <message>
      <source>Percent, for groups of similar probabilities. Each sample has a probability for every class.</source>
      <translation>Porcentajes, para grupos de probabilidades parecidas. Cada muestra tiene una probabilidad para cada clase.</translation>
    </message>
    <message>
      <source>Places and groups are drawn whole, so {share:.0f}% of the samples are for testing, not {asked:g}%.</source>
      <translation>Los lugares y grupos se extraen enteros, así que el {share:.0f}% de las muestras es para prueba, no el {asked:g}%.</translation>
    </message>
    <message>
      <source>Places considered</source>
      <translation>Lugares considerados</translation>
    </message>
    <message>
      <source>Places whose samples are of different classes: {count}. Each class gets its share of the place.</source>
      <translation>Lugares cuyas muestras son de clases distintas: {count}. Cada clase recibe su parte del lugar.</translation>
    </message>
    <message>
      <source>Plain ordinary kriging</source>
      <translation>Kriging ordinario solo</translation>
    </message>
    <message>
      <source>Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.</source>
      <translation>El kriging ordinario solo da un resultado similar ({rmse}), así que aquí el método no aporta nada más.</translation>
    </message>
    <message>
      <source>Plan where to sample</source>
      <translation>Planificar dónde muestrear</translation>
    </message>
    <message>
      <source>Plot carbon against depth</source>
      <translation>Graficar el carbono según la profundidad</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Points far outside the area of {crs}: {count} ({places}). Check their coordinates.</source>
      <translation>Puntos muy alejados del área de {crs}: {count} ({places}). Revise sus coordenadas.</translation>
    </message>
    <message>
      <source>Polygon covariates</source>
      <translation>Covariables de polígonos</translation>
    </message>
    <message>
      <source>Polygon covariates: columns</source>
      <translation>Covariables de polígonos: columnas</translation>
    </message>
    <message>
      <source>Polygon covariates: columns of amounts</source>
      <translation>Covariables de polígonos: columnas de cantidades</translation>
    </message>
    <message>
      <source>Polygons in WGS 84, with rate, parcel, area_ha, total and value. For a terminal, end the name in .shp.</source>
      <translation>Polígonos en WGS 84, con rate, parcel, area_ha, total y value. Para un monitor, termine el nombre en .shp.</translation>
    </message>
    <message>
      <source>Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and totals are of the rest, whose share is in the column “mapped”.</source>
      <translation>Polígonos parcialmente fuera del mapa, fuera de la máscara o en celdas sin datos: {count} (objetos {ids}). Sus medias y totales corresponden al resto, cuya proporción está en la columna «mapped».</translation>
    </message>
    <message>
      <source>Polygons that are empty or off the map, and have no mean: {count} (features {ids}).</source>
      <translation>Polígonos vacíos o fuera del mapa, sin media: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Polygons that each get one rate, such as those from “Management zones”. Leave it empty for a grid.</source>
      <translation>Polígonos que reciben una dosis cada uno, como los de “Zonas de manejo”. Déjelo vacío para usar una cuadrícula.</translation>
    </message>
    <message>
      <source>Polygons with the same name are one parcel. Each result stays inside one parcel, and carries its name.</source>
      <translation>Los polígonos con el mismo nombre son una parcela. Cada resultado queda dentro de una parcela y lleva su nombre.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels or wetlands, in any CRS. They may overlap.</source>
      <translation>Polígonos, como parcelas o humedales, en cualquier SRC. Pueden superponerse.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own area past the threshold, with an interval.</source>
      <translation>Polígonos, como parcelas, en cualquier SRC. Cada uno recibe su superficie que pasa el umbral, con un intervalo.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own mean change, and the map may step at their borders.</source>
      <translation>Polígonos, como parcelas, en cualquier SRC. Cada uno recibe su propio cambio medio, y el mapa puede dar un salto en sus bordes.</translation>
    </message>
    <message>
      <source>Polygons. Cells outside them are left empty; samples outside them are still used.</source>
      <translation>Polígonos. Las celdas exteriores quedan vacías; las muestras exteriores sí se usan.</translation>
    </message>
    <message>
      <source>Polygons. No point is placed outside them.</source>
      <translation>Polígonos. No se coloca ningún punto fuera de ellos.</translation>
    </message>
    <message>
      <source>Polygons. Readings outside them are removed, and passes are compared only within one polygon.</source>
      <translation>Polígonos. Se eliminan las lecturas que quedan fuera, y las pasadas solo se comparan dentro de un mismo polígono.</translation>
    </message>
    <message>
      <source>Position far from the track</source>
      <translation>Posición lejos del recorrido</translation>
    </message>
    <message>
      <source>Positive downwards. Litter above the surface is negative.</source>
      <translation>Positiva hacia abajo. El mantillo sobre la superficie es negativo.</translation>
    </message>
    <message>
      <source>Practical range</source>
      <translation>Alcance práctico</translation>
    </message>
    <message>
      <source>Practical range (m)</source>
      <translation>Alcance práctico (m)</translation>
    </message>
    <message>
      <source>Predict at points</source>
      <translation>Predecir en puntos</translation>
    </message>
    <message>
      <source>Predict the trend</source>
      <translation>Predecir la tendencia</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Predicho</translation>
    </message>
    <message>
      <source>Predicted {field}</source>
      <translation>Predicción de {field}</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>Predicción</translation>
    </message>
    <message>
      <source>Prediction interval</source>
      <translation>Intervalo de predicción</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>Predicciones</translation>
    </message>
    <message>
      <source>Predictions are acceptable or better for {count} of {total} properties.</source>
      <translation>Las predicciones son aceptables o mejores en {count} de {total} propiedades.</translation>
    </message>
    <message>
      <source>Predictions are smoother than the soil, so they span a narrower range than the measurements.</source>
      <translation>Las predicciones son más suaves que el suelo, por lo que abarcan un rango menor que las mediciones.</translation>
    </message>
    <message>
      <source>Predictions were transformed back to means in the property's units.</source>
      <translation>Las predicciones se retrotransformaron a medias en las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Preparar</translation>
    </message>
    <message>
      <source>Press Run. The log then says what to choose for your first map.</source>
      <translation>Pulse Ejecutar. El registro indicará qué elegir para su primer mapa.</translation>
    </message>
    <message>
      <source>Press Run. The report is then in the Results Viewer. For your own samples, use “Map a soil property”.</source>
      <translation>Pulse Ejecutar. El informe estará en el Visor de resultados. Para sus propias muestras, use «Mapear una propiedad del suelo».</translation>
    </message>
    <message>
      <source>Principal components</source>
      <translation>Componentes principales</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <source>Probability of being</source>
      <translation>Probabilidad de estar</translation>
    </message>
    <message>
      <source>Probability of each class</source>
      <translation>Probabilidad de cada clase</translation>
    </message>
    <message>
      <source>Probability of loss</source>
      <translation>Probabilidad de pérdida</translation>
    </message>
    <message>
      <source>Probability of loss or gain</source>
      <translation>Probabilidad de pérdida o ganancia</translation>
    </message>
    <message>
      <source>Probability of passing a threshold</source>
      <translation>Probabilidad de cruzar un umbral</translation>
    </message>
    <message>
      <source>Probability of the class</source>
      <translation>Probabilidad de la clase</translation>
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation>Exactitud del productor</translation>
    </message>
    <message>
      <source>Producer's accuracy: of the samples found in a class, the share predicted as it. User's accuracy: of the samples predicted as a class, the share found in it.</source>
      <translation>Exactitud del productor: de las muestras encontradas en una clase, la parte predicha como tal. Exactitud del usuario: de las muestras predichas como una clase, la parte encontrada en ella.</translation>
    </message>
    <message>
      <source>Profile id</source>
      <translation>Id del perfil</translation>
    </message>
    <message>
      <source>Profile id in the sites</source>
      <translation>Id del perfil en los sitios</translation>
    </message>
    <message>
      <source>Profile stocks</source>
      <translation>Reservas de los perfiles</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Perfiles</translation>
    </message>
    <message>
      <source>Profiles continued a little to reach an interval's limit: {count} ({ids}).</source>
      <translation>Perfiles prolongados un poco para alcanzar el límite de un intervalo: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles left out, as in a single layer compaction looks like a loss of carbon: {count} ({ids}).</source>
      <translation>Perfiles omitidos porque, con una sola capa, la compactación parece una pérdida de carbono: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles left out, as they have too little soil to reach the reference mass: {count} ({ids}).</source>
      <translation>Perfiles omitidos por tener muy poco suelo para alcanzar la masa de referencia: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles that end above the last depth</source>
      <translation>Perfiles que terminan antes de la última profundidad</translation>
    </message>
    <message>
      <source>Profiles that lack a value at some depth, and so a summed stock: {count} ({ids}).</source>
      <translation>Perfiles sin valor a alguna profundidad y, por tanto, sin reserva sumada: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles whose horizons overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>Perfiles con horizontes solapados o repetidos, que se promediaron allí: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with a bulk density estimated from another depth: {count} ({ids}).</source>
      <translation>Perfiles con una densidad aparente estimada a partir de otra profundidad: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with a gap, filled from the horizons on either side: {count} ({ids}).</source>
      <translation>Perfiles con un hueco, rellenado a partir de los horizontes de ambos lados: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with an empty coarse fraction, taken as no stones: {count} ({ids}).</source>
      <translation>Perfiles con la fracción gruesa vacía, tomada como sin piedras: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with no position in SITES, left out: {count} ({ids}).</source>
      <translation>Perfiles sin posición en SITES, omitidos: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with rows a little apart, placed at their first row: {count} ({ids}).</source>
      <translation>Perfiles con filas algo separadas, ubicados en su primera fila: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles: each interval was sampled as a whole</source>
      <translation>Perfiles: cada intervalo se muestreó entero</translation>
    </message>
    <message>
      <source>Properties such as clay, silt and sand, which add up to a constant at the samples, can do so in every cell.</source>
      <translation>Propiedades como arcilla, limo y arena, que suman una constante en las muestras, pueden hacerlo en cada celda.</translation>
    </message>
    <message>
      <source>Properties that add up</source>
      <translation>Propiedades de suma constante</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>Propiedad</translation>
    </message>
    <message>
      <source>Property in the earlier samples</source>
      <translation>Propiedad en las muestras anteriores</translation>
    </message>
    <message>
      <source>Property in the later samples</source>
      <translation>Propiedad en las muestras posteriores</translation>
    </message>
    <message>
      <source>Put quotes around values that hold the separator, such as decimal commas, or add a header.</source>
      <translation>Ponga entre comillas los valores que contengan el separador, como las comas decimales, o añada un encabezado.</translation>
    </message>
    <message>
      <source>Put the rasters where every worker sees the same files at the same paths, such as a shared drive.</source>
      <translation>Ponga los rásteres donde todos los nodos vean los mismos archivos en las mismas rutas, como una unidad compartida.</translation>
    </message>
    <message>
      <source>Puts a map on one page to print or send, with its uncertainty, a legend, a scale bar and its verdict.</source>
      <translation>Pone un mapa en una página para imprimir o enviar, con su incertidumbre, una leyenda, una barra de escala y su veredicto.</translation>
    </message>
    <message>
      <source>Quote this area with its {level:g}% interval: {low} to {high} ha.</source>
      <translation>Cite esta superficie con su intervalo del {level:g}%: de {low} a {high} ha.</translation>
    </message>
    <message>
      <source>RBF-OK by depth</source>
      <translation>RBF-OK por profundidad</translation>
    </message>
    <message>
      <source>REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does.</source>
      <translation>REML usa las propias muestras y es más exacto. Los mínimos cuadrados siguen las clases de distancia del gráfico, como gstat.</translation>
    </message>
    <message>
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>RMSE in unseen samples: {value:.3g}</source>
      <translation>RMSE en muestras no vistas: {value:.3g}</translation>
    </message>
    <message>
      <source>RMSE of the trend</source>
      <translation>RMSE de la tendencia</translation>
    </message>
    <message>
      <source>RMSE, mean</source>
      <translation>RMSE, media</translation>
    </message>
    <message>
      <source>RMSE, parcel's mean</source>
      <translation>RMSE, media de la parcela</translation>
    </message>
    <message>
      <source>RMSE, plain kriging</source>
      <translation>RMSE, kriging solo</translation>
    </message>
    <message>
      <source>RPD</source>
      <translation>RPD</translation>
    </message>
    <message>
      <source>Radial basis function network</source>
      <translation>Red de funciones de base radial</translation>
    </message>
    <message>
      <source>Radial basis function network + ordinary kriging (RBF-OK)</source>
      <translation>Red de funciones de base radial + kriging ordinario (RBF-OK)</translation>
    </message>
    <message>
      <source>Radial basis function network alone (RBF)</source>
      <translation>Red de funciones de base radial sin kriging (RBF)</translation>
    </message>
    <message>
      <source>Raised to the minimum rate: {raised} ha. Cut to the maximum rate: {cut} ha.</source>
      <translation>Subido a la dosis mínima: {raised} ha. Bajado a la dosis máxima: {cut} ha.</translation>
    </message>
    <message>
      <source>Random designs</source>
      <translation>Diseños aleatorios</translation>
    </message>
    <message>
      <source>Random designs have as many points, in the same area and with the same spacing. Lower is better.</source>
      <translation>Los diseños aleatorios tienen igual número de puntos, área y separación. Cuanto menor, mejor.</translation>
    </message>
    <message>
      <source>Random folds</source>
      <translation>Pliegues aleatorios</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>Bosque aleatorio</translation>
    </message>
    <message>
      <source>Random forest + ordinary kriging (RF-OK)</source>
      <translation>Bosque aleatorio + kriging ordinario (RF-OK)</translation>
    </message>
    <message>
      <source>Random forest alone (RF)</source>
      <translation>Bosque aleatorio sin kriging (RF)</translation>
    </message>
    <message>
      <source>Rank the covariates</source>
      <translation>Ordenar las covariables por importancia</translation>
    </message>
    <message>
      <source>Ranks the covariates by how much worse unseen samples are predicted when each is shuffled.</source>
      <translation>Ordena las covariables según cuánto empeora la predicción de muestras no vistas al permutar cada una.</translation>
    </message>
    <message>
      <source>Rare classes, with their numbers of samples: {classes}. Each keeps its own probability, but may seldom or never be the likeliest. To map them better, sample them more, or join them to related classes.</source>
      <translation>Clases raras, con su número de muestras: {classes}. Cada una conserva su probabilidad, pero puede que rara vez o nunca sea la más probable. Para mapearlas mejor, muestréelas más o únalas a clases afines.</translation>
    </message>
    <message>
      <source>Raster</source>
      <translation>Ráster</translation>
    </message>
    <message>
      <source>Raster to show</source>
      <translation>Ráster que se muestra</translation>
    </message>
    <message>
      <source>Raster “{name}” has cells of {value}, a code for missing data. They were read as nodata.</source>
      <translation>El ráster “{name}” tiene celdas con {value}, un código de datos faltantes. Se leyeron como sin datos.</translation>
    </message>
    <message>
      <source>Raster “{name}” has zeros at its border, far from its other values. If they stand for missing data, set 0 as its nodata value.</source>
      <translation>El ráster “{name}” tiene ceros en su borde, lejos de sus demás valores. Si representan datos faltantes, defina 0 como su valor sin datos.</translation>
    </message>
    <message>
      <source>Rasters</source>
      <translation>Rásteres</translation>
    </message>
    <message>
      <source>Rasters of class codes, such as land use or geology.</source>
      <translation>Rásteres de códigos de clase, como uso del suelo o geología.</translation>
    </message>
    <message>
      <source>Rasters of directions in degrees, such as aspect, so that 359° is next to 1°.</source>
      <translation>Rásteres de direcciones en grados, como la orientación, de modo que 359° quede junto a 1°.</translation>
    </message>
    <message>
      <source>Rasters of numbers, such as terrain, imagery or climate. Every band is used. Grids and CRSs may differ.</source>
      <translation>Rásteres numéricos, como terreno, imágenes o clima. Se usan todas las bandas. Las cuadrículas y los SRC pueden diferir.</translation>
    </message>
    <message>
      <source>Rasters that the rates follow. Each polygon takes their means. Zones can do without, as they have columns.</source>
      <translation>Rásteres que siguen las dosis. Cada polígono toma sus medias. Las zonas no los necesitan, porque tienen columnas.</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>Dosis</translation>
    </message>
    <message>
      <source>Rate map</source>
      <translation>Mapa de dosis</translation>
    </message>
    <message>
      <source>Rate map (prescription)</source>
      <translation>Mapa de dosis (prescripción)</translation>
    </message>
    <message>
      <source>Rate where the map has no value</source>
      <translation>Dosis donde el mapa no tiene valor</translation>
    </message>
    <message>
      <source>Rates are per hectare, in any unit. The total of the product for each parcel is in the same unit.</source>
      <translation>Las dosis son por hectárea, en cualquier unidad. El total del producto de cada parcela está en la misma unidad.</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Razón</translation>
    </message>
    <message>
      <source>Ratio of the measured SD to the RMSE</source>
      <translation>Razón entre la DE medida y el RMSE</translation>
    </message>
    <message>
      <source>Raw track</source>
      <translation>Recorrido sin depurar</translation>
    </message>
    <message>
      <source>Reading of the map</source>
      <translation>Lectura del mapa</translation>
    </message>
    <message>
      <source>Readings kept</source>
      <translation>Lecturas conservadas</translation>
    </message>
    <message>
      <source>Readings removed</source>
      <translation>Lecturas eliminadas</translation>
    </message>
    <message>
      <source>Realisations</source>
      <translation>Realizaciones</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Reclassify them to numbers under 16 million, or give that raster to the next step directly.</source>
      <translation>Reclasifíquelos a números menores de 16 millones o pase ese ráster directamente al paso siguiente.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <source>Red brick soil</source>
      <translation>Suelo rojo arcilloso (red brick)</translation>
    </message>
    <message>
      <source>Red rings mark the gross errors that the verdict names.</source>
      <translation>Los anillos rojos marcan los errores groseros que nombra el veredicto.</translation>
    </message>
    <message>
      <source>Red was predicted too low, blue too high. Areas of one colour show a pattern that the model missed.</source>
      <translation>El rojo se subestimó y el azul se sobrestimó. Las manchas de un color son patrones que el modelo no captó.</translation>
    </message>
    <message>
      <source>Red: band</source>
      <translation>Rojo: banda</translation>
    </message>
    <message>
      <source>Reflectance is the band's value × scale + offset. Landsat Collection 2 Level-2 has 0.0000275.</source>
      <translation>La reflectancia es el valor de la banda × escala + desplazamiento. En Landsat Collection 2 Level-2 es 0.0000275.</translation>
    </message>
    <message>
      <source>Reflectance: offset</source>
      <translation>Reflectancia: desplazamiento</translation>
    </message>
    <message>
      <source>Reflectance: scale</source>
      <translation>Reflectancia: escala</translation>
    </message>
    <message>
      <source>Related properties that were measured at more places, such as a cheap test or a shallower depth. They are cokriged if that lowers the errors. Rows with a helper alone count too.</source>
      <translation>Propiedades relacionadas que se midieron en más lugares, como un análisis barato o una profundidad menor. Se usan por cokriging si eso reduce los errores. También cuentan las filas que solo tienen la variable auxiliar.</translation>
    </message>
    <message>
      <source>Reliability of the probabilities</source>
      <translation>Fiabilidad de las probabilidades</translation>
    </message>
    <message>
      <source>Reliable intervals follow the dashed lines. Too few samples inside means that they are too narrow.</source>
      <translation>Los intervalos que se cumplen siguen las líneas discontinuas. Si hay muy pocas muestras dentro, son demasiado estrechos.</translation>
    </message>
    <message>
      <source>Reliable probabilities follow the dashed line. By chance, a dot leaves its pale bar once in twenty.</source>
      <translation>Las probabilidades fiables siguen la línea discontinua. Por azar, un punto sale de su barra clara una vez de cada veinte.</translation>
    </message>
    <message>
      <source>Relief is the range of elevation in a square with this odd number of the output's cells on a side.</source>
      <translation>El relieve es el rango de elevación en un cuadrado con este número impar de celdas de salida por lado.</translation>
    </message>
    <message>
      <source>Remove its layers from the project and close it in other programs, or choose another name.</source>
      <translation>Quite sus capas del proyecto y ciérrelo en otros programas, o elija otro nombre.</translation>
    </message>
    <message>
      <source>Removed readings</source>
      <translation>Lecturas eliminadas</translation>
    </message>
    <message>
      <source>Removes steps, specks and necks, and ends the zones at the edge of the area. Otherwise they follow the cells.</source>
      <translation>Elimina escalones, motas y estrechamientos, y termina las zonas en el borde del área. Si no, siguen las celdas.</translation>
    </message>
    <message>
      <source>Removes the faulty readings of a yield monitor, or of an EC or gamma survey, before you map them.</source>
      <translation>Elimina las lecturas erróneas de un monitor de rendimiento, o de un levantamiento de CE o gamma, antes de mapearlas.</translation>
    </message>
    <message>
      <source>Rename one of them.</source>
      <translation>Cambie el nombre de una de ellas.</translation>
    </message>
    <message>
      <source>Repeatability: random seed</source>
      <translation>Repetibilidad: semilla aleatoria</translation>
    </message>
    <message>
      <source>Replace O with W for west, or with E for east.</source>
      <translation>Sustituya O por W para el oeste, o por E para el este.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Report the selection</source>
      <translation>Informar de la selección</translation>
    </message>
    <message>
      <source>Report: change to detect</source>
      <translation>Informe: cambio a detectar</translation>
    </message>
    <message>
      <source>Report: further trends to add covariates to</source>
      <translation>Informe: otras tendencias a las que añadir covariables</translation>
    </message>
    <message>
      <source>Report: place of the depth profile</source>
      <translation>Informe: lugar del perfil en profundidad</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Restablecer</translation>
    </message>
    <message>
      <source>Residual of {field}</source>
      <translation>Residuo de {field}</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>Residuos</translation>
    </message>
    <message>
      <source>Residuals from a trend raster cannot be transformed.</source>
      <translation>Los residuos de un ráster de tendencia no se pueden transformar.</translation>
    </message>
    <message>
      <source>Restricted maximum likelihood (REML)</source>
      <translation>Máxima verosimilitud restringida (REML)</translation>
    </message>
    <message>
      <source>Revisit: random within strata of a map</source>
      <translation>Revisita: al azar dentro de los estratos de un mapa</translation>
    </message>
    <message>
      <source>Revisited profiles, which take their own earlier soil mass: {count} of {total}.</source>
      <translation>Perfiles revisitados, que toman su propia masa de suelo anterior: {count} de {total}.</translation>
    </message>
    <message>
      <source>Revisited sites</source>
      <translation>Sitios revisitados</translation>
    </message>
    <message>
      <source>Revisited sites: {both}. Sites of the earlier survey alone: {earlier}, and of the later: {later}.</source>
      <translation>Sitios revisitados: {both}. Sitios solo del muestreo anterior: {earlier}, y solo del posterior: {later}.</translation>
    </message>
    <message>
      <source>Right class</source>
      <translation>Clase correcta</translation>
    </message>
    <message>
      <source>Right class in unseen samples: {value:.0%}</source>
      <translation>Clase correcta en muestras no vistas: {value:.0%}</translation>
    </message>
    <message>
      <source>Rise</source>
      <translation>Aumento</translation>
    </message>
    <message>
      <source>Rise in Brier score when shuffled</source>
      <translation>Aumento del índice de Brier al barajar</translation>
    </message>
    <message>
      <source>Rise in RMSE when shuffled</source>
      <translation>Aumento del RMSE al permutar</translation>
    </message>
    <message>
      <source>Room was found for only {found:,} of the {count:,} points, at least {spacing:g} m apart.</source>
      <translation>Solo se halló espacio para {found} de los {count} puntos, separados al menos {spacing:g} m.</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>Raíz del error cuadrático medio</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, set aside as gross errors: {rows}. outliers='keep' keeps them.</source>
      <translation>Filas muy alejadas de todas las demás, apartadas como errores gruesos: {rows}. outliers='keep' las conserva.</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, which shape only the map around them: {rows}.</source>
      <translation>Filas muy alejadas de todas las demás, que solo influyen en el mapa a su alrededor: {rows}.</translation>
    </message>
    <message>
      <source>Rows left out because they have no position: {count} ({places}).</source>
      <translation>Filas omitidas por falta de posición: {count} ({places}).</translation>
    </message>
    <message>
      <source>Rows of the helper {field}, set aside as gross errors: {rows}.</source>
      <translation>Filas de la variable auxiliar {field} apartadas como errores groseros: {rows}.</translation>
    </message>
    <message>
      <source>Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”.</source>
      <translation>Filas de totales, unidades o notas, o sin posición, omitidas: {count} (líneas {ids}). La primera: «{text}».</translation>
    </message>
    <message>
      <source>Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).</source>
      <translation>Filas más cortas que el encabezado, cuyas últimas columnas quedan vacías: {count} (líneas {ids}).</translation>
    </message>
    <message>
      <source>Rows that repeat another exactly, counted once: {count}.</source>
      <translation>Filas que repiten otra exactamente, contadas una vez: {count}.</translation>
    </message>
    <message>
      <source>Rows that took the position of their profile, by column “{name}”: {count} (lines {ids}).</source>
      <translation>Filas que tomaron la posición de su perfil, según la columna «{name}»: {count} (líneas {ids}).</translation>
    </message>
    <message>
      <source>Rows with a missing depth or no thickness, left out: {count} (features {ids}).</source>
      <translation>Filas sin alguna profundidad o sin espesor, omitidas: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Rows with no position, which took that of their profile: {count}.</source>
      <translation>Filas sin posición, que tomaron la de su perfil: {count}.</translation>
    </message>
    <message>
      <source>Rows with no profile id, left out: {count} (features {ids}).</source>
      <translation>Filas sin id de perfil, omitidas: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Run again with validation before you rely on them.</source>
      <translation>Ejecute de nuevo con validación antes de confiar en ellas.</translation>
    </message>
    <message>
      <source>Run that property on its own, or leave the limits empty.</source>
      <translation>Ejecute esa propiedad por separado, o deje los límites vacíos.</translation>
    </message>
    <message>
      <source>Run the properties one at a time, or leave it empty.</source>
      <translation>Procese las propiedades de una en una o déjelo vacío.</translation>
    </message>
    <message>
      <source>Runs the published ELM-OK study on your samples: description, selection, map, comparison and importance.</source>
      <translation>Aplica a sus muestras el estudio publicado de ELM-OK: descripción, selección, mapa, comparación e importancia.</translation>
    </message>
    <message>
      <source>Runs the published RBF-OK study on a column for each depth: description, filter, maps, scores, importance.</source>
      <translation>Aplica el estudio publicado de RBF-OK a una columna por profundidad: descripción, filtro, mapas, métricas e importancia.</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>R² against the number of covariates</source>
      <translation>R² frente al número de covariables</translation>
    </message>
    <message>
      <source>R² in unseen samples: {value:.2f}</source>
      <translation>R² en muestras no vistas: {value:.2f}</translation>
    </message>
    <message>
      <source>R² of the trend</source>
      <translation>R² de la tendencia</translation>
    </message>
    <message>
      <source>R² with only these</source>
      <translation>R² solo con estas</translation>
    </message>
    <message>
      <source>R² without</source>
      <translation>R² sin ellas</translation>
    </message>
    <message>
      <source>R², fit to training data</source>
      <translation>R², ajuste al entrenamiento</translation>
    </message>
    <message>
      <source>R², held out</source>
      <translation>R² de validación</translation>
    </message>
    <message>
      <source>SCALE is 0.</source>
      <translation>SCALE es 0.</translation>
    </message>
    <message>
      <source>SCHEDULER is not the address of a Dask scheduler.</source>
      <translation>SCHEDULER no es la dirección de un planificador de Dask.</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>DE</translation>
    </message>
    <message>
      <source>SD of the surface, before the new points</source>
      <translation>DE de la superficie, antes de los puntos nuevos</translation>
    </message>
    <message>
      <source>SITES has no column “{field}”.</source>
      <translation>SITES no tiene la columna «{field}».</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>Muestras</translation>
    </message>
    <message>
      <source>Samples are alike up to about {range} apart.</source>
      <translation>Las muestras se parecen hasta una distancia aproximada de {range}.</translation>
    </message>
    <message>
      <source>Samples at one place stay together, and so do those of one group. Groups that share a place go together.</source>
      <translation>Las muestras de un mismo lugar quedan juntas, igual que las de un mismo grupo. Los grupos que comparten lugar van juntos.</translation>
    </message>
    <message>
      <source>Samples at or beyond a limit are seldom missed, so they raise the share inside.</source>
      <translation>Las muestras en un límite o más allá rara vez quedan fuera, así que elevan la proporción dentro.</translation>
    </message>
    <message>
      <source>Samples at {count} places cannot fill {folds} folds.</source>
      <translation>Las muestras de {count} lugares no alcanzan para {folds} pliegues.</translation>
    </message>
    <message>
      <source>Samples far from all the others, which the map leaves out: {count}. One is at {x:.8g}, {y:.8g}.</source>
      <translation>Muestras alejadas de todas las demás, que quedan fuera del mapa: {count}. Una está en {x:.8g}, {y:.8g}.</translation>
    </message>
    <message>
      <source>Samples far from their held-out prediction: {count}. None was removed: they may be real. Check their values, units and coordinates.</source>
      <translation>Muestras lejos de su predicción de validación: {count}. No se eliminó ninguna: pueden ser reales. Revise sus valores, unidades y coordenadas.</translation>
    </message>
    <message>
      <source>Samples in no parcel, which are used with a level of their own: {count} (features {ids}).</source>
      <translation>Muestras fuera de toda parcela, que se usan con un nivel propio: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>Samples marked by fold. Several folds share each mark.</source>
      <translation>Muestras marcadas por pliegue. Varios pliegues comparten cada marca.</translation>
    </message>
    <message>
      <source>Samples of one colour and shape were held out together.</source>
      <translation>Las muestras del mismo color y forma se reservaron juntas.</translation>
    </message>
    <message>
      <source>Samples of {field}</source>
      <translation>Muestras de {field}</translation>
    </message>
    <message>
      <source>Samples of {field} beyond the limits: {count} of {total}. Check that the limits are in the property's units.</source>
      <translation>Muestras de {field} fuera de los límites: {count} de {total}. Compruebe que los límites están en las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>Samples with the same value are held out together. It overrides the method.</source>
      <translation>Las muestras con el mismo valor se reservan juntas. Prevalece sobre el método.</translation>
    </message>
    <message>
      <source>Samples: column of measurement errors</source>
      <translation>Muestras: columna de errores de medición</translation>
    </message>
    <message>
      <source>Samples: distance of a revisit (m)</source>
      <translation>Muestras: distancia de una revisita (m)</translation>
    </message>
    <message>
      <source>Samples: gross errors</source>
      <translation>Muestras: errores groseros</translation>
    </message>
    <message>
      <source>Samples: {value}</source>
      <translation>Muestras: {value}</translation>
    </message>
    <message>
      <source>Sampling design</source>
      <translation>Diseño de muestreo</translation>
    </message>
    <message>
      <source>Sampling points</source>
      <translation>Puntos de muestreo</translation>
    </message>
    <message>
      <source>Sand</source>
      <translation>Arena</translation>
    </message>
    <message>
      <source>Sand (%)</source>
      <translation>Arena (%)</translation>
    </message>
    <message>
      <source>Sandy clay</source>
      <translation>Arcillo arenosa</translation>
    </message>
    <message>
      <source>Sandy clay loam</source>
      <translation>Franco arcillo arenosa</translation>
    </message>
    <message>
      <source>Sandy loam</source>
      <translation>Franco arenosa</translation>
    </message>
    <message>
      <source>Save and map each model by itself.</source>
      <translation>Guarde y cartografíe cada modelo por separado.</translation>
    </message>
    <message>
      <source>Save as CSV</source>
      <translation>Guardar como CSV</translation>
    </message>
    <message>
      <source>Save as SVG</source>
      <translation>Guardar como SVG</translation>
    </message>
    <message>
      <source>Save it with Export &gt; Save As, and use that.</source>
      <translation>Guárdela con Exportar &gt; Guardar como, y use la copia.</translation>
    </message>
    <message>
      <source>Save just the rows and columns of the samples as a new CSV file.</source>
      <translation>Guarde solo las filas y columnas de las muestras en un nuevo archivo CSV.</translation>
    </message>
    <message>
      <source>Save the part that you need with Export &gt; Save As, and use that.</source>
      <translation>Guarde la parte que necesite con Exportar &gt; Guardar como, y use esa.</translation>
    </message>
    <message>
      <source>Save the table as UTF-8, or set its encoding in the layer's properties.</source>
      <translation>Guarde la tabla como UTF-8, o indique su codificación en las propiedades de la capa.</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>Guardado como {path}.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>Scale (gstat's range)</source>
      <translation>Escala («range» de gstat)</translation>
    </message>
    <message>
      <source>Scatter plot of measured against predicted {field}</source>
      <translation>Diagrama de dispersión de {field}: medido frente a predicho</translation>
    </message>
    <message>
      <source>Scatter plot of residuals against predictions</source>
      <translation>Diagrama de dispersión de residuos frente a predicciones</translation>
    </message>
    <message>
      <source>Score on the test samples</source>
      <translation>Evaluar con las muestras de prueba</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <source>Scores a prediction raster from any tool, and its intervals, against measured samples.</source>
      <translation>Evalúa un ráster de predicción de cualquier herramienta, y sus intervalos, con muestras medidas.</translation>
    </message>
    <message>
      <source>Scores are of held-out samples. Coverage is the share of them inside their interval.</source>
      <translation>Las métricas son de muestras reservadas. La cobertura es la proporción de ellas dentro de su intervalo.</translation>
    </message>
    <message>
      <source>Scores are the mean ± SD of {count} repeats.</source>
      <translation>Las métricas son la media ± DE de {count} repeticiones.</translation>
    </message>
    <message>
      <source>Scores from the samples that made the selection are too optimistic. Select on training samples and test on others, or set the selection in “Map a soil property”, which repeats it in each fold.</source>
      <translation>Las métricas de las muestras usadas en la selección son optimistas. Seleccione con muestras de entrenamiento y pruebe con otras, o defina la selección en «Mapear una propiedad del suelo», que la repite en cada pliegue.</translation>
    </message>
    <message>
      <source>Scores of each parcel's held-out samples, beside the RMSE of giving them the mean of its other samples. With few samples in a parcel, they vary much by chance.</source>
      <translation>Métricas de las muestras reservadas de cada parcela, junto al RMSE de asignarles la media de sus demás muestras. Con pocas muestras en una parcela, varían mucho por azar.</translation>
    </message>
    <message>
      <source>Scores of the methods</source>
      <translation>Métricas de los métodos</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Segundos</translation>
    </message>
    <message>
      <source>Seconds, or dates with times. It is needed only if the points are not in recorded order.</source>
      <translation>Segundos, o fechas con hora. Solo hace falta si los puntos no están en el orden de registro.</translation>
    </message>
    <message>
      <source>See in its log that the scheduler still runs, with the same Python and Dask as here.</source>
      <translation>Compruebe en su registro que el planificador sigue activo, con el mismo Python y Dask que aquí.</translation>
    </message>
    <message>
      <source>Select covariates</source>
      <translation>Seleccionar covariables</translation>
    </message>
    <message>
      <source>Selected covariates</source>
      <translation>Covariables seleccionadas</translation>
    </message>
    <message>
      <source>Selected on the map: features {ids}.</source>
      <translation>Seleccionados en el mapa: objetos {ids}.</translation>
    </message>
    <message>
      <source>Selected: {names}</source>
      <translation>Seleccionadas: {names}</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Selección</translation>
    </message>
    <message>
      <source>Selection of covariates: {selection}.</source>
      <translation>Selección de covariables: {selection}.</translation>
    </message>
    <message>
      <source>Selection report</source>
      <translation>Informe de selección</translation>
    </message>
    <message>
      <source>Semivariance</source>
      <translation>Semivarianza</translation>
    </message>
    <message>
      <source>Semivariance against distance in four directions</source>
      <translation>Semivarianza frente a la distancia en cuatro direcciones</translation>
    </message>
    <message>
      <source>Semivariance against distance, with the model's curve</source>
      <translation>Semivarianza frente a la distancia, con la curva del modelo</translation>
    </message>
    <message>
      <source>Semivariance of the residuals of {subject}</source>
      <translation>Semivarianza de los residuos de {subject}</translation>
    </message>
    <message>
      <source>Semivariance of {subject}</source>
      <translation>Semivarianza de {subject}</translation>
    </message>
    <message>
      <source>Semivariance of {subject}, in ({unit})²</source>
      <translation>Semivarianza de {subject}, en ({unit})²</translation>
    </message>
    <message>
      <source>Separation to the east (m)</source>
      <translation>Separación hacia el este (m)</translation>
    </message>
    <message>
      <source>Separation to the north (m)</source>
      <translation>Separación hacia el norte (m)</translation>
    </message>
    <message>
      <source>Set CRS to the one that they were recorded in, such as their UTM zone.</source>
      <translation>Indique en CRS el sistema en que se registraron, como su zona UTM.</translation>
    </message>
    <message>
      <source>Set ENCODING to the file's own, such as cp1252, UTF-16 or GB18030, or save it as CSV UTF-8.</source>
      <translation>Indique en ENCODING la codificación del archivo, como cp1252, UTF-16 o GB18030, o guárdelo como CSV UTF-8.</translation>
    </message>
    <message>
      <source>Set aside as gross errors in the helper {field} of layer “{layer}”: {samples}.</source>
      <translation>Apartados como errores groseros en la variable auxiliar {field} de la capa «{layer}»: {samples}.</translation>
    </message>
    <message>
      <source>Set aside as gross errors in {field} of layer “{layer}”: {samples}. They are far from all other values, and their neighbours do not support them. Correct them, or set OUTLIERS to keep if they are real.</source>
      <translation>Apartados como errores groseros en {field} de la capa “{layer}”: {samples}. Están lejos de todos los demás valores y sus vecinos no los respaldan. Corríjalos, o ponga OUTLIERS en keep si son reales.</translation>
    </message>
    <message>
      <source>Set gross errors aside, and name them</source>
      <translation>Apartar los errores gruesos e indicarlos</translation>
    </message>
    <message>
      <source>Set its CRS in the layer's properties.</source>
      <translation>Defina su SRC en las propiedades de la capa.</translation>
    </message>
    <message>
      <source>Set the CRS of both, or of neither.</source>
      <translation>Defina el SRC de ambos o de ninguno.</translation>
    </message>
    <message>
      <source>Set the layer's CRS to EPSG:4326, without reprojecting. For local plot coordinates, set no CRS.</source>
      <translation>Asigne a la capa el SRC EPSG:4326, sin reproyectar. Para coordenadas locales de parcela, no asigne ningún SRC.</translation>
    </message>
    <message>
      <source>Set the transform to automatic or none.</source>
      <translation>Elija «Automático» (auto) o «Ninguno» (none) como transformación.</translation>
    </message>
    <message>
      <source>Set the transform to none.</source>
      <translation>Elija «Ninguno» (none) como transformación.</translation>
    </message>
    <message>
      <source>Set {key} to one of: {bands}.</source>
      <translation>Indique en {key} una de estas: {bands}.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Several bands of probabilities have the same name.</source>
      <translation>Varias bandas de probabilidades tienen el mismo nombre.</translation>
    </message>
    <message>
      <source>Several columns may hold the coordinates: {names}.</source>
      <translation>Varias columnas podrían contener las coordenadas: {names}.</translation>
    </message>
    <message>
      <source>Several properties have the same name.</source>
      <translation>Varias propiedades tienen el mismo nombre.</translation>
    </message>
    <message>
      <source>Several sheets may hold the samples: {names}.</source>
      <translation>Varias hojas pueden contener las muestras: {names}.</translation>
    </message>
    <message>
      <source>Several workers at {address} died on the same tile.</source>
      <translation>Varios nodos de trabajo en {address} fallaron en la misma tesela.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Share for testing (%)</source>
      <translation>Proporción para prueba (%)</translation>
    </message>
    <message>
      <source>Share of samples inside their interval</source>
      <translation>Proporción de muestras dentro de su intervalo</translation>
    </message>
    <message>
      <source>Share of samples surplus to their stratum</source>
      <translation>Proporción de muestras sobrantes en su estrato</translation>
    </message>
    <message>
      <source>Share of samples whose class was predicted rightly</source>
      <translation>Proporción de muestras cuya clase se predijo bien</translation>
    </message>
    <message>
      <source>Share of the samples (%)</source>
      <translation>Muestras (%)</translation>
    </message>
    <message>
      <source>Share of the variance explained</source>
      <translation>Proporción de la varianza explicada</translation>
    </message>
    <message>
      <source>Share that came true (%)</source>
      <translation>Proporción que se cumplió (%)</translation>
    </message>
    <message>
      <source>Share them among several runs.</source>
      <translation>Repártalos en varias ejecuciones.</translation>
    </message>
    <message>
      <source>Share within it (%)</source>
      <translation>Proporción acumulada (%)</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Hoja</translation>
    </message>
    <message>
      <source>Sheet: {name}.</source>
      <translation>Hoja: {name}.</translation>
    </message>
    <message>
      <source>Short structure</source>
      <translation>Estructura corta</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Mostrar todo</translation>
    </message>
    <message>
      <source>Shuffling the covariates of {field}…</source>
      <translation>Permutando las covariables de {field}…</translation>
    </message>
    <message>
      <source>Significance at the {level:g}% level, cell by cell.</source>
      <translation>Significancia al nivel del {level:g}%, celda por celda.</translation>
    </message>
    <message>
      <source>Significant change</source>
      <translation>Cambio significativo</translation>
    </message>
    <message>
      <source>Significant gain</source>
      <translation>Ganancia significativa</translation>
    </message>
    <message>
      <source>Significant loss</source>
      <translation>Pérdida significativa</translation>
    </message>
    <message>
      <source>Significant loss on {loss} ha, and significant gain on {gain} ha.</source>
      <translation>Pérdida significativa en {loss} ha y ganancia significativa en {gain} ha.</translation>
    </message>
    <message>
      <source>Silhouette</source>
      <translation>Silueta</translation>
    </message>
    <message>
      <source>Sill and range</source>
      <translation>Meseta y alcance</translation>
    </message>
    <message>
      <source>Silt</source>
      <translation>Limo</translation>
    </message>
    <message>
      <source>Silt (%)</source>
      <translation>Limo (%)</translation>
    </message>
    <message>
      <source>Silt loam</source>
      <translation>Franco limosa</translation>
    </message>
    <message>
      <source>Silty clay</source>
      <translation>Arcillo limosa</translation>
    </message>
    <message>
      <source>Silty clay loam</source>
      <translation>Franco arcillo limosa</translation>
    </message>
    <message>
      <source>Simple kriging</source>
      <translation>Kriging simple</translation>
    </message>
    <message>
      <source>Simple kriging (SK)</source>
      <translation>Kriging simple (SK)</translation>
    </message>
    <message>
      <source>Simulate possible maps</source>
      <translation>Simular mapas posibles</translation>
    </message>
    <message>
      <source>Sites needed to detect a change</source>
      <translation>Sitios necesarios para detectar un cambio</translation>
    </message>
    <message>
      <source>Sites with no horizons, left out: {count} ({ids}).</source>
      <translation>Sitios sin horizontes, omitidos: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Sites, if the positions are in another table</source>
      <translation>Sitios, si las posiciones están en otra tabla</translation>
    </message>
    <message>
      <source>Skewness</source>
      <translation>Asimetría</translation>
    </message>
    <message>
      <source>Skip the model, or give the raster as a covariate to “Map a soil property”.</source>
      <translation>Omita el modelo o indique el ráster como covariable en «Mapear una propiedad del suelo».</translation>
    </message>
    <message>
      <source>Slope is in degrees, by Horn's method on the output's cells. It is measured on the ground in any CRS, and aspect is from true north. Flat cells have an aspect, northness and eastness of 0.</source>
      <translation>La pendiente está en grados, por el método de Horn en las celdas de salida. Se mide sobre el terreno en cualquier SRC, y la orientación, desde el norte geográfico. En las celdas planas, la orientación y las componentes norte y este son 0.</translation>
    </message>
    <message>
      <source>Smaller patches join a neighbour. Those that have none are kept.</source>
      <translation>Los parches menores se unen a un vecino. Los que no tienen ninguno se conservan.</translation>
    </message>
    <message>
      <source>Smallest detectable change</source>
      <translation>Cambio mínimo detectable</translation>
    </message>
    <message>
      <source>Smooth the edges</source>
      <translation>Suavizar los bordes</translation>
    </message>
    <message>
      <source>So many random sites would find a mean change of each size in {power} of surveys, at the {level:g}% level. The numbers come from the variation among these samples.</source>
      <translation>Este número de sitios al azar detectaría un cambio medio de cada tamaño en el {power} de los muestreos, al nivel del {level:g}%. Los números se basan en la variación entre estas muestras.</translation>
    </message>
    <message>
      <source>Soil class</source>
      <translation>Clase de suelo</translation>
    </message>
    <message>
      <source>Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones.</source>
      <translation>Mapas de suelo, rendimiento, terreno o imágenes. Todas las bandas pesan igual, y la primera fija el orden de las zonas.</translation>
    </message>
    <message>
      <source>Soil mass is counted from the surface.</source>
      <translation>La masa de suelo se cuenta desde la superficie.</translation>
    </message>
    <message>
      <source>Some places lack a coordinate or a covariate.</source>
      <translation>A algunos lugares les falta una coordenada o una covariable.</translation>
    </message>
    <message>
      <source>Some profiles of {field}</source>
      <translation>Algunos perfiles de {field}</translation>
    </message>
    <message>
      <source>Some rows have no geometry, or one that is not a single point.</source>
      <translation>Algunas filas no tienen geometría, o tienen una que no es un solo punto.</translation>
    </message>
    <message>
      <source>Spatial blocks</source>
      <translation>Bloques espaciales</translation>
    </message>
    <message>
      <source>Spatial coverage</source>
      <translation>Cobertura espacial</translation>
    </message>
    <message>
      <source>Spatial coverage: spread evenly</source>
      <translation>Cobertura espacial: repartir uniformemente</translation>
    </message>
    <message>
      <source>Spatial dependence</source>
      <translation>Dependencia espacial</translation>
    </message>
    <message>
      <source>Spherical</source>
      <translation>Esférico</translation>
    </message>
    <message>
      <source>Spike</source>
      <translation>Pico</translation>
    </message>
    <message>
      <source>Spikes and outliers</source>
      <translation>Picos y valores atípicos</translation>
    </message>
    <message>
      <source>Spline: smoothing (λ)</source>
      <translation>Spline: suavizado (λ)</translation>
    </message>
    <message>
      <source>Split it, or delete the columns that you do not need.</source>
      <translation>Divídala o elimine las columnas que no necesite.</translation>
    </message>
    <message>
      <source>Split samples for training and testing</source>
      <translation>Dividir muestras en entrenamiento y prueba</translation>
    </message>
    <message>
      <source>Split the samples</source>
      <translation>Dividir las muestras</translation>
    </message>
    <message>
      <source>Square root</source>
      <translation>Raíz cuadrada</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids</source>
      <translation>Ensamble de los híbridos de ELM y bosque</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids (Stack)</source>
      <translation>Ensamble de los híbridos de ELM y bosque (Stack)</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Desviación estándar</translation>
    </message>
    <message>
      <source>Standard deviation of {field}</source>
      <translation>Desviación estándar de {field}</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>Error estándar</translation>
    </message>
    <message>
      <source>Standardised</source>
      <translation>Estandarizado</translation>
    </message>
    <message>
      <source>Standardised error</source>
      <translation>Error estandarizado</translation>
    </message>
    <message>
      <source>Standing, or a repeated position</source>
      <translation>Parada, o posición repetida</translation>
    </message>
    <message>
      <source>Start here. Choose the samples, the measured property and the covariates, and run. A trend on the covariates is fitted together with the variogram of what it leaves, and those residuals are kriged.</source>
      <translation>Empiece aquí. Elija las muestras, la propiedad medida y las covariables, y ejecute. Se ajusta una tendencia sobre las covariables junto con el variograma de sus residuos, y estos se interpolan por kriging.</translation>
    </message>
    <message>
      <source>Start it, check the address and any TLS settings, or leave SCHEDULER empty.</source>
      <translation>Inícielo, revise la dirección y la configuración TLS, o deje SCHEDULER vacío.</translation>
    </message>
    <message>
      <source>Start of a pass</source>
      <translation>Inicio de una pasada</translation>
    </message>
    <message>
      <source>Start some with: {command}</source>
      <translation>Inicie algunos con: {command}</translation>
    </message>
    <message>
      <source>Stated</source>
      <translation>Declarada</translation>
    </message>
    <message>
      <source>Stated probability (%)</source>
      <translation>Probabilidad declarada (%)</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Steps that cannot take limits used each censored sample's expected value.</source>
      <translation>Los pasos que no admiten límites usaron el valor esperado de cada muestra censurada.</translation>
    </message>
    <message>
      <source>Stepwise regression</source>
      <translation>Regresión paso a paso</translation>
    </message>
    <message>
      <source>Stepwise regression and principal components feed an extreme learning machine, whose residuals are kriged. The map uses all samples. Scores come from a random 70/30 split, with everything learnt again from the 70%.</source>
      <translation>La regresión paso a paso y los componentes principales alimentan una máquina de aprendizaje extremo, cuyos residuos se interpolan por kriging. El mapa usa todas las muestras. Las métricas provienen de una partición aleatoria 70/30, en la que todo se vuelve a aprender con el 70%.</translation>
    </message>
    <message>
      <source>Stepwise regression of {field}</source>
      <translation>Regresión paso a paso de {field}</translation>
    </message>
    <message>
      <source>Stepwise regression, then principal components</source>
      <translation>Regresión paso a paso y luego componentes principales</translation>
    </message>
    <message>
      <source>Stock of each profile</source>
      <translation>Reserva de cada perfil</translation>
    </message>
    <message>
      <source>Stop and ask if there are many</source>
      <translation>Detenerse y preguntar si son muchos</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Estratos</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estrategia</translation>
    </message>
    <message>
      <source>Stratified revisit</source>
      <translation>Revisita estratificada</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Estrato</translation>
    </message>
    <message>
      <source>Structures</source>
      <translation>Estructuras</translation>
    </message>
    <message>
      <source>Such as a profile or a farm. A sample with no value is in no group.</source>
      <translation>Como un perfil o una finca. Una muestra sin valor no pertenece a ningún grupo.</translation>
    </message>
    <message>
      <source>Such as a soil or geology map, in any CRS. Samples outside its polygons are left out, and cells left empty.</source>
      <translation>Por ejemplo, un mapa de suelos o geológico, en cualquier SRC. Fuera de sus polígonos, las muestras se omiten y las celdas quedan vacías.</translation>
    </message>
    <message>
      <source>Such as an EC or yield survey, or an older soil survey, in any CRS. It need not be made into a raster.</source>
      <translation>Por ejemplo, un mapeo de CE o de rendimiento, o un muestreo de suelo anterior, en cualquier SRC. No hace falta convertirlo en ráster.</translation>
    </message>
    <message>
      <source>Such as cp1252 or GB18030. If empty, it is UTF-8, UTF-16 or this computer's code page.</source>
      <translation>Por ejemplo, cp1252 o GB18030. Si se deja vacío, es UTF-8, UTF-16 o la página de códigos de este equipo.</translation>
    </message>
    <message>
      <source>Such as g/kg: one for all the properties, or one for each with commas between. Labels only: nothing is converted.</source>
      <translation>Como g/kg: una para todas las propiedades, o una por propiedad separadas por comas. Son solo etiquetas: no se convierte nada.</translation>
    </message>
    <message>
      <source>Such as soil types written as 1, 2 and 3. Names of classes are recognised without this.</source>
      <translation>Por ejemplo, tipos de suelo escritos como 1, 2 y 3. Los nombres de clases se reconocen sin esta opción.</translation>
    </message>
    <message>
      <source>Such as tcp://host:8786. Its workers compute the map, and must see the rasters at the same paths. They are sent the model, which holds the samples. Left empty, the work stays on this computer.</source>
      <translation>Como tcp://host:8786. Sus nodos de trabajo calculan el mapa y deben ver los rásteres en las mismas rutas. Se les envía el modelo, que contiene las muestras. Si se deja vacía, el trabajo se hace en este equipo.</translation>
    </message>
    <message>
      <source>Such as yield, EC or a gamma count.</source>
      <translation>Como el rendimiento, la CE o un conteo gamma.</translation>
    </message>
    <message>
      <source>Suspect samples</source>
      <translation>Muestras sospechosas</translation>
    </message>
    <message>
      <source>System of classes</source>
      <translation>Sistema de clases</translation>
    </message>
    <message>
      <source>Table of rates per hectare</source>
      <translation>Tabla de dosis por hectárea</translation>
    </message>
    <message>
      <source>Table of samples</source>
      <translation>Tabla de muestras</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>Terminals read shapefiles. To get one, end the rate map's name in .shp.</source>
      <translation>Los monitores leen shapefiles. Para obtener uno, termine el nombre del mapa de dosis en .shp.</translation>
    </message>
    <message>
      <source>Terrain: aspect</source>
      <translation>Terreno: orientación</translation>
    </message>
    <message>
      <source>Terrain: band of the elevation model</source>
      <translation>Terreno: banda del modelo de elevación</translation>
    </message>
    <message>
      <source>Terrain: unit of the heights</source>
      <translation>Terreno: unidad de las alturas</translation>
    </message>
    <message>
      <source>Terrain: window for relief (cells)</source>
      <translation>Terreno: ventana del relieve (celdas)</translation>
    </message>
    <message>
      <source>Test on samples that were set aside first.</source>
      <translation>Pruebe con muestras apartadas de antemano.</translation>
    </message>
    <message>
      <source>Test points of {field}: only {count}. Scores from so few are not reliable.</source>
      <translation>Puntos de prueba de {field}: solo {count}. Con tan pocos, las métricas no son fiables.</translation>
    </message>
    <message>
      <source>Test predictions</source>
      <translation>Predicciones de prueba</translation>
    </message>
    <message>
      <source>Test samples</source>
      <translation>Muestras de prueba</translation>
    </message>
    <message>
      <source>Test: confidence level (%)</source>
      <translation>Prueba: nivel de confianza (%)</translation>
    </message>
    <message>
      <source>Test: correlation of the maps' errors</source>
      <translation>Prueba: correlación de los errores de los mapas</translation>
    </message>
    <message>
      <source>Test: probability of</source>
      <translation>Prueba: probabilidad de</translation>
    </message>
    <message>
      <source>Tests several methods on the same held-out samples, and says whether the best one's advantage is more than chance.</source>
      <translation>Prueba varios métodos con las mismas muestras reservadas e indica si la ventaja del mejor supera el azar.</translation>
    </message>
    <message>
      <source>Text and whole numbers are classes, and other numbers are amounts. A saved model finds its own columns.</source>
      <translation>El texto y los números enteros son clases, y los demás números son cantidades. Un modelo guardado encuentra sus propias columnas.</translation>
    </message>
    <message>
      <source>Text file: encoding</source>
      <translation>Archivo de texto: codificación</translation>
    </message>
    <message>
      <source>Textbook ordinary or simple kriging, for any number of samples.</source>
      <translation>Kriging ordinario o simple clásico, para cualquier número de muestras.</translation>
    </message>
    <message>
      <source>Texture class</source>
      <translation>Clase textural</translation>
    </message>
    <message>
      <source>Texture classes</source>
      <translation>Clases texturales</translation>
    </message>
    <message>
      <source>That is {margin} less than with the samples' mean everywhere ({rmse}).</source>
      <translation>Es un {margin} menor que usando la media de las muestras en todas partes ({rmse}).</translation>
    </message>
    <message>
      <source>That is {share} of the tested area. Where nothing has changed, chance alone flags up to {chance:g}% on average, in groups of cells, and more in some pairs of surveys.</source>
      <translation>Es el {share} del área evaluada. Donde nada ha cambiado, el azar por sí solo señala hasta el {chance:g}% en promedio, en parches, y más en algunos pares de muestreos.</translation>
    </message>
    <message>
      <source>That makes {columns:,} columns for {count:,} profiles. The limit is {most:,} columns or {cells:,} values.</source>
      <translation>Resultan {columns} columnas para {count} perfiles. El límite es de {most} columnas o {cells} valores.</translation>
    </message>
    <message>
      <source>That of a new sample includes the nugget. That of the surface leaves it out, and is the right one for measuring change.</source>
      <translation>La de una muestra nueva incluye el efecto pepita. La de la superficie lo excluye, y es la adecuada para evaluar cambios.</translation>
    </message>
    <message>
      <source>That of the intervals of the mean change, and of the test in each cell.</source>
      <translation>El de los intervalos del cambio medio y el de la prueba en cada celda.</translation>
    </message>
    <message>
      <source>The DEM's CRS is not in metres, but its heights were taken to be. If not, set HEIGHT_UNIT.</source>
      <translation>El SRC del MDE no está en metros, pero se supuso que sus alturas sí. Si no es así, defina HEIGHT_UNIT.</translation>
    </message>
    <message>
      <source>The Dask cluster at {address} was lost, or dropped the work.</source>
      <translation>El clúster de Dask en {address} se desconectó o abandonó el trabajo.</translation>
    </message>
    <message>
      <source>The Dask process at {name} cannot load Hybrid Kriging ({reason}).</source>
      <translation>El proceso de Dask en {name} no puede cargar Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>The Dask process at {name} has Hybrid Kriging {found}, and this computer has {version}.</source>
      <translation>El proceso de Dask en {name} tiene Hybrid Kriging {found}, y este equipo tiene {version}.</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers.</source>
      <translation>El planificador de Dask en {address} no tiene nodos de trabajo.</translation>
    </message>
    <message>
      <source>The RMSE of {method} is {margin} below that of the second best, {second} ({rmse}).</source>
      <translation>El RMSE de {method} es un {margin} menor que el del segundo, {second} ({rmse}).</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the covariates and the predicted level.</source>
      <translation>La DE se escaló para seguir la magnitud de esos errores, según las covariables y el nivel predicho.</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the predicted level.</source>
      <translation>La DE se escaló para seguir la magnitud de esos errores, según el nivel predicho.</translation>
    </message>
    <message>
      <source>The accuracy for {field} was not tested.</source>
      <translation>No se evaluó la exactitud para {field}.</translation>
    </message>
    <message>
      <source>The accuracy was not tested on unseen samples.</source>
      <translation>La exactitud no se evaluó con muestras no vistas.</translation>
    </message>
    <message>
      <source>The address of {key} ({address}) may hold a login, so it is left out. Put it for {word}.</source>
      <translation>La dirección de {key} ({address}) puede contener credenciales, así que se omite. Póngala en lugar de {word}.</translation>
    </message>
    <message>
      <source>The angles of “{name}” are all within 6.3° of north. If they are radians, convert them to degrees.</source>
      <translation>Todos los ángulos de «{name}» están a 6.3° o menos del norte. Si son radianes, conviértalos a grados.</translation>
    </message>
    <message>
      <source>The area is that of the model's own map. To map other ground, give MASK or EXTENT.</source>
      <translation>El área es la del mapa original del modelo. Para mapear otro terreno, indique MASK o EXTENT.</translation>
    </message>
    <message>
      <source>The area to map is the box around the samples.</source>
      <translation>El área a mapear es el rectángulo que rodea las muestras.</translation>
    </message>
    <message>
      <source>The area to map is the ground between and around the samples: {share:.2g}% of their box. For another area, give a mask or an extent.</source>
      <translation>El área a mapear es el terreno entre las muestras y a su alrededor: el {share:.2g}% de su rectángulo. Para otra área, indique una máscara o una extensión.</translation>
    </message>
    <message>
      <source>The areas of zones can be added, but their bounds cannot.</source>
      <translation>Las superficies de las zonas se pueden sumar, pero sus límites no.</translation>
    </message>
    <message>
      <source>The bands of probabilities do not add up to 1 or to 100 at the samples.</source>
      <translation>Las bandas de probabilidades no suman 1 ni 100 en las muestras.</translation>
    </message>
    <message>
      <source>The best of several scores is a little optimistic, because chance helped it to be the best.</source>
      <translation>La mejor de varias métricas es algo optimista, porque la suerte influyó en su elección.</translation>
    </message>
    <message>
      <source>The categorical covariate “{name}” takes {count:,} different values at {samples:,} samples, so it seems to be continuous. Classes need codes, and at most {limit:,} of them.</source>
      <translation>La covariable categórica «{name}» toma {count} valores distintos en {samples} muestras, así que parece continua. Las clases requieren códigos, {limit} como máximo.</translation>
    </message>
    <message>
      <source>The cell size is {size}.</source>
      <translation>El tamaño de celda es {size}.</translation>
    </message>
    <message>
      <source>The cells form no sharply distinct groups, so another number may serve as well.</source>
      <translation>Las celdas no forman grupos bien diferenciados, así que otro número podría servir igual.</translation>
    </message>
    <message>
      <source>The cells have only enough different values for {count} zones.</source>
      <translation>Las celdas solo tienen valores distintos suficientes para {count} zonas.</translation>
    </message>
    <message>
      <source>The cells then cover the whole area, up to its edge. By default a cell's centre must be inside.</source>
      <translation>Así las celdas cubren toda el área, hasta su borde. Por defecto, el centro de la celda debe estar dentro.</translation>
    </message>
    <message>
      <source>The change comes from “Map the change between two surveys”. Where sites were revisited, it is more precise than the difference of the two maps.</source>
      <translation>El cambio procede de «Mapear el cambio entre dos muestreos». Donde se revisitaron los sitios, es más preciso que la diferencia de los dos mapas.</translation>
    </message>
    <message>
      <source>The change from the earlier survey to the later. A loss is negative.</source>
      <translation>El cambio del muestreo anterior al posterior. Una pérdida es negativa.</translation>
    </message>
    <message>
      <source>The class codes of {name} are too large for the output to keep apart.</source>
      <translation>Los códigos de clase de {name} son demasiado grandes para distinguirlos en la salida.</translation>
    </message>
    <message>
      <source>The class of the predicted clay, silt and sand, a band for each depth.</source>
      <translation>La clase de la arcilla, el limo y la arena predichos, una banda por profundidad.</translation>
    </message>
    <message>
      <source>The class of the predicted {parts}.</source>
      <translation>La clase de las predicciones de {parts}.</translation>
    </message>
    <message>
      <source>The class was right for {share} of {count} samples, each predicted from the others.</source>
      <translation>La clase fue correcta en el {share} de {count} muestras, cada una predicha a partir de las demás.</translation>
    </message>
    <message>
      <source>The classes tell little more than that. The maps of clay, silt and sand may tell more.</source>
      <translation>Las clases dicen poco más que eso. Los mapas de arcilla, limo y arena pueden decir más.</translation>
    </message>
    <message>
      <source>The closer the samples lie to the 1:1 line, the better the predictions.</source>
      <translation>Cuanto más cerca de la línea 1:1 están las muestras, mejores son las predicciones.</translation>
    </message>
    <message>
      <source>The column hk_layers keeps the measured layers, from which “Carbon stock of each profile” works.</source>
      <translation>La columna hk_layers conserva las capas medidas, con las que trabaja “Reserva de carbono de cada perfil”.</translation>
    </message>
    <message>
      <source>The column holds codes of classes</source>
      <translation>La columna contiene códigos de clases</translation>
    </message>
    <message>
      <source>The column whose values label them.</source>
      <translation>La columna cuyos valores las etiquetan.</translation>
    </message>
    <message>
      <source>The column “{name}” has missing or infinite values (NaN or inf).</source>
      <translation>La columna «{name}» tiene valores faltantes o infinitos (NaN o inf).</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Close other programs, or use fewer samples, properties or threads.</source>
      <translation>El equipo se quedó sin memoria. Cierre otros programas o use menos muestras, propiedades o hilos.</translation>
    </message>
    <message>
      <source>The coordinate system {crs} could not be read.</source>
      <translation>No se pudo leer el sistema de coordenadas {crs}.</translation>
    </message>
    <message>
      <source>The coordinates look like degrees, but the layer's CRS is a projected one. {extent}.</source>
      <translation>Las coordenadas parecen grados, pero el SRC de la capa es proyectado. {extent}.</translation>
    </message>
    <message>
      <source>The coordinates seem to be degrees, but they have no CRS.</source>
      <translation>Las coordenadas parecen ser grados, pero no tienen SRC.</translation>
    </message>
    <message>
      <source>The coordinates start near 0, 0 and do not fit {crs}, so that CRS was not used.</source>
      <translation>Las coordenadas empiezan cerca de 0, 0 y no encajan en {crs}, así que no se usó ese SRC.</translation>
    </message>
    <message>
      <source>The correlation filter drops one of each pair with |r| of 0.6 or more. Stepwise regression enters covariates at p &lt; 0.05 and removes them at p &gt; 0.10. Principal components hold at least 80% of the variance and are rotated by varimax.</source>
      <translation>El filtro de correlación descarta una de cada par con |r| de 0.6 o más. La regresión paso a paso incorpora covariables con p &lt; 0.05 y las retira con p &gt; 0.10. Los componentes principales retienen al menos el 80% de la varianza y se rotan por varimax.</translation>
    </message>
    <message>
      <source>The counts of cells tell where to look, not how much there is. A prediction is an average, so the map has fewer high and low values than the soil. A count also takes each cell whole or not at all: 100 ha with a probability of 30% hold about 30 ha past the threshold, although no cell there is likely to be past it.</source>
      <translation>Los recuentos de celdas dicen dónde mirar, no cuánto hay. Una predicción es un promedio, así que el mapa tiene menos valores altos y bajos que el suelo. Además, un recuento toma cada celda entera o no la toma: 100 ha con una probabilidad del 30% contienen unas 30 ha que pasan el umbral, aunque allí no es probable que ninguna celda concreta lo pase.</translation>
    </message>
    <message>
      <source>The covariate that correlates most with {field} is {name} (r = {r}).</source>
      <translation>La covariable más correlacionada con {field} es {name} (r = {r}).</translation>
    </message>
    <message>
      <source>The covariate “{name}” is missing.</source>
      <translation>Falta la covariable «{name}».</translation>
    </message>
    <message>
      <source>The covariates have {count:,} bands. The limit is {limit:,}.</source>
      <translation>Las covariables tienen {count} bandas. El límite es {limit}.</translation>
    </message>
    <message>
      <source>The datum shift grid between {first} and {second} could not be downloaded, so the best transformation on this computer was used.</source>
      <translation>No se pudo descargar la cuadrícula de cambio de datum entre {first} y {second}, así que se usó la mejor transformación de este equipo.</translation>
    </message>
    <message>
      <source>The default suits most surveys. Forests and the stack need scikit-learn.</source>
      <translation>El predeterminado sirve para la mayoría de los muestreos. Los bosques y el apilado necesitan scikit-learn.</translation>
    </message>
    <message>
      <source>The default suits most surveys. Without covariates, a hybrid is ordinary kriging.</source>
      <translation>El valor por defecto sirve para la mayoría de los muestreos. Sin covariables, un híbrido es kriging ordinario.</translation>
    </message>
    <message>
      <source>The delay is {delay} readings, so each value was moved about {metres} m along the track.</source>
      <translation>El retardo es de {delay} lecturas, así que cada valor se desplazó unos {metres} m a lo largo del recorrido.</translation>
    </message>
    <message>
      <source>The difference was not tested.</source>
      <translation>La diferencia no se sometió a prueba.</translation>
    </message>
    <message>
      <source>The difference. Brown is loss, and green is gain.</source>
      <translation>La diferencia. El marrón es pérdida y el verde, ganancia.</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped.</source>
      <translation>Se mapearon las diferencias en los sitios revisitados.</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped. The other sites gave a second estimate, from a map of each survey. The two were weighted by their precision.</source>
      <translation>Se mapearon las diferencias en los sitios revisitados. Los demás sitios dieron una segunda estimación, a partir de un mapa de cada muestreo. Ambas se ponderaron por su precisión.</translation>
    </message>
    <message>
      <source>The direction and the ratio of the ranges were given, not fitted.</source>
      <translation>La dirección y la razón de los alcances se fijaron, no se ajustaron.</translation>
    </message>
    <message>
      <source>The direction was given. The ratio of the ranges is fitted only by REML, with the range.</source>
      <translation>La dirección se fijó de antemano. La razón de los alcances solo se ajusta por REML, junto con el alcance.</translation>
    </message>
    <message>
      <source>The distance at which correlation has fallen to 5%, or to 0 for the spherical model. Fitted if empty.</source>
      <translation>La distancia a la que la correlación baja al 5%, o a 0 en el modelo esférico. Si se deja vacío, se ajusta.</translation>
    </message>
    <message>
      <source>The distance is the root mean square over the area.</source>
      <translation>La distancia es la media cuadrática en el área.</translation>
    </message>
    <message>
      <source>The dots are those of the first repeat.</source>
      <translation>Los puntos son los de la primera repetición.</translation>
    </message>
    <message>
      <source>The earlier map of {field} is in {before} and the later in {after}. Nothing was converted.</source>
      <translation>El mapa anterior de {field} está en {before} y el posterior en {after}. No se convirtió nada.</translation>
    </message>
    <message>
      <source>The earlier samples average {before:.3g} and the later ones {after:.3g}. Check their units.</source>
      <translation>La media de las muestras anteriores es {before:.3g} y la de las posteriores {after:.3g}. Revise sus unidades.</translation>
    </message>
    <message>
      <source>The error is {margin} larger than with a textbook variogram and no transform ({rmse}).</source>
      <translation>El error es un {margin} mayor que con un variograma clásico y sin transformación ({rmse}).</translation>
    </message>
    <message>
      <source>The error is {margin} smaller than with a textbook variogram and no transform ({rmse}).</source>
      <translation>El error es un {margin} menor que con un variograma clásico y sin transformación ({rmse}).</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. Each class's share everywhere does as well or better ({plain}): do not rely on the pattern.</source>
      <translation>El error de las probabilidades (índice de Brier) es {brier}. La proporción de cada clase en todas partes lo hace igual o mejor ({plain}): no confíe en el patrón.</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. That is {margin} less than with each class's share everywhere ({plain}).</source>
      <translation>El error de las probabilidades (índice de Brier) es {brier}. Es un {margin} menor que con la proporción de cada clase en todas partes ({plain}).</translation>
    </message>
    <message>
      <source>The errors of neighbouring cells are correlated, so zonal statistics of an SD map cannot say how uncertain a mean is. This tool includes that correlation, the error of the trend and the transform. For ordinary kriging without a transform it is block kriging.</source>
      <translation>Los errores de celdas vecinas están correlacionados, así que las estadísticas de zona de un mapa de DE no indican la certeza de una media. Aquí se consideran esa correlación, el error de la tendencia y la transformación. Con kriging ordinario sin transformación, equivale al kriging de bloques.</translation>
    </message>
    <message>
      <source>The errors of {field} are read from column “{column}”.</source>
      <translation>Los errores de {field} se leen de la columna “{column}”.</translation>
    </message>
    <message>
      <source>The extent</source>
      <translation>La extensión</translation>
    </message>
    <message>
      <source>The file of this map states no test of its accuracy.</source>
      <translation>El archivo de este mapa no indica ninguna prueba de su exactitud.</translation>
    </message>
    <message>
      <source>The fitted model of each property, for “Krige” or “Map a soil property”.</source>
      <translation>El modelo ajustado de cada propiedad, para «Interpolar por kriging» o «Mapear una propiedad del suelo».</translation>
    </message>
    <message>
      <source>The fitted model, to apply later. It holds the places and values of the samples and of any helpers.</source>
      <translation>El modelo ajustado, para aplicarlo después. Contiene los lugares y valores de las muestras y de las variables auxiliares.</translation>
    </message>
    <message>
      <source>The fitted trend takes up as much as {share} of the residuals' variation, so their lags are expected on the dotted line, below the curve.</source>
      <translation>La tendencia ajustada absorbe hasta el {share} de la variación de los residuos, así que sus clases de distancia se esperan en la línea de puntos, bajo la curva.</translation>
    </message>
    <message>
      <source>The fold column {field} has the same value for all samples.</source>
      <translation>La columna de pliegues {field} tiene el mismo valor en todas las muestras.</translation>
    </message>
    <message>
      <source>The fold column {field} is empty for {count} of the samples (features {ids}).</source>
      <translation>La columna de pliegues {field} está vacía en {count} de las muestras (objetos {ids}).</translation>
    </message>
    <message>
      <source>The forest also saw the coordinates, along oblique directions.</source>
      <translation>El bosque también usó las coordenadas, en direcciones oblicuas.</translation>
    </message>
    <message>
      <source>The formula cannot be worked out ({reason}).</source>
      <translation>La fórmula no se puede calcular ({reason}).</translation>
    </message>
    <message>
      <source>The formula uses “{name}”, which is no band or column.</source>
      <translation>La fórmula usa “{name}”, que no es una banda ni una columna.</translation>
    </message>
    <message>
      <source>The further trends were not fitted: only the report shows them.</source>
      <translation>No se ajustaron las tendencias adicionales: solo las muestra el informe.</translation>
    </message>
    <message>
      <source>The given sills are used on the scale of {stated}. Without them, the fit would choose {automatic}. If they are on another scale, choose its transform.</source>
      <translation>Las mesetas dadas se usan en la escala de {stated}. Sin ellas, el ajuste elegiría {automatic}. Si están en otra escala, elija su transformación.</translation>
    </message>
    <message>
      <source>The given sills suit {automatic}, and not {stated}. They are used on the scale of {automatic}.</source>
      <translation>Las mesetas dadas corresponden a {automatic}, y no a {stated}. Se usan en la escala de {automatic}.</translation>
    </message>
    <message>
      <source>The grid</source>
      <translation>La cuadrícula</translation>
    </message>
    <message>
      <source>The grid has {count:,} cells. The limit for zones is {limit:,}.</source>
      <translation>La cuadrícula tiene {count} celdas. El límite para zonas es {limit}.</translation>
    </message>
    <message>
      <source>The header is on line {line}. X is “{x}” and Y is “{y}”.</source>
      <translation>El encabezado está en la línea {line}. X es «{x}» e Y es «{y}».</translation>
    </message>
    <message>
      <source>The helper layer “{layer}” is given without a column.</source>
      <translation>La capa auxiliar «{layer}» se indicó sin columna.</translation>
    </message>
    <message>
      <source>The helper {field} is kriged without covariates, as {count} of its points are off the rasters.</source>
      <translation>La variable auxiliar {field} se interpola sin covariables, porque {count} de sus puntos están fuera de los rásteres.</translation>
    </message>
    <message>
      <source>The helper {field}, points off the rasters or on nodata, left out: {count} (features {ids}).</source>
      <translation>Variable auxiliar {field}, puntos omitidos fuera de los rásteres o en celdas sin datos: {count} (objetos {ids}).</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {at_sites} where it was measured itself, and not elsewhere.</source>
      <translation>Se usó la variable auxiliar {name} ({places:,} lugares). Redujo el RMSE de {field} un {at_sites} donde ella misma se midió, y no en otros lugares.</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}, and by {at_sites} where it was measured itself.</source>
      <translation>Se usó la variable auxiliar {name} ({places:,} lugares). Redujo el RMSE de {field} un {gain}, y un {at_sites} donde ella misma se midió.</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}.</source>
      <translation>Se usó la variable auxiliar {name} ({places:,} lugares). Redujo el RMSE de {field} un {gain}.</translation>
    </message>
    <message>
      <source>The helper {name} has no values near the samples of {field}.</source>
      <translation>La variable auxiliar {name} no tiene valores cerca de las muestras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} holds the samples of {field} themselves.</source>
      <translation>La variable auxiliar {name} contiene las propias muestras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it did not lower the errors of {field}.</source>
      <translation>No se usó la variable auxiliar {name}: no redujo los errores de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it does not vary among the samples of {field}.</source>
      <translation>No se usó la variable auxiliar {name}: no varía entre las muestras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it has {places:,} places, and needs at least {fewest}.</source>
      <translation>No se usó la variable auxiliar {name}: tiene {places:,} lugares y necesita al menos {fewest}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it lowered the RMSE of {field} by {gain}, which could be chance.</source>
      <translation>No se usó la variable auxiliar {name}: redujo el RMSE de {field} un {gain}, lo que podría ser azar.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it tells of {field} only where it was measured itself. It would need more places of its own.</source>
      <translation>No se usó la variable auxiliar {name}: solo informa sobre {field} donde ella misma se midió. Necesitaría más lugares propios.</translation>
    </message>
    <message>
      <source>The helper “{field}” has no values near the map.</source>
      <translation>La variable auxiliar «{field}» no tiene valores cerca del mapa.</translation>
    </message>
    <message>
      <source>The hypercube needs covariates, infill a model, and revisit a map. Coverage needs only an area.</source>
      <translation>El hipercubo requiere covariables; la densificación, un modelo; y la revisita, un mapa. La cobertura solo requiere un área.</translation>
    </message>
    <message>
      <source>The hypercube needs covariates.</source>
      <translation>El hipercubo requiere covariables.</translation>
    </message>
    <message>
      <source>The interval comes from simulated maps that agree with the samples, and is widened by the errors made in predicting each sample from the others. Of {count} samples, {passed} are past the threshold, and those predictions expected {expected}.</source>
      <translation>El intervalo procede de mapas simulados que concuerdan con las muestras, y se amplía según los errores al predecir cada muestra a partir de las demás. De {count} muestras, {passed} pasan el umbral, y esas predicciones esperaban {expected}.</translation>
    </message>
    <message>
      <source>The interval holds 0, but any other change within it is possible too.</source>
      <translation>El intervalo contiene el 0, pero cualquier otro cambio dentro de él también es posible.</translation>
    </message>
    <message>
      <source>The intervals are at {level:g}%, as their raster records.</source>
      <translation>Los intervalos son del {level:g}%, según consta en su ráster.</translation>
    </message>
    <message>
      <source>The intervals cover the error of mapping, but not a bias of the laboratory or of an assumed bulk density.</source>
      <translation>Los intervalos cubren el error del mapeo, pero no un sesgo del laboratorio o de una densidad aparente supuesta.</translation>
    </message>
    <message>
      <source>The joint fit is the more accurate. Two steps follow the published recipes: the trend, then its residuals.</source>
      <translation>El ajuste conjunto es más exacto. El de dos pasos sigue los procedimientos publicados: la tendencia y luego sus residuos.</translation>
    </message>
    <message>
      <source>The kept readings, moved for the delay and levelled. The new columns are raw_value and pass.</source>
      <translation>Las lecturas conservadas, desplazadas según el retardo y niveladas. Las columnas nuevas son raw_value y pass.</translation>
    </message>
    <message>
      <source>The kriged residuals came from versions of the trend that had not seen the sample.</source>
      <translation>Los residuos interpolados provinieron de versiones de la tendencia que no habían visto la muestra.</translation>
    </message>
    <message>
      <source>The lags differ from the model by more than chance. Look for a few extreme samples, a trend across the area, or a part that varies more than the rest.</source>
      <translation>Las clases de distancia difieren del modelo más que por azar. Busque unas pocas muestras extremas, una tendencia en el área o una parte que varíe más que el resto.</translation>
    </message>
    <message>
      <source>The lags differ from the model by no more than chance. They share their samples, so they stray together, and a curve that follows them more closely need not predict better.</source>
      <translation>Las clases de distancia no difieren del modelo más que por azar. Comparten sus muestras, así que se desvían juntas, y una curva que las siga más de cerca no tiene por qué predecir mejor.</translation>
    </message>
    <message>
      <source>The lags differ from this curve by more than chance.</source>
      <translation>Las clases de distancia difieren de esta curva más que por azar.</translation>
    </message>
    <message>
      <source>The later map minus the earlier, a band for each property.</source>
      <translation>El mapa posterior menos el anterior, una banda por propiedad.</translation>
    </message>
    <message>
      <source>The later survey may revisit all the sites, some or none. Revisited sites are recognised by their positions. Their differences are mapped, which finds far smaller changes than two separate maps do.</source>
      <translation>El muestreo posterior puede revisitar todos los sitios, algunos o ninguno. Los sitios revisitados se reconocen por su posición. Se mapean sus diferencias, lo que detecta cambios mucho menores que dos mapas separados.</translation>
    </message>
    <message>
      <source>The layer has no column “{field}”.</source>
      <translation>La capa no tiene la columna «{field}».</translation>
    </message>
    <message>
      <source>The layers overlap so much that they cut each other into more than {limit:,} pieces.</source>
      <translation>Las capas se superponen tanto que se dividen entre sí en más de {limit} tramos.</translation>
    </message>
    <message>
      <source>The likeliest class. North is up. The legend has the classes that are the likeliest somewhere.</source>
      <translation>La clase más probable. El norte está arriba. La leyenda tiene las clases que son las más probables en algún lugar.</translation>
    </message>
    <message>
      <source>The limits of the intervals, from the top down. Always in cm.</source>
      <translation>Los límites de los intervalos, de arriba abajo. Siempre en cm.</translation>
    </message>
    <message>
      <source>The limits serve all the properties, but {count} samples of {field} are beyond them.</source>
      <translation>Los límites valen para todas las propiedades, pero {count} muestras de {field} los rebasan.</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for a prediction.</source>
      <translation>Los límites {low:g} y {high:g} no dejan margen para una predicción.</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}.</source>
      <translation>Los límites {low:g} y {high:g} no dejan margen para {field}, que va de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>The lower bound of {field} is above the upper at {count} of the samples (features {ids}).</source>
      <translation>El límite inferior de {field} supera al superior en {count} de las muestras (objetos {ids}).</translation>
    </message>
    <message>
      <source>The manual, in English</source>
      <translation>El manual, en inglés</translation>
    </message>
    <message>
      <source>The map gives {accuracy} of them their own class. Expect worse at other places.</source>
      <translation>El mapa da su propia clase al {accuracy} de ellas. Espere menos aciertos en otros lugares.</translation>
    </message>
    <message>
      <source>The map has no CRS, so its hectares take its units for metres.</source>
      <translation>El mapa no tiene SRC, así que para las hectáreas sus unidades se toman como metros.</translation>
    </message>
    <message>
      <source>The map is grey because its pattern cannot be relied on.</source>
      <translation>El mapa es gris porque su patrón no es fiable.</translation>
    </message>
    <message>
      <source>The map is made from the training samples alone and scored on the others. It is the map that “Map a soil property” gives from those samples with two-step fitting, unless a lower limit comes into play.</source>
      <translation>El mapa se hace solo con las muestras de entrenamiento y se evalúa con las demás. Es el que da «Mapear una propiedad del suelo» con esas muestras y el ajuste en dos pasos, salvo que intervenga un límite inferior.</translation>
    </message>
    <message>
      <source>The map is of {name}, not of {field}.</source>
      <translation>El mapa es de {name}, no de {field}.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, better than the commonest class.</source>
      <translation>El mapa de {field} acierta en el {accuracy} de las muestras no vistas, más que la clase más común.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, not clearly better than the commonest class.</source>
      <translation>El mapa de {field} acierta en el {accuracy} de las muestras no vistas, sin superar claramente a la clase más común.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples.</source>
      <translation>El mapa de {field} acierta en el {accuracy} de las muestras no vistas.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples. Only its probabilities are clearly better than the commonest class.</source>
      <translation>El mapa de {field} acierta en el {accuracy} de las muestras no vistas. Solo sus probabilidades son claramente mejores que la clase más común.</translation>
    </message>
    <message>
      <source>The map of {name} is little or no better than one mean for each parcel (R² {r2} inside them).</source>
      <translation>El mapa de {name} es poco o nada mejor que una media por parcela (R² {r2} dentro de ellas).</translation>
    </message>
    <message>
      <source>The map of {name} predicts no better than the mean (R² {r2}).</source>
      <translation>El mapa de {name} no predice mejor que la media (R² {r2}).</translation>
    </message>
    <message>
      <source>The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.</source>
      <translation>El mapa reproduce el {r2} de su variación, con un RMSE de {rmse}. Espere peores resultados en otros lugares.</translation>
    </message>
    <message>
      <source>The map was made from another set of samples. The scores are valid only if these were not part of it.</source>
      <translation>El mapa se hizo con otro conjunto de muestras. Los indicadores solo valen si estas no formaban parte de él.</translation>
    </message>
    <message>
      <source>The map would be empty: no cell has usable values of all the inputs.</source>
      <translation>El mapa quedaría vacío: ninguna celda tiene valores utilizables de todas las entradas.</translation>
    </message>
    <message>
      <source>The map would be empty: no cell's centre lies within the mask.</source>
      <translation>El mapa quedaría vacío: ninguna celda tiene su centro dentro de la máscara.</translation>
    </message>
    <message>
      <source>The map would be empty: there are no values of {names} in the area to map.</source>
      <translation>El mapa quedaría vacío: no hay valores de {names} en el área a mapear.</translation>
    </message>
    <message>
      <source>The map would have {cells:,.0f} cells ({columns:,.0f} by {rows:,.0f}). The limit is {limit:,} cells, and {side:,} on a side.</source>
      <translation>El mapa tendría {cells:.0f} celdas ({columns:.0f} por {rows:.0f}). El límite es de {limit} celdas, y {side} por lado.</translation>
    </message>
    <message>
      <source>The map's mean is {map_mean:.4g}. The samples' declustered mean is {declustered:.4g}, and their plain mean is {plain:.4g}. If the places were chosen for their values, the first two remove only part of that bias, and intervals do not include the rest. Add samples in the gaps.</source>
      <translation>La media del mapa es {map_mean:.4g}. La media desagrupada de las muestras es {declustered:.4g} y su media simple es {plain:.4g}. Si los lugares se eligieron por sus valores, las dos primeras solo eliminan parte de ese sesgo, y los intervalos no incluyen el resto. Añada muestras en los huecos.</translation>
    </message>
    <message>
      <source>The map's report gives the accuracy of each class.</source>
      <translation>El informe del mapa da la exactitud de cada clase.</translation>
    </message>
    <message>
      <source>The map's uncertainty was not found. To show it, choose it in the dialog.</source>
      <translation>No se encontró la incertidumbre del mapa. Para mostrarla, elíjala en el diálogo.</translation>
    </message>
    <message>
      <source>The maps of {parts} will not add up to {total:g}, because narrower limits were given.</source>
      <translation>Los mapas de {parts} no sumarán {total:g}, porque se dieron límites más estrechos.</translation>
    </message>
    <message>
      <source>The mask</source>
      <translation>La máscara</translation>
    </message>
    <message>
      <source>The mask has no polygons.</source>
      <translation>La máscara no tiene polígonos.</translation>
    </message>
    <message>
      <source>The mask layer “{layer}” has no polygons.</source>
      <translation>La capa de máscara «{layer}» no tiene polígonos.</translation>
    </message>
    <message>
      <source>The mean change is {mean}, with a {level:g}% interval from {low} to {high}.</source>
      <translation>El cambio medio es {mean}, con un intervalo del {level:g}% de {low} a {high}.</translation>
    </message>
    <message>
      <source>The mean of {field} shows no clear change.</source>
      <translation>La media de {field} no muestra un cambio claro.</translation>
    </message>
    <message>
      <source>The mean stock is {equivalent:.1f} t C/ha on the reference soil mass, and {fixed:.1f} at fixed depth.</source>
      <translation>La reserva media es de {equivalent:.1f} t C/ha en la masa de suelo de referencia, y de {fixed:.1f} a profundidad fija.</translation>
    </message>
    <message>
      <source>The mean trend as one covariate changes and the others stay as sampled, for the most important covariates, on one scale. Ticks mark the samples' deciles. Bars are the commonest classes, drawn from their mean.</source>
      <translation>La tendencia media al variar una covariable mientras las demás quedan como se muestrearon, para las covariables más importantes y en una misma escala. Las marcas indican los deciles de las muestras. Las barras son las clases más comunes, trazadas desde su media.</translation>
    </message>
    <message>
      <source>The measured property.</source>
      <translation>La propiedad medida.</translation>
    </message>
    <message>
      <source>The median stock is {stock:.1f} t C/ha (profiles: {count}).</source>
      <translation>La mediana de la reserva es {stock:.1f} t C/ha (perfiles: {count}).</translation>
    </message>
    <message>
      <source>The method is better than plain ordinary kriging ({rmse}): its error is {margin} smaller.</source>
      <translation>El método supera al kriging ordinario solo ({rmse}): su error es un {margin} menor.</translation>
    </message>
    <message>
      <source>The method is not better than plain ordinary kriging ({rmse}): its error is {margin} larger.</source>
      <translation>El método no supera al kriging ordinario solo ({rmse}): su error es un {margin} mayor.</translation>
    </message>
    <message>
      <source>The method {code} is a trend alone, and there are no covariates.</source>
      <translation>El método {code} es solo una tendencia, y no hay covariables.</translation>
    </message>
    <message>
      <source>The mineral fine earth of each interval, such as 4000 for 30 cm. Give the same for every survey.</source>
      <translation>La tierra fina mineral de cada intervalo, como 4000 para 30 cm. Indique la misma en todos los muestreos.</translation>
    </message>
    <message>
      <source>The minimum rate is above the maximum rate.</source>
      <translation>La dosis mínima es mayor que la dosis máxima.</translation>
    </message>
    <message>
      <source>The mismatch is the mean gap between the map's quantiles at the points and at all candidates.</source>
      <translation>La discrepancia es la diferencia media entre los cuantiles del mapa en los puntos y en todos los candidatos.</translation>
    </message>
    <message>
      <source>The model file {name} cannot be read ({reason}).</source>
      <translation>No se puede leer el archivo de modelo {name} ({reason}).</translation>
    </message>
    <message>
      <source>The model file {name} holds “{entry}”, which comes from a newer release of the plugin.</source>
      <translation>El archivo de modelo {name} contiene “{entry}”, de una versión más reciente del complemento.</translation>
    </message>
    <message>
      <source>The model file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>El archivo de modelo {name} tiene el formato {version}, de una versión más reciente del complemento.</translation>
    </message>
    <message>
      <source>The model file {name} unpacks to more than the limit of {limit} GB.</source>
      <translation>Al descomprimirse, el archivo de modelo {name} supera el límite de {limit} GB.</translation>
    </message>
    <message>
      <source>The model has no property “{field}”.</source>
      <translation>El modelo no tiene la propiedad «{field}».</translation>
    </message>
    <message>
      <source>The model has several properties, and FIELD is empty.</source>
      <translation>El modelo tiene varias propiedades y FIELD está vacío.</translation>
    </message>
    <message>
      <source>The model is in {old} and the map in {new}, so they cannot be laid over each other.</source>
      <translation>El modelo está en {old} y el mapa en {new}, así que no se pueden superponer.</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is a column of a polygon layer.</source>
      <translation>El modelo necesita la covariable «{name}», que es una columna de una capa de polígonos.</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is missing. The rasters given are: {names}.</source>
      <translation>Falta la covariable «{name}», que el modelo necesita. Los rásteres indicados son: {names}.</translation>
    </message>
    <message>
      <source>The model needs the raster of “{name}”, which is no longer at {path}.</source>
      <translation>El modelo necesita el ráster de «{name}», que ya no está en {path}.</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS, and the rasters do not show where its samples lie.</source>
      <translation>El modelo de {field} no tiene SRC, y los rásteres no muestran dónde están sus muestras.</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS. Its samples lie on “{name}”, so their coordinates are taken as {crs}.</source>
      <translation>El modelo de {field} no tiene SRC. Sus muestras están sobre “{name}”, así que sus coordenadas se toman como {crs}.</translation>
    </message>
    <message>
      <source>The model of {field} has no uncertainty that more samples would lower.</source>
      <translation>El modelo de {field} no tiene incertidumbre que se reduzca con más muestras.</translation>
    </message>
    <message>
      <source>The model of {field} predicts classes, and this needs a model of amounts.</source>
      <translation>El modelo de {field} predice clases, y aquí hace falta un modelo de cantidades.</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the classes' shares, so the ranking means little.</source>
      <translation>El modelo no predice {field} mejor que las proporciones de las clases, así que el orden significa poco.</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the samples' mean, so the ranking means little.</source>
      <translation>El modelo no predice {field} mejor que la media de las muestras, así que el orden significa poco.</translation>
    </message>
    <message>
      <source>The model treats all directions alike.</source>
      <translation>El modelo trata por igual todas las direcciones.</translation>
    </message>
    <message>
      <source>The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that.</source>
      <translation>El modelo se ajustó con celdas de {old:g}, y estas son de {new:g}. La pendiente y variables similares dependen de ello.</translation>
    </message>
    <message>
      <source>The model was tested on {count} independent samples from the layer {layer}.</source>
      <translation>El modelo se probó con {count} muestras independientes de la capa {layer}.</translation>
    </message>
    <message>
      <source>The model's covariate “{name}” matches several rasters. The rasters given are: {names}.</source>
      <translation>La covariable «{name}» del modelo coincide con varios rásteres. Los rásteres indicados son: {names}.</translation>
    </message>
    <message>
      <source>The models measure their samples' positions in different ways.</source>
      <translation>Los modelos miden las posiciones de sus muestras de formas distintas.</translation>
    </message>
    <message>
      <source>The names {fields} state other depths than DEPTHS.</source>
      <translation>Los nombres {fields} indican profundidades distintas de DEPTHS.</translation>
    </message>
    <message>
      <source>The network's inputs, hidden nodes and outputs were {shape}.</source>
      <translation>Las entradas, nodos ocultos y salidas de la red fueron {shape}.</translation>
    </message>
    <message>
      <source>The nugget and the partial sill are both 0.</source>
      <translation>El efecto pepita y la meseta parcial son ambos 0.</translation>
    </message>
    <message>
      <source>The nugget was given.</source>
      <translation>El efecto pepita se fijó de antemano.</translation>
    </message>
    <message>
      <source>The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.</source>
      <translation>El número de valores en {key} es {count}, pero el de intervalos en DEPTHS es {intervals}.</translation>
    </message>
    <message>
      <source>The other profiles are corrected for the typical compaction between the two surveys.</source>
      <translation>Los demás perfiles se corrigen por la compactación típica entre los dos muestreos.</translation>
    </message>
    <message>
      <source>The other readings as they were logged, with the new column reason.</source>
      <translation>Las demás lecturas tal como se registraron, con la columna nueva reason.</translation>
    </message>
    <message>
      <source>The output {path} is a folder, or is read-only.</source>
      <translation>La salida {path} es una carpeta o es de solo lectura.</translation>
    </message>
    <message>
      <source>The output {path} is also an input.</source>
      <translation>La salida {path} es también una entrada.</translation>
    </message>
    <message>
      <source>The output {path} would write {file}, which is a part of {owner}.</source>
      <translation>La salida {path} escribiría {file}, que forma parte de {owner}.</translation>
    </message>
    <message>
      <source>The parcels share the trend and the variogram, and each has its own level.</source>
      <translation>Las parcelas comparten la tendencia y el variograma, y cada una tiene su propio nivel.</translation>
    </message>
    <message>
      <source>The part of the prediction that the covariates give.</source>
      <translation>La parte de la predicción que aportan las covariables.</translation>
    </message>
    <message>
      <source>The part that the helpers explain counts as trend here.</source>
      <translation>La parte que explican las variables auxiliares cuenta aquí como tendencia.</translation>
    </message>
    <message>
      <source>The partial sill was given.</source>
      <translation>La meseta parcial se fijó de antemano.</translation>
    </message>
    <message>
      <source>The passes show no clear offsets, so no value was changed.</source>
      <translation>Las pasadas no muestran desfases claros, así que no se cambió ningún valor.</translation>
    </message>
    <message>
      <source>The passes were levelled, typically by {offset}. For a strip trial, turn “Level the passes” off.</source>
      <translation>Las pasadas se nivelaron, típicamente en {offset}. En un ensayo en franjas, desactive «Nivelar las pasadas».</translation>
    </message>
    <message>
      <source>The perceptron (MLP) needs scikit-learn, so it is compared only if you add it.</source>
      <translation>El perceptrón (MLP) requiere scikit-learn, así que solo se compara si usted lo añade.</translation>
    </message>
    <message>
      <source>The places to predict at, in any CRS.</source>
      <translation>Los lugares donde predecir, en cualquier SRC.</translation>
    </message>
    <message>
      <source>The point {x:g}, {y:g} has no place on the Earth in this CRS.</source>
      <translation>El punto {x:g}, {y:g} no tiene lugar en la Tierra en este SRC.</translation>
    </message>
    <message>
      <source>The points as they were logged, in any CRS.</source>
      <translation>Los puntos tal como se registraron, en cualquier SRC.</translation>
    </message>
    <message>
      <source>The points do not lie on {name}. The extents are {extents}.</source>
      <translation>Los puntos no caen sobre {name}. Las extensiones son {extents}.</translation>
    </message>
    <message>
      <source>The points fit, but so tightly that no random design did.</source>
      <translation>Los puntos caben, pero tan justos que ningún diseño aleatorio lo logró.</translation>
    </message>
    <message>
      <source>The points have no CRS, which suits distances within a plot. If they are degrees or map coordinates, set CRS, so that they line up with other layers.</source>
      <translation>Los puntos no tienen SRC, lo que sirve para distancias dentro de una parcela. Si son grados o coordenadas de mapa, indique CRS para que coincidan con otras capas.</translation>
    </message>
    <message>
      <source>The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.</source>
      <translation>Los puntos parecen ser longitudes y latitudes. Asigne a su capa el SRC EPSG:4326.</translation>
    </message>
    <message>
      <source>The predicted mean in the property's own units, a band for each property.</source>
      <translation>La media predicha en las unidades de la propiedad, una banda por propiedad.</translation>
    </message>
    <message>
      <source>The predicted profile at the ring ({x}, {y}), with {level:g}% intervals.</source>
      <translation>El perfil predicho en el anillo ({x}, {y}), con intervalos del {level:g}%.</translation>
    </message>
    <message>
      <source>The prediction minus the trend.</source>
      <translation>La predicción menos la tendencia.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. It is grey because its pattern cannot be relied on.</source>
      <translation>La predicción, con las muestras como puntos. Es gris porque su patrón no es fiable.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; colours span the middle 98% of the cells.</source>
      <translation>La predicción, con las muestras como puntos. El norte está arriba; los colores abarcan el 98% central de las celdas.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; the colours are those of all the depths.</source>
      <translation>La predicción, con las muestras como puntos. El norte está arriba; los colores son los de todas las profundidades.</translation>
    </message>
    <message>
      <source>The prediction, with the borders of the parcels.</source>
      <translation>La predicción, con los límites de las parcelas.</translation>
    </message>
    <message>
      <source>The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples.</source>
      <translation>Las predicciones de {field} son aceptables: explican el {r2} de la variación en muestras no vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.</source>
      <translation>Las predicciones de {field} tienen buena exactitud: explican el {r2} de la variación en muestras no vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} are no better than the samples' mean.</source>
      <translation>Las predicciones de {field} no son mejores que la media de las muestras.</translation>
    </message>
    <message>
      <source>The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.</source>
      <translation>Las predicciones de {field} son débiles: explican solo el {r2} de la variación en muestras no vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples.</source>
      <translation>Las predicciones de {field} muestran solo el patrón general: el {r2} de la variación en muestras no vistas.</translation>
    </message>
    <message>
      <source>The probabilities are reliable: they promised {stated} right, and {accuracy} were.</source>
      <translation>Las probabilidades son fiables: prometían un {stated} de aciertos y hubo un {accuracy}.</translation>
    </message>
    <message>
      <source>The probabilities are too cautious: they promised {stated} right, and {accuracy} were.</source>
      <translation>Las probabilidades son demasiado prudentes: prometían un {stated} de aciertos y hubo un {accuracy}.</translation>
    </message>
    <message>
      <source>The probabilities are too confident: they promised {stated} right, and {accuracy} were.</source>
      <translation>Las probabilidades son demasiado confiadas: prometían un {stated} de aciertos y hubo un {accuracy}.</translation>
    </message>
    <message>
      <source>The probability of being past the threshold.</source>
      <translation>La probabilidad de pasar el umbral.</translation>
    </message>
    <message>
      <source>The probability that a new sample is of the mapped class.</source>
      <translation>La probabilidad de que una muestra nueva sea de la clase mapeada.</translation>
    </message>
    <message>
      <source>The profiles, with t C/ha in columns such as stock_0_30, and t/ha of mineral soil in mass_0_30.</source>
      <translation>Los perfiles, con t C/ha en columnas como stock_0_30, y t/ha de suelo mineral en mass_0_30.</translation>
    </message>
    <message>
      <source>The range is only {range:g} m, and the samples span {span:.0f} m. Give it in metres, not km or degrees.</source>
      <translation>El alcance es de solo {range:g} m, y las muestras abarcan {span:.0f} m. Indíquelo en metros, no en km ni grados.</translation>
    </message>
    <message>
      <source>The range is {major} towards {angle}° from north, and {minor} across that.</source>
      <translation>El alcance es de {major} hacia {angle}° desde el norte, y de {minor} en la dirección perpendicular.</translation>
    </message>
    <message>
      <source>The range lies beyond the last lag, so the sill is not reached in the figure.</source>
      <translation>El alcance supera la última clase de distancia, así que en la figura no se llega a la meseta.</translation>
    </message>
    <message>
      <source>The range was given.</source>
      <translation>El alcance se fijó de antemano.</translation>
    </message>
    <message>
      <source>The raster does not record which samples made it. The scores are valid only if these were not among them.</source>
      <translation>En el ráster no consta con qué muestras se hizo. Las métricas solo valen si estas no estaban entre ellas.</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be copied to a temporary file.</source>
      <translation>No se pudo copiar la capa ráster «{layer}» a un archivo temporal.</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be opened.</source>
      <translation>No se pudo abrir la capa ráster «{layer}».</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” is not a file, and has no fixed grid or over {limit} cells.</source>
      <translation>La capa ráster «{layer}» no es un archivo, y carece de cuadrícula fija o tiene más de {limit} celdas.</translation>
    </message>
    <message>
      <source>The raster of “{name}” has changed since the model was fitted: {path}.</source>
      <translation>El ráster de «{name}» ha cambiado desde que se ajustó el modelo: {path}.</translation>
    </message>
    <message>
      <source>The raster {path} could not be read ({reason}).</source>
      <translation>No se pudo leer el ráster {path} ({reason}).</translation>
    </message>
    <message>
      <source>The raster {path} could not be written ({reason}).</source>
      <translation>No se pudo escribir el ráster {path} ({reason}).</translation>
    </message>
    <message>
      <source>The raster {path} does not say where its cells lie.</source>
      <translation>El ráster {path} no indica dónde están sus celdas.</translation>
    </message>
    <message>
      <source>The raster {path} has no bands of data.</source>
      <translation>El ráster {path} no tiene bandas de datos.</translation>
    </message>
    <message>
      <source>The raster {path} is shorter than its header says.</source>
      <translation>El ráster {path} es más corto de lo que indica su encabezado.</translation>
    </message>
    <message>
      <source>The raster “{name}” is paired with two of the model's covariates.</source>
      <translation>El ráster «{name}» está emparejado con dos covariables del modelo.</translation>
    </message>
    <message>
      <source>The rasters are standardised, so their units do not matter, and their cells are grouped by k-means. The report helps to choose the number of zones.</source>
      <translation>Los rásteres se estandarizan, así que sus unidades no importan, y sus celdas se agrupan por k-medias. El informe ayuda a elegir el número de zonas.</translation>
    </message>
    <message>
      <source>The rasters have no band “{name}”.</source>
      <translation>Los rásteres no tienen la banda “{name}”.</translation>
    </message>
    <message>
      <source>The rasters have {count:,} bands.</source>
      <translation>Los rásteres tienen {count} bandas.</translation>
    </message>
    <message>
      <source>The rate map covers them exactly. Zones need none, but a grid does.</source>
      <translation>El mapa de dosis las cubre exactamente. Las zonas no las necesitan, pero una cuadrícula sí.</translation>
    </message>
    <message>
      <source>The rate map would have {count:,.0f} cells. The limit is {limit:,}.</source>
      <translation>El mapa de dosis tendría {count:,.0f} celdas. El límite es {limit:,}.</translation>
    </message>
    <message>
      <source>The rates need either a table or a formula.</source>
      <translation>Las dosis necesitan o bien una tabla o bien una fórmula.</translation>
    </message>
    <message>
      <source>The ratio of the ranges was given, not fitted.</source>
      <translation>La razón de los alcances se fijó, no se ajustó.</translation>
    </message>
    <message>
      <source>The recommendation is the smallest number whose silhouette is within 0.02 of the best. It looks at the values alone: use more zones only where you would treat them differently.</source>
      <translation>Se recomienda el menor número cuya silueta dista como máximo 0.02 de la mejor. Solo se consideran los valores: use más zonas solo si las va a manejar de forma distinta.</translation>
    </message>
    <message>
      <source>The recommended number of zones is {count}.</source>
      <translation>El número de zonas recomendado es {count}.</translation>
    </message>
    <message>
      <source>The report adds R² as covariates are added and removed, and how the trend depends on each. It takes longer, as it fits each trend many times.</source>
      <translation>El informe añade el R² al añadir y quitar covariables, y cómo depende la tendencia de cada una. Tarda más, pues ajusta cada tendencia muchas veces.</translation>
    </message>
    <message>
      <source>The report gives the mean change with its interval, for the area and for each zone, then the maps, and then the number of sites that would detect a given change.</source>
      <translation>El informe da el cambio medio con su intervalo, para el área y para cada zona, luego los mapas y después el número de sitios que detectarían un cambio dado.</translation>
    </message>
    <message>
      <source>The report says how often unseen samples get the right class, compared with always saying the commonest.</source>
      <translation>El informe dice con qué frecuencia las muestras no vistas reciben la clase correcta, frente a decir siempre la más común.</translation>
    </message>
    <message>
      <source>The report shows R² as covariates are added and removed for the method's own trend, and for these.</source>
      <translation>El informe muestra el R² al añadir y quitar covariables, para la tendencia del método y para estas.</translation>
    </message>
    <message>
      <source>The report shows the texture triangle, the hectares of each class, and how often the class is right.</source>
      <translation>El informe muestra el triángulo textural, las hectáreas de cada clase y con qué frecuencia acierta la clase.</translation>
    </message>
    <message>
      <source>The residuals of all the indicators were kriged with one variogram.</source>
      <translation>Los residuos de todos los indicadores se krigearon con un solo variograma.</translation>
    </message>
    <message>
      <source>The residuals were not kriged.</source>
      <translation>Los residuos no se interpolaron por kriging.</translation>
    </message>
    <message>
      <source>The rest is for training.</source>
      <translation>El resto es para entrenamiento.</translation>
    </message>
    <message>
      <source>The same band is given twice among {names}.</source>
      <translation>Se indicó dos veces la misma banda en {names}.</translation>
    </message>
    <message>
      <source>The same for all layers of a profile.</source>
      <translation>El mismo para todas las capas de un perfil.</translation>
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation>Las mismas entradas y semilla dan el mismo resultado.</translation>
    </message>
    <message>
      <source>The same property, over the same depth and in the same unit.</source>
      <translation>La misma propiedad, a la misma profundidad y en la misma unidad.</translation>
    </message>
    <message>
      <source>The same residuals against the trend.</source>
      <translation>Los mismos residuos frente a la tendencia.</translation>
    </message>
    <message>
      <source>The same, in the classes of the table above.</source>
      <translation>Lo mismo, en las clases de la tabla anterior.</translation>
    </message>
    <message>
      <source>The sample layer</source>
      <translation>La capa de muestras</translation>
    </message>
    <message>
      <source>The samples are from a flood plain of the river Meuse, in the Netherlands. The column om is organic matter in %, and the metals are in mg/kg. Ruud van Rijn and Mathieu Rikken collected them, and the R package sp publishes them.</source>
      <translation>Las muestras son de una llanura de inundación del río Mosa (Meuse), en los Países Bajos. La columna om es la materia orgánica en %, y los metales están en mg/kg. Las recolectaron Ruud van Rijn y Mathieu Rikken, y las publica el paquete sp de R.</translation>
    </message>
    <message>
      <source>The samples lie at too few different distances for a least-squares variogram.</source>
      <translation>Hay muy pocas distancias distintas entre las muestras para un variograma por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>The samples of {field} are in {unit} and the map is in {other}. Nothing was converted.</source>
      <translation>Las muestras de {field} están en {unit} y el mapa en {other}. No se convirtió nada.</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are high.</source>
      <translation>Las muestras de {field} no están repartidas de manera uniforme: se concentran donde los valores son altos.</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are low.</source>
      <translation>Las muestras de {field} no están repartidas de manera uniforme: se concentran donde los valores son bajos.</translation>
    </message>
    <message>
      <source>The samples span no area in {crs}: they are all at one place, or have no place in it.</source>
      <translation>Las muestras no abarcan ningún área en {crs}: están todas en un mismo lugar o no tienen ubicación en él.</translation>
    </message>
    <message>
      <source>The samples that are not censored have an RMSE of {rmse}.</source>
      <translation>Las muestras no censuradas tienen un RMSE de {rmse}.</translation>
    </message>
    <message>
      <source>The samples to fit a model to.</source>
      <translation>Las muestras con que ajustar un modelo.</translation>
    </message>
    <message>
      <source>The samples to score it on.</source>
      <translation>Las muestras con que evaluarlo.</translation>
    </message>
    <message>
      <source>The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.</source>
      <translation>Usar la media de las muestras en todas partes da un resultado similar o mejor ({rmse}): no confíe en el patrón.</translation>
    </message>
    <message>
      <source>The score goes from {before} with the existing samples to {after} with the new ones too.</source>
      <translation>La puntuación pasa de {before} con las muestras existentes a {after} al sumar las nuevas.</translation>
    </message>
    <message>
      <source>The scores do not speak for {share} of the map. There a covariate is outside its sampled range or classes, or the nearest sample is farther away than it was for any held-out sample.</source>
      <translation>Las métricas no valen para el {share} del mapa. Allí una covariable está fuera de su rango o de sus clases muestreadas, o la muestra más cercana está más lejos que para cualquier muestra apartada.</translation>
    </message>
    <message>
      <source>The scores for {field} are a fit to training data, not a test.</source>
      <translation>Las métricas de {field} son un ajuste a los datos de entrenamiento, no una prueba.</translation>
    </message>
    <message>
      <source>The scores include the samples' own stated errors, whose root mean square is {error}. Against exact measurements, the RMSE would be about {rmse}.</source>
      <translation>Las métricas incluyen los errores declarados de las muestras, cuya media cuadrática es {error}. Frente a mediciones exactas, el RMSE sería de cerca de {rmse}.</translation>
    </message>
    <message>
      <source>The scores of {field} are a fit to training data: these samples were used to make the map.</source>
      <translation>Las métricas de {field} son un ajuste a los datos de entrenamiento: el mapa se hizo con estas muestras.</translation>
    </message>
    <message>
      <source>The scores speak for the whole map.</source>
      <translation>Las métricas valen para todo el mapa.</translation>
    </message>
    <message>
      <source>The selection gives all samples the same weight. It takes a value below a limit as half of the limit, and a value above a limit as the limit.</source>
      <translation>La selección da el mismo peso a todas las muestras. Toma un valor bajo un límite como la mitad del límite, y un valor sobre un límite como el límite.</translation>
    </message>
    <message>
      <source>The selection kept no covariate for {fields}.</source>
      <translation>La selección no conservó ninguna covariable para {fields}.</translation>
    </message>
    <message>
      <source>The selection kept: {names}.</source>
      <translation>La selección conservó: {names}.</translation>
    </message>
    <message>
      <source>The share of right classes is that of the whole model. The trend alone is right less often.</source>
      <translation>La proporción de aciertos es la del modelo completo. La tendencia sola acierta menos.</translation>
    </message>
    <message>
      <source>The share of the volume that is stones: one column, or for profiles one for each interval. Empty means none.</source>
      <translation>La proporción del volumen que son piedras: una columna o, para perfiles, una por intervalo. Vacío significa sin piedras.</translation>
    </message>
    <message>
      <source>The share of true values that the intervals should hold.</source>
      <translation>La proporción de valores reales que deben contener los intervalos.</translation>
    </message>
    <message>
      <source>The share that the intervals should hold, where the raster does not record it.</source>
      <translation>La proporción que deben contener los intervalos, si no consta en el ráster.</translation>
    </message>
    <message>
      <source>The sheet also stays in the project. To change it or add a logo, open it from Project &gt; Layouts.</source>
      <translation>La hoja también queda en el proyecto. Para cambiarla o añadir un logotipo, ábrala desde Proyecto &gt; Composiciones.</translation>
    </message>
    <message>
      <source>The sheet shows band {number} ({name}).</source>
      <translation>La hoja muestra la banda {number} ({name}).</translation>
    </message>
    <message>
      <source>The short structure is not a part of a whole variogram with two structures.</source>
      <translation>La estructura corta no es parte de un variograma completo con dos estructuras.</translation>
    </message>
    <message>
      <source>The size beyond which a difference is significant, in the maps' units.</source>
      <translation>La magnitud a partir de la cual una diferencia es significativa, en las unidades de los mapas.</translation>
    </message>
    <message>
      <source>The size of a network's hidden layer. 0 is automatic.</source>
      <translation>El tamaño de la capa oculta de una red. 0 es automático.</translation>
    </message>
    <message>
      <source>The smooth surface</source>
      <translation>La superficie suavizada</translation>
    </message>
    <message>
      <source>The soil goes deeper: leave them out</source>
      <translation>El suelo continúa más abajo: omitirlos</translation>
    </message>
    <message>
      <source>The soil masses in EARLIER are empty or negative.</source>
      <translation>Las masas de suelo de EARLIER están vacías o son negativas.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is moderate.</source>
      <translation>La dependencia espacial de los residuos de {field} es moderada.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is strong.</source>
      <translation>La dependencia espacial de los residuos de {field} es fuerte.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is weak.</source>
      <translation>La dependencia espacial de los residuos de {field} es débil.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is moderate.</source>
      <translation>La dependencia espacial de {field} es moderada.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is strong.</source>
      <translation>La dependencia espacial de {field} es fuerte.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is weak.</source>
      <translation>La dependencia espacial de {field} es débil.</translation>
    </message>
    <message>
      <source>The spline changes smoothly with depth and bridges gaps. The weighted mean uses measured depths alone.</source>
      <translation>El spline varía suavemente con la profundidad y cubre los vacíos. La media ponderada usa solo las profundidades medidas.</translation>
    </message>
    <message>
      <source>The stack</source>
      <translation>El ensamble</translation>
    </message>
    <message>
      <source>The table has no column “{name}”.</source>
      <translation>La tabla no tiene la columna «{name}».</translation>
    </message>
    <message>
      <source>The table has no header, so its columns are numbered. X is “{x}” and Y is “{y}”.</source>
      <translation>La tabla no tiene encabezado, así que sus columnas se numeran. X es «{x}» e Y es «{y}».</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>La tabla está vacía.</translation>
    </message>
    <message>
      <source>The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.</source>
      <translation>La tabla supera el límite de {rows} filas, {columns} columnas o {cells} celdas.</translation>
    </message>
    <message>
      <source>The table looks it up, and a formula calls it value. By default the first band, or else the column zone.</source>
      <translation>La tabla la consulta, y una fórmula la llama value. Por defecto, la primera banda o, si no, la columna zone.</translation>
    </message>
    <message>
      <source>The table of rates starts at {start:g}, but the lowest value is {lowest:g}.</source>
      <translation>La tabla de dosis empieza en {start:g}, pero el valor más bajo es {lowest:g}.</translation>
    </message>
    <message>
      <source>The template sets the grid, so the extent, cell size and target CRS were not used.</source>
      <translation>La plantilla define la cuadrícula, así que no se usaron la extensión, el tamaño de celda ni el SRC de destino.</translation>
    </message>
    <message>
      <source>The test points have no column of errors, so they get the samples' median error.</source>
      <translation>Los puntos de prueba no tienen columna de errores, así que reciben la mediana del error de las muestras.</translation>
    </message>
    <message>
      <source>The text was read in this computer's code page, {encoding}. If letters look wrong, set ENCODING.</source>
      <translation>El texto se leyó en la página de códigos de este equipo, {encoding}. Si las letras se ven mal, indique ENCODING.</translation>
    </message>
    <message>
      <source>The texture triangle, with samples as black dots and cells of the map as white ones.</source>
      <translation>El triángulo textural, con las muestras como puntos negros y las celdas del mapa como puntos blancos.</translation>
    </message>
    <message>
      <source>The threshold is beyond {limit:g}, the limit to which {field} was measured, so the probability rests on the model's shape and no sample can check it. For the probability of a measurable value, use {limit:g}.</source>
      <translation>El umbral está más allá de {limit:g}, el límite hasta el que se midió {field}, así que la probabilidad depende de la forma del modelo y ninguna muestra puede comprobarla. Para la probabilidad de un valor medible, use {limit:g}.</translation>
    </message>
    <message>
      <source>The total sill is {sill:.4g}, but the variance of {field} is {variance:.4g}. If the sill is of ln({field}) or √({field}), choose that transform.</source>
      <translation>La meseta total es {sill:.4g}, pero la varianza de {field} es {variance:.4g}. Si la meseta es de ln({field}) o √({field}), elija esa transformación.</translation>
    </message>
    <message>
      <source>The total sill less the nugget, on the scale of the transform. Fitted if empty.</source>
      <translation>La meseta total menos el efecto pepita, en la escala de la transformación. Se ajusta si se deja vacío.</translation>
    </message>
    <message>
      <source>The trend against {covariate}</source>
      <translation>La tendencia frente a {covariate}</translation>
    </message>
    <message>
      <source>The trend averages {trend:.4g} and {field} {mean:.4g}. Check that it is of this property, in its units.</source>
      <translation>La media de la tendencia es {trend:.4g} y la de {field}, {mean:.4g}. Compruebe que es de esta propiedad y en sus unidades.</translation>
    </message>
    <message>
      <source>The trend raster has no band named {field}. Its bands are: {names}.</source>
      <translation>El ráster de tendencia no tiene una banda llamada {field}. Sus bandas son: {names}.</translation>
    </message>
    <message>
      <source>The trend used these covariates: {names}.</source>
      <translation>La tendencia usó estas covariables: {names}.</translation>
    </message>
    <message>
      <source>The trend was fitted first, and its residuals were kriged and added to it.</source>
      <translation>Primero se ajustó la tendencia, y sus residuos se interpolaron por kriging y se le sumaron.</translation>
    </message>
    <message>
      <source>The trend was fitted jointly with the covariance of its residuals, which were kriged.</source>
      <translation>La tendencia se ajustó junto con la covarianza de sus residuos, que se interpolaron por kriging.</translation>
    </message>
    <message>
      <source>The two add up to 1.</source>
      <translation>Las dos suman 1.</translation>
    </message>
    <message>
      <source>The two surveys cover different ground.</source>
      <translation>Los dos muestreos cubren terrenos distintos.</translation>
    </message>
    <message>
      <source>The two surveys have the same value at each of their {count} common sites.</source>
      <translation>Los dos muestreos tienen el mismo valor en cada uno de sus {count} sitios comunes.</translation>
    </message>
    <message>
      <source>The two visits to a site are up to {gap} apart.</source>
      <translation>Las dos visitas a un sitio distan hasta {gap}.</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}, in the property's units.</source>
      <translation>El error típico (RMSE) es {rmse}, en las unidades de la propiedad.</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}.</source>
      <translation>El error típico (RMSE) es {rmse}.</translation>
    </message>
    <message>
      <source>The uncertainty of the change, in the same units.</source>
      <translation>La incertidumbre del cambio, en las mismas unidades.</translation>
    </message>
    <message>
      <source>The uncertainty of the kriged residual alone. The trend raster's own error is not in it.</source>
      <translation>La incertidumbre solo del residuo interpolado. No incluye el error propio del ráster de tendencia.</translation>
    </message>
    <message>
      <source>The uncertainty of the prediction, in the same units.</source>
      <translation>La incertidumbre de la predicción, en las mismas unidades.</translation>
    </message>
    <message>
      <source>The uncertainty of the smooth surface, without the nugget. Single samples vary more.</source>
      <translation>La incertidumbre de la superficie suavizada, sin el efecto pepita. Las muestras individuales varían más.</translation>
    </message>
    <message>
      <source>The uncertainty, with samples as dots: 0 where one class is certain, 1 where all are as likely.</source>
      <translation>La incertidumbre, con las muestras como puntos: 0 donde una clase es segura, 1 donde todas son igual de probables.</translation>
    </message>
    <message>
      <source>The uncertainty: how far a new sample is likely to be from the prediction.</source>
      <translation>La incertidumbre: cuánto es probable que una muestra nueva se aleje de la predicción.</translation>
    </message>
    <message>
      <source>The value is {name}, which runs from {low:g} to {high:g}.</source>
      <translation>El valor es {name}, que va de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>The values as written are kept in: {fields}.</source>
      <translation>Los valores originales se conservan en: {fields}.</translation>
    </message>
    <message>
      <source>The values before (orange) and after (blue), without the most extreme 1%.</source>
      <translation>Los valores antes (naranja) y después (azul), sin el 1% más extremo.</translation>
    </message>
    <message>
      <source>The values of column “{field}” reach {value:.3g} in size. A map can hold from {low:g} to {high:g}.</source>
      <translation>Los valores de la columna «{field}» alcanzan una magnitud de {value:.3g}. Un mapa admite de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>The variance is the surface's, without the nugget, and is valid if the model stays as it is.</source>
      <translation>La varianza es la de la superficie, sin el efecto pepita, y vale si el modelo no cambia.</translation>
    </message>
    <message>
      <source>The variance of the noise, on the scale of the transform. Fitted if empty.</source>
      <translation>La varianza del ruido, en la escala de la transformación. Se ajusta si se deja vacío.</translation>
    </message>
    <message>
      <source>The variogram file has none for {field}, only for: {names}.</source>
      <translation>El archivo de variograma no tiene ninguno para {field}, solo para: {names}.</translation>
    </message>
    <message>
      <source>The variogram file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>El archivo de variograma {name} tiene el formato {version}, de una versión más reciente del complemento.</translation>
    </message>
    <message>
      <source>The variogram in four directions, clockwise from north, with the model's curve for each.</source>
      <translation>El variograma en cuatro direcciones, en sentido horario desde el norte, con la curva del modelo en cada una.</translation>
    </message>
    <message>
      <source>The variogram is of residuals from a trend, but {method} has no trend here.</source>
      <translation>El variograma es de los residuos de una tendencia, pero {method} no tiene tendencia aquí.</translation>
    </message>
    <message>
      <source>The variogram is of the property itself, but residuals from a trend are kriged with it.</source>
      <translation>El variograma es de la propiedad misma, pero con él se interpolan residuos de una tendencia.</translation>
    </message>
    <message>
      <source>The variogram is of the transformed values. Its file passes the transform on to the map.</source>
      <translation>El variograma es de los valores transformados. Su archivo transmite la transformación al mapa.</translation>
    </message>
    <message>
      <source>The variogram of {subject} after the trend is taken off.</source>
      <translation>El variograma de {subject} tras restar la tendencia.</translation>
    </message>
    <message>
      <source>The variogram of {subject}.</source>
      <translation>El variograma de {subject}.</translation>
    </message>
    <message>
      <source>The variogram was fitted by restricted maximum likelihood (REML).</source>
      <translation>El variograma se ajustó por máxima verosimilitud restringida (REML).</translation>
    </message>
    <message>
      <source>The variogram was fitted to the lags by weighted least squares.</source>
      <translation>El variograma se ajustó a las clases de distancia por mínimos cuadrados ponderados.</translation>
    </message>
    <message>
      <source>The variogram was fitted to {name}, not to {field}.</source>
      <translation>El variograma se ajustó a {name}, no a {field}.</translation>
    </message>
    <message>
      <source>The variogram was given, not fitted.</source>
      <translation>El variograma se fijó, no se ajustó.</translation>
    </message>
    <message>
      <source>The vector file {path} could not be read ({reason}).</source>
      <translation>No se pudo leer el archivo vectorial {path} ({reason}).</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the area.</source>
      <translation>La media ponderada de las nuevas mediciones estima la media del área.</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the existing sites, not of the area.</source>
      <translation>La media ponderada de las nuevas mediciones estima la media de los sitios existentes, no la del área.</translation>
    </message>
    <message>
      <source>The weights give the least error at samples that were left out.</source>
      <translation>Los pesos dan el menor error en las muestras que se dejaron fuera.</translation>
    </message>
    <message>
      <source>The whole model is fitted again without each group of samples, and then predicts them. Automatic folds are random, unless the samples are clustered: then neighbours are held out together (kNNDM).</source>
      <translation>Todo el modelo se reajusta sin cada grupo de muestras y luego las predice. Los pliegues automáticos son aleatorios, salvo que las muestras estén agrupadas: entonces las vecinas se reservan juntas (kNNDM).</translation>
    </message>
    <message>
      <source>The workbook has cells shown as percentages. They are read as stored: 12% is 0.12.</source>
      <translation>El libro tiene celdas con formato de porcentaje. Se leen tal como se guardan: 12% es 0.12.</translation>
    </message>
    <message>
      <source>The workbook has no SHEET “{name}”.</source>
      <translation>El libro no tiene la hoja (SHEET) «{name}».</translation>
    </message>
    <message>
      <source>The workbook uses the 1904 date system, so its dates are read four years and a day too early. If you need them, save it as CSV and import that.</source>
      <translation>El libro usa el sistema de fechas de 1904, así que sus fechas se leen cuatro años y un día antes. Si las necesita, guárdelo como CSV e importe ese archivo.</translation>
    </message>
    <message>
      <source>The worker at {name} cannot read {path}.</source>
      <translation>El nodo de trabajo en {name} no puede leer {path}.</translation>
    </message>
    <message>
      <source>The worker at {name} has another raster at {path} than this computer has.</source>
      <translation>El nodo de trabajo en {name} tiene en {path} un ráster distinto al de este equipo.</translation>
    </message>
    <message>
      <source>The worst {shown}. With normal errors, 19 in 20 surveys of this size have no standardised error beyond ±{cutoff}.</source>
      <translation>Las {shown} peores. Con errores normales, 19 de cada 20 muestreos de este tamaño no tienen ningún error estandarizado más allá de ±{cutoff}.</translation>
    </message>
    <message>
      <source>The zones</source>
      <translation>Las zonas</translation>
    </message>
    <message>
      <source>The zones fall into more than {limit:,} patches.</source>
      <translation>Las zonas se dividen en más de {limit} parches.</translation>
    </message>
    <message>
      <source>The {count} samples at a limit were fitted as censored there.</source>
      <translation>Las {count} muestras situadas en un límite se ajustaron como censuradas en él.</translation>
    </message>
    <message>
      <source>The {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>Los intervalos del {level}% se cumplen: el {share} de las muestras no vistas cayó dentro.</translation>
    </message>
    <message>
      <source>The {level}% intervals are too narrow: they held only {share} of the unseen samples.</source>
      <translation>Los intervalos del {level}% son demasiado estrechos: solo contuvieron el {share} de las muestras no vistas.</translation>
    </message>
    <message>
      <source>The {level}% intervals are wider than they need to be: they held {share} of the unseen samples.</source>
      <translation>Los intervalos del {level}% son más amplios de lo necesario: contuvieron el {share} de las muestras no vistas.</translation>
    </message>
    <message>
      <source>The {level}% intervals held {share} of the unseen samples. That is to be expected where samples lie at or beyond a limit, because an interval seldom misses those.</source>
      <translation>Los intervalos del {level}% contuvieron el {share} de las muestras no vistas. Es lo esperable si hay muestras en un límite o más allá, porque un intervalo rara vez las deja fuera.</translation>
    </message>
    <message>
      <source>Their layer has the wrong CRS: the points seem to be in {crs}. Set it to that.</source>
      <translation>Su capa tiene un SRC incorrecto: los puntos parecen estar en {crs}. Asígnele ese.</translation>
    </message>
    <message>
      <source>There are more test points ({tested}) than samples ({count}). Check that the layers are not swapped.</source>
      <translation>Hay más puntos de prueba ({tested}) que muestras ({count}). Compruebe que las capas no están intercambiadas.</translation>
    </message>
    <message>
      <source>There are no covariates to rank.</source>
      <translation>No hay covariables que ordenar.</translation>
    </message>
    <message>
      <source>There are no covariates to select from.</source>
      <translation>No hay covariables entre las que seleccionar.</translation>
    </message>
    <message>
      <source>There are no covariates, so the method is ordinary kriging.</source>
      <translation>No hay covariables, así que el método es kriging ordinario.</translation>
    </message>
    <message>
      <source>There are no scores: the trend raster may have seen these samples. Give independent test points.</source>
      <translation>No hay métricas: el ráster de tendencia pudo haber visto estas muestras. Indique puntos de prueba independientes.</translation>
    </message>
    <message>
      <source>There is a second scale: {share} of the variance lies within about {range}.</source>
      <translation>Hay una segunda escala: el {share} de la varianza está dentro de unos {range}.</translation>
    </message>
    <message>
      <source>There is no default, since a wrong unit is wrong tenfold. Organic matter is 1.724 times carbon.</source>
      <translation>No hay valor por defecto, pues una unidad errónea da un error de diez veces. La materia orgánica es 1.724 veces el carbono.</translation>
    </message>
    <message>
      <source>There is no interval: with the residuals omitted, no sample describes the soil of this map.</source>
      <translation>No hay intervalo: al omitir los residuos, ninguna muestra describe el suelo de este mapa.</translation>
    </message>
    <message>
      <source>There is no method {code}.</source>
      <translation>No existe el método {code}.</translation>
    </message>
    <message>
      <source>There is no parameter {key}, so it was not used.</source>
      <translation>No existe el parámetro {key}, así que no se usó.</translation>
    </message>
    <message>
      <source>There is nothing for the rates to follow.</source>
      <translation>No hay nada en lo que basar las dosis.</translation>
    </message>
    <message>
      <source>There is nothing to derive covariates from.</source>
      <translation>No hay nada de lo que derivar covariables.</translation>
    </message>
    <message>
      <source>There was no validation, so there are no held-out predictions to write.</source>
      <translation>No hubo validación, así que no hay predicciones de validación que escribir.</translation>
    </message>
    <message>
      <source>These are the first {count} zones. The table OUTPUT_AREAS has them all.</source>
      <translation>Estas son las primeras {count} zonas. La tabla OUTPUT_AREAS las tiene todas.</translation>
    </message>
    <message>
      <source>These are the {count} zones with the most land past the threshold. OUTPUT_AREAS has them all.</source>
      <translation>Estas son las {count} zonas con más tierra que pasa el umbral. OUTPUT_AREAS las contiene todas.</translation>
    </message>
    <message>
      <source>These cannot be longitudes and latitudes. {extent}.</source>
      <translation>No pueden ser longitudes y latitudes. {extent}.</translation>
    </message>
    <message>
      <source>These classes of {field} differ only in capital letters, and are kept apart: {classes}. If they are the same, correct the column.</source>
      <translation>Estas clases de {field} solo difieren en las mayúsculas y se mantienen separadas: {classes}. Si son la misma, corrija la columna.</translation>
    </message>
    <message>
      <source>These columns look like means over depth, from “Horizons to standard depths”. Such means give a wrong stock: it must be worked out in each horizon.</source>
      <translation>Estas columnas parecen medias en profundidad, de “Horizontes a profundidades estándar”. Esas medias dan una reserva errónea: debe calcularse en cada horizonte.</translation>
    </message>
    <message>
      <source>These covariates are temporary, so the model will not find them after QGIS closes: {names}.</source>
      <translation>Estas covariables son temporales, así que el modelo no las encontrará después de cerrar QGIS: {names}.</translation>
    </message>
    <message>
      <source>These covariates were not given, so the model's own are used: {names}.</source>
      <translation>No se indicaron estas covariables, así que se usan las del modelo: {names}.</translation>
    </message>
    <message>
      <source>These have no area in common in {crs}: {extents}.</source>
      <translation>No tienen área en común en {crs}: {extents}.</translation>
    </message>
    <message>
      <source>These helpers were tried, but did not clearly lower the leave-one-out errors: {names}.</source>
      <translation>Se probaron estas variables auxiliares, pero no redujeron claramente los errores al dejar una muestra fuera: {names}.</translation>
    </message>
    <message>
      <source>These helpers were used by cokriging: {names}. Each was kriged with its own variogram, and entered the model as a drift whose weight was fitted by REML. Its kriging error was carried into the intervals.</source>
      <translation>Estas variables auxiliares se usaron por cokriging: {names}. Cada una se interpoló con su propio variograma y entró en el modelo como una deriva cuyo peso se ajustó por REML. Su error de kriging se trasladó a los intervalos.</translation>
    </message>
    <message>
      <source>These points are in degrees, but the model was fitted on metres without a CRS.</source>
      <translation>Estos puntos están en grados, pero el modelo se ajustó con metros sin SRC.</translation>
    </message>
    <message>
      <source>These samples made the choice, so score a model built on it with other samples.</source>
      <translation>La selección se hizo con estas muestras, así que evalúe con otras el modelo basado en ella.</translation>
    </message>
    <message>
      <source>These samples were used to make the covariates {names}, so the uncertainty may be too small.</source>
      <translation>Estas muestras se usaron para generar las covariables {names}, así que la incertidumbre puede estar subestimada.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so the ranking for {field} may mislead.</source>
      <translation>Estas métricas son un ajuste a los datos de entrenamiento, así que el orden para {field} puede ser engañoso.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so they cannot say which method is best for {field}.</source>
      <translation>Estas métricas son un ajuste a los datos de entrenamiento, así que no indican qué método es mejor para {field}.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: many test samples are also among the samples.</source>
      <translation>Estas métricas son un ajuste a los datos de entrenamiento: muchas muestras de prueba están también entre las muestras.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the test samples are also a helper.</source>
      <translation>Estas métricas son un ajuste a los datos de entrenamiento: las muestras de prueba son también una variable auxiliar.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the tested samples were used to make {names}.</source>
      <translation>Estas métricas son un ajuste a los datos de entrenamiento: las muestras evaluadas se usaron para generar {names}.</translation>
    </message>
    <message>
      <source>These scores of {field} are a fit to training data: the samples were used to make the map.</source>
      <translation>Estas métricas de {field} son un ajuste a los datos de entrenamiento: el mapa se hizo con esas muestras.</translation>
    </message>
    <message>
      <source>These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.</source>
      <translation>Estos suelos tendrían {density:.0f} kg de carbono por m³, más que la turba. Revise CARBON_UNIT.</translation>
    </message>
    <message>
      <source>These two maps cannot tell whether {field} has changed.</source>
      <translation>Estos dos mapas no permiten saber si {field} ha cambiado.</translation>
    </message>
    <message>
      <source>They are drawn as dots.</source>
      <translation>Se dibujan como puntos.</translation>
    </message>
    <message>
      <source>They are drawn as outlines.</source>
      <translation>Se dibujan sus contornos.</translation>
    </message>
    <message>
      <source>They end on rock</source>
      <translation>Terminan en roca</translation>
    </message>
    <message>
      <source>They fit when swapped: exchange X_FIELD and Y_FIELD.</source>
      <translation>Encajan al invertirlas: intercambie X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>They look like degrees: set CRS to EPSG:4326, or the datum that was used.</source>
      <translation>Parecen grados: defina CRS como EPSG:4326 o el datum utilizado.</translation>
    </message>
    <message>
      <source>Thin them, or work on a part at a time.</source>
      <translation>Reduzca su número o trabaje por partes.</translation>
    </message>
    <message>
      <source>This QGIS does not open such an address from a command.</source>
      <translation>Este QGIS no abre una dirección así desde un comando.</translation>
    </message>
    <message>
      <source>This algorithm's output for that survey. The new stocks are then for the same mass of soil, so that compaction does not look like a gain of carbon.</source>
      <translation>La salida de este algoritmo para ese muestreo. Las nuevas reservas se refieren entonces a la misma masa de suelo, para que la compactación no parezca una ganancia de carbono.</translation>
    </message>
    <message>
      <source>This design</source>
      <translation>Este diseño</translation>
    </message>
    <message>
      <source>This design does better than {beaten} of {count} random designs.</source>
      <translation>Este diseño supera a {beaten} de {count} diseños aleatorios.</translation>
    </message>
    <message>
      <source>This design's score among those of random designs</source>
      <translation>La puntuación de este diseño entre las de diseños aleatorios</translation>
    </message>
    <message>
      <source>This does not show that nothing changed: a change under about {size} would mostly be missed.</source>
      <translation>Esto no demuestra que nada cambió: un cambio menor que aproximadamente {size} suele pasar inadvertido.</translation>
    </message>
    <message>
      <source>This is the first repeat.</source>
      <translation>Esta es la primera repetición.</translation>
    </message>
    <message>
      <source>This method uses no covariates: they only set the grid.</source>
      <translation>Este método no usa covariables: solo definen la cuadrícula.</translation>
    </message>
    <message>
      <source>This model gives the parcels no levels of their own, so the map runs on across their borders.</source>
      <translation>Este modelo no da a las parcelas niveles propios, por lo que el mapa continúa a través de sus límites.</translation>
    </message>
    <message>
      <source>This needs held-out samples, but the validation method is “None”.</source>
      <translation>Se necesitan muestras reservadas, pero el método de validación es «Ninguno».</translation>
    </message>
    <message>
      <source>This needs the Python library {package}, which could not be loaded ({reason}).</source>
      <translation>Se necesita la biblioteca de Python {package}, que no se pudo cargar ({reason}).</translation>
    </message>
    <message>
      <source>This run drew no map: the report describes the fitted model.</source>
      <translation>Esta ejecución no generó un mapa: el informe describe el modelo ajustado.</translation>
    </message>
    <message>
      <source>This strategy does not use {key}.</source>
      <translation>Esta estrategia no usa {key}.</translation>
    </message>
    <message>
      <source>This validation would fit the model {count:,} times. The limit is {limit:,}.</source>
      <translation>Esta validación ajustaría el modelo {count} veces. El límite es {limit}.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>To edit the sheet, open “{name}” from Project &gt; Layouts.</source>
      <translation>Para editar la hoja, abra “{name}” desde Proyecto &gt; Composiciones.</translation>
    </message>
    <message>
      <source>To learn its accuracy, score it on samples that were set aside, or cross-validate the model.</source>
      <translation>Para conocer su exactitud, evalúelo con muestras apartadas o haga una validación cruzada del modelo.</translation>
    </message>
    <message>
      <source>To measure a change, give the earlier survey's stocks too. Both then refer to an equivalent soil mass.</source>
      <translation>Para medir un cambio, indique también las reservas del muestreo anterior. Ambas se refieren entonces a una masa de suelo equivalente.</translation>
    </message>
    <message>
      <source>To repeat the run in the QGIS Python console:</source>
      <translation>Para repetir la ejecución en la consola de Python de QGIS:</translation>
    </message>
    <message>
      <source>To repeat the run in {terminal}:</source>
      <translation>Para repetir la ejecución en {terminal}:</translation>
    </message>
    <message>
      <source>Tonnes in each parcel</source>
      <translation>Toneladas en cada parcela</translation>
    </message>
    <message>
      <source>Too few samples: {field} has usable values at {count} places.</source>
      <translation>Muy pocas muestras: {field} tiene valores utilizables en {count} lugares.</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to give a mean change.</source>
      <translation>Se mapea una parte demasiado pequeña de la cuadrícula para dar un cambio medio.</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to tell whether the samples are clustered in it.</source>
      <translation>La parte mapeada de la cuadrícula es demasiado pequeña para saber si las muestras están agrupadas en ella.</translation>
    </message>
    <message>
      <source>Top depth</source>
      <translation>Profundidad superior</translation>
    </message>
    <message>
      <source>Total of all areas</source>
      <translation>Total de todas las áreas</translation>
    </message>
    <message>
      <source>Total of all areas: lower bound</source>
      <translation>Total de todas las áreas: límite inferior</translation>
    </message>
    <message>
      <source>Total of all areas: upper bound</source>
      <translation>Total de todas las áreas: límite superior</translation>
    </message>
    <message>
      <source>Total of the product</source>
      <translation>Total del producto</translation>
    </message>
    <message>
      <source>Total sill</source>
      <translation>Meseta total</translation>
    </message>
    <message>
      <source>Total {total} ({total_low} to {total_high}).</source>
      <translation>Total {total} (de {total_low} a {total_high}).</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Totales</translation>
    </message>
    <message>
      <source>Training samples</source>
      <translation>Muestras de entrenamiento</translation>
    </message>
    <message>
      <source>Transform</source>
      <translation>Transformación</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendencia</translation>
    </message>
    <message>
      <source>Trend and variogram jointly</source>
      <translation>Tendencia y variograma en conjunto</translation>
    </message>
    <message>
      <source>Trend of {field}</source>
      <translation>Tendencia de {field}</translation>
    </message>
    <message>
      <source>Trend raster</source>
      <translation>Ráster de tendencia</translation>
    </message>
    <message>
      <source>Try other covariates or another selection, or krige without covariates.</source>
      <translation>Pruebe otras covariables u otra selección, o use kriging sin covariables.</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Giro</translation>
    </message>
    <message>
      <source>Turn and narrow the ellipse to match the dark middle, in which samples are most alike.</source>
      <translation>Gire y estreche la elipse hasta que coincida con el centro oscuro, donde las muestras se parecen más.</translation>
    </message>
    <message>
      <source>Turn this off for a strip trial, where passes really differ.</source>
      <translation>Desactívelo en un ensayo en franjas, donde las pasadas difieren de verdad.</translation>
    </message>
    <message>
      <source>Turns a laboratory's CSV file or workbook into a point layer with columns of numbers.</source>
      <translation>Convierte un archivo CSV o libro de cálculo de laboratorio en una capa de puntos con columnas numéricas.</translation>
    </message>
    <message>
      <source>Turns and ramps</source>
      <translation>Giros y rampas</translation>
    </message>
    <message>
      <source>Turns horizons of any thickness into a mean for each profile and depth interval, ready to map.</source>
      <translation>Convierte horizontes de cualquier espesor en una media por perfil e intervalo de profundidad, lista para mapear.</translation>
    </message>
    <message>
      <source>Turns maps or zones into polygons with a rate each, for the terminal of a spreader, sprayer or drill.</source>
      <translation>Convierte mapas o zonas en polígonos con una dosis cada uno, para el monitor de una abonadora, pulverizadora o sembradora.</translation>
    </message>
    <message>
      <source>Two columns have the same name.</source>
      <translation>Dos columnas tienen el mismo nombre.</translation>
    </message>
    <message>
      <source>Two follow a short and a long spatial scale. Automatic takes two where REML finds clear evidence.</source>
      <translation>Dos siguen una escala espacial corta y otra larga. En automático se toman dos si REML halla evidencia clara.</translation>
    </message>
    <message>
      <source>Two maps are compared cell by cell, which misses a small change over a wide area. If you have the samples of both surveys, use hybridkriging:mapchange. It tests the mean change, and finds far smaller changes at revisited sites.</source>
      <translation>Dos mapas se comparan celda a celda, lo que pasa por alto un cambio pequeño en un área amplia. Si tiene las muestras de ambos muestreos, use hybridkriging:mapchange. Prueba el cambio medio y detecta cambios mucho menores en sitios revisitados.</translation>
    </message>
    <message>
      <source>Two outputs are the layer {layer} of {path}.</source>
      <translation>Dos salidas son la capa {layer} de {path}.</translation>
    </message>
    <message>
      <source>Two outputs have the path {path}.</source>
      <translation>Dos salidas tienen la ruta {path}.</translation>
    </message>
    <message>
      <source>Two steps, as published</source>
      <translation>Dos pasos, según lo publicado</translation>
    </message>
    <message>
      <source>Two structures cannot be fitted with a given partial sill or range.</source>
      <translation>No se pueden ajustar dos estructuras con una meseta parcial o un alcance dados.</translation>
    </message>
    <message>
      <source>Two, nested</source>
      <translation>Dos, anidadas</translation>
    </message>
    <message>
      <source>UNITS lists {count} units, but the properties are: {fields}.</source>
      <translation>UNITS enumera {count} unidades, pero las propiedades son: {fields}.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Carta</translation>
    </message>
    <message>
      <source>USDA, 12 classes</source>
      <translation>USDA, 12 clases</translation>
    </message>
    <message>
      <source>Uncertainty of the class</source>
      <translation>Incertidumbre de la clase</translation>
    </message>
    <message>
      <source>Uncertainty of the class, from 0 to 1 (entropy)</source>
      <translation>Incertidumbre de la clase, de 0 a 1 (entropía)</translation>
    </message>
    <message>
      <source>Uncertainty: level of intervals (%)</source>
      <translation>Incertidumbre: nivel de los intervalos (%)</translation>
    </message>
    <message>
      <source>Uncertainty: of what</source>
      <translation>Incertidumbre: de qué</translation>
    </message>
    <message>
      <source>Unit of top and bottom</source>
      <translation>Unidad de las profundidades superior e inferior</translation>
    </message>
    <message>
      <source>Units of the properties</source>
      <translation>Unidades de las propiedades</translation>
    </message>
    <message>
      <source>Units: {value}</source>
      <translation>Unidades: {value}</translation>
    </message>
    <message>
      <source>Unlike the passes on both sides</source>
      <translation>Distinta de las pasadas de ambos lados</translation>
    </message>
    <message>
      <source>Unnamed {number}</source>
      <translation>Sin nombre {number}</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>Up to {cutoff:.0f} m, that makes over {most} lags. Give a larger width, in metres.</source>
      <translation>Hasta {cutoff:.0f} m, eso da más de {most} clases de distancia. Indique un ancho mayor, en metros.</translation>
    </message>
    <message>
      <source>Update the plugin.</source>
      <translation>Actualice el complemento.</translation>
    </message>
    <message>
      <source>Updating…</source>
      <translation>Actualizando…</translation>
    </message>
    <message>
      <source>Upper bound</source>
      <translation>Límite superior</translation>
    </message>
    <message>
      <source>Use at least 100 for an interval.</source>
      <translation>Use al menos 100 para un intervalo.</translation>
    </message>
    <message>
      <source>Use it before mapping, to spot skewed properties, wrong values and covariates that repeat each other. It describes the samples that a map would use: those that have every covariate and are no gross error.</source>
      <translation>Úselo antes de mapear, para detectar propiedades asimétricas, valores erróneos y covariables que se repiten. Describe las muestras que usaría un mapa: las que tienen todas las covariables y no son errores groseros.</translation>
    </message>
    <message>
      <source>Use it first where profiles were sampled by horizon, or at depths that differ.</source>
      <translation>Úselo primero si los perfiles se muestrearon por horizonte o a profundidades distintas.</translation>
    </message>
    <message>
      <source>Use it for planned sampling sites, plots or sensors, where no raster is needed.</source>
      <translation>Úselo para sitios de muestreo previstos, parcelas o sensores, cuando no se necesita un ráster.</translation>
    </message>
    <message>
      <source>Use it to choose a method, or to show what the covariates and the kriging each add.</source>
      <translation>Úselo para elegir un método o mostrar qué aportan las covariables y el kriging por separado.</translation>
    </message>
    <message>
      <source>Use it to explain a map, or to find covariates that you can do without.</source>
      <translation>Úselo para explicar un mapa o encontrar covariables prescindibles.</translation>
    </message>
    <message>
      <source>Use it to find the uncertainty of your own calculation: run the calculation on each band, and see how much the results differ. The prediction is smoother than real soil, but a realisation is not.</source>
      <translation>Úselo para hallar la incertidumbre de su propio cálculo: ejecute el cálculo en cada banda y vea cuánto difieren los resultados. La predicción es más suave que el suelo real, pero una realización no lo es.</translation>
    </message>
    <message>
      <source>Use it to look at the spatial structure of a property, or to fix a variogram before kriging.</source>
      <translation>Úselo para examinar la estructura espacial de una propiedad o fijar un variograma antes del kriging.</translation>
    </message>
    <message>
      <source>Use it to map again without fitting again. The model finds its own covariates, unless you give others.</source>
      <translation>Úselo para volver a mapear sin ajustar de nuevo. El modelo encuentra sus propias covariables, salvo que indique otras.</translation>
    </message>
    <message>
      <source>Use it to plan variable rates of lime, fertiliser or seed, or to sample by zone.</source>
      <translation>Úselo para planificar dosis variables de cal, fertilizante o semilla, o para muestrear por zonas.</translation>
    </message>
    <message>
      <source>Use it to report by parcel. Save the model first, as an output of “Map a soil property”.</source>
      <translation>Úselo para informar por parcela. Guarde antes el modelo, como salida de «Mapear una propiedad del suelo».</translation>
    </message>
    <message>
      <source>Use it to see which of many covariates matter. Mapping does not need it.</source>
      <translation>Úselo para ver cuáles de muchas covariables importan. No es necesario para mapear.</translation>
    </message>
    <message>
      <source>Use it to test several tools on the same samples. “Map a soil property” validates without it.</source>
      <translation>Úselo para probar varias herramientas con las mismas muestras. «Mapear una propiedad del suelo» valida sin necesitarlo.</translation>
    </message>
    <message>
      <source>Use it to try settings quickly, or to apply one model to several grids, years or sets of points.</source>
      <translation>Úselo para probar configuraciones rápidamente o para aplicar un modelo a varias cuadrículas, años o conjuntos de puntos.</translation>
    </message>
    <message>
      <source>Use it where a decision depends on a limit: a pH so low that lime is needed, or a metal over its legal level. It agrees with the prediction intervals, whose coverage the model's report shows.</source>
      <translation>Úselo cuando un límite decide: un pH tan bajo que exige encalar, o un metal sobre su nivel legal. Concuerda con los intervalos de predicción, cuya cobertura muestra el informe del modelo.</translation>
    </message>
    <message>
      <source>Use it where the samples are not yet a layer, or their numbers load as text.</source>
      <translation>Úselo si las muestras aún no son una capa o sus números se cargan como texto.</translation>
    </message>
    <message>
      <source>Use it where you have an elevation model or imagery, but no covariates yet.</source>
      <translation>Úselo si tiene un modelo de elevación o imágenes, pero aún no covariables.</translation>
    </message>
    <message>
      <source>Use it where you have no covariates, or must match other software. The variogram is fitted unless you give it. Intervals are normal, and there is no transform and no limit unless you ask for one.</source>
      <translation>Úselo si no tiene covariables o debe coincidir con otro software. El variograma se ajusta salvo que lo indique. Los intervalos son normales, y no hay transformación ni límite salvo que los pida.</translation>
    </message>
    <message>
      <source>Use seconds, or times such as 2025-07-28 14:05:09. If the points are in recorded order, leave TIME_FIELD empty.</source>
      <translation>Use segundos, o tiempos como 2025-07-28 14:05:09. Si los puntos están en el orden de registro, deje TIME_FIELD vacío.</translation>
    </message>
    <message>
      <source>Use spatial coverage, or a model with kriging.</source>
      <translation>Use la cobertura espacial o un modelo con kriging.</translation>
    </message>
    <message>
      <source>Use ten random folds, or fewer repeats.</source>
      <translation>Use diez pliegues aleatorios o menos repeticiones.</translation>
    </message>
    <message>
      <source>Use the joint (REML) fit, or give the nugget, partial sill and range.</source>
      <translation>Use el ajuste conjunto (REML) o indique el efecto pepita, la meseta parcial y el alcance.</translation>
    </message>
    <message>
      <source>Use the same selection raster, or fit on the original covariates with SELECTION set.</source>
      <translation>Use el mismo ráster de selección, o ajuste con las covariables originales y defina SELECTION.</translation>
    </message>
    <message>
      <source>Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.</source>
      <translation>Use «Centroides» para muestras compuestas, o «Multiparte a monoparte» si se midió cada punto.</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>Usadas</translation>
    </message>
    <message>
      <source>User's accuracy</source>
      <translation>Exactitud del usuario</translation>
    </message>
    <message>
      <source>Validate a map against samples</source>
      <translation>Validar un mapa con muestras</translation>
    </message>
    <message>
      <source>Validate one property at a time, and choose its BAND.</source>
      <translation>Valide una propiedad cada vez y elija su BAND.</translation>
    </message>
    <message>
      <source>Validation of {count} properties</source>
      <translation>Validación de {count} propiedades</translation>
    </message>
    <message>
      <source>Validation of {field}</source>
      <translation>Validación de {field}</translation>
    </message>
    <message>
      <source>Validation report</source>
      <translation>Informe de validación</translation>
    </message>
    <message>
      <source>Validation: column with your own folds</source>
      <translation>Validación: columna con pliegues propios</translation>
    </message>
    <message>
      <source>Validation: folds</source>
      <translation>Validación: pliegues</translation>
    </message>
    <message>
      <source>Validation: independent samples</source>
      <translation>Validación: muestras independientes</translation>
    </message>
    <message>
      <source>Validation: method</source>
      <translation>Validación: método</translation>
    </message>
    <message>
      <source>Validation: repeats</source>
      <translation>Validación: repeticiones</translation>
    </message>
    <message>
      <source>Validation: share held out (%)</source>
      <translation>Validación: proporción reservada (%)</translation>
    </message>
    <message>
      <source>Value on the map</source>
      <translation>Valor en el mapa</translation>
    </message>
    <message>
      <source>Values are per hectare: add totals</source>
      <translation>Los valores son por hectárea: añadir totales</translation>
    </message>
    <message>
      <source>Values by depth</source>
      <translation>Valores por profundidad</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}, a scale chosen by leave-one-out error.</source>
      <translation>Los valores se modelaron como {quantity}, escala elegida por el error al dejar uno fuera.</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}.</source>
      <translation>Los valores se modelaron como {quantity}.</translation>
    </message>
    <message>
      <source>Variance (%)</source>
      <translation>Varianza (%)</translation>
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation>Varianza explicada (%)</translation>
    </message>
    <message>
      <source>Variation</source>
      <translation>Variación</translation>
    </message>
    <message>
      <source>Variogram</source>
      <translation>Variograma</translation>
    </message>
    <message>
      <source>Variogram file</source>
      <translation>Archivo de variograma</translation>
    </message>
    <message>
      <source>Variogram map</source>
      <translation>Mapa de variograma</translation>
    </message>
    <message>
      <source>Variogram of the residuals</source>
      <translation>Variograma de los residuos</translation>
    </message>
    <message>
      <source>Variogram of {field}</source>
      <translation>Variograma de {field}</translation>
    </message>
    <message>
      <source>Variogram report</source>
      <translation>Informe del variograma</translation>
    </message>
    <message>
      <source>Variogram window</source>
      <translation>Ventana del variograma</translation>
    </message>
    <message>
      <source>Variogram: direction of the longest range (°)</source>
      <translation>Variograma: dirección del alcance mayor (°)</translation>
    </message>
    <message>
      <source>Variogram: model</source>
      <translation>Variograma: modelo</translation>
    </message>
    <message>
      <source>Variogram: nearest samples to krige from</source>
      <translation>Variograma: muestras más cercanas para el kriging</translation>
    </message>
    <message>
      <source>Variogram: nugget</source>
      <translation>Variograma: efecto pepita</translation>
    </message>
    <message>
      <source>Variogram: partial sill</source>
      <translation>Variograma: meseta parcial</translation>
    </message>
    <message>
      <source>Variogram: practical range (m)</source>
      <translation>Variograma: alcance práctico (m)</translation>
    </message>
    <message>
      <source>Variogram: shortest range over longest</source>
      <translation>Variograma: alcance menor / alcance mayor</translation>
    </message>
    <message>
      <source>Variograms</source>
      <translation>Variogramas</translation>
    </message>
    <message>
      <source>Variograms of {count} properties</source>
      <translation>Variogramas de {count} propiedades</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Veredicto</translation>
    </message>
    <message>
      <source>Very fine</source>
      <translation>Muy fina</translation>
    </message>
    <message>
      <source>We compared the class of {count} samples of {field} with that of the cells that hold them.</source>
      <translation>Se comparó la clase de {count} muestras de {field} con la de las celdas que las contienen.</translation>
    </message>
    <message>
      <source>We compared {count} measurements of {field} with the cells that hold them in the map's band {band}, without interpolation. Error is measured minus predicted.</source>
      <translation>Se compararon {count} mediciones de {field} con las celdas que las contienen en la banda {band} del mapa, sin interpolación. El error es lo medido menos lo predicho.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}).</source>
      <translation>Se predijo {field} a partir de {count} muestras con el método {code} ({method}).</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out Brier score when its values are shuffled.</source>
      <translation>Se predijo {field} a partir de {count} muestras con el método {code} ({method}). La importancia de una covariable es el aumento del índice de Brier de validación al barajar sus valores.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out RMSE when its values are shuffled.</source>
      <translation>Se predijo {field} a partir de {count} muestras con el método {code} ({method}). La importancia de una covariable es el aumento del RMSE de validación al permutar sus valores.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with these methods: {names}.</source>
      <translation>Se predijo {field} a partir de {count} muestras con estos métodos: {names}.</translation>
    </message>
    <message>
      <source>Weak, or no better than the mean: {fields}.</source>
      <translation>Débiles, o no mejores que la media: {fields}.</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <source>Weighted least squares</source>
      <translation>Mínimos cuadrados ponderados</translation>
    </message>
    <message>
      <source>What it tells</source>
      <translation>Qué indica</translation>
    </message>
    <message>
      <source>What the carbon columns hold</source>
      <translation>Contenido de las columnas de carbono</translation>
    </message>
    <message>
      <source>What the smoothed map shows.</source>
      <translation>Lo que muestra el mapa suavizado.</translation>
    </message>
    <message>
      <source>What the trend leaves</source>
      <translation>Lo que la tendencia no explica</translation>
    </message>
    <message>
      <source>Where a sharp contrast, such as peat on sand, would drive the spline below 0 or a percentage over 100, the profile takes the weighted mean. Rows of one id over {metres:g} m apart are separate profiles.</source>
      <translation>Si un contraste brusco, como turba sobre arena, llevara el spline por debajo de 0 o un porcentaje por encima de 100, el perfil toma la media ponderada. Las filas de un mismo id a más de {metres:g} m entre sí son perfiles distintos.</translation>
    </message>
    <message>
      <source>Where it cannot be ruled out.</source>
      <translation>Dónde no se puede descartar.</translation>
    </message>
    <message>
      <source>Where it differs</source>
      <translation>Dónde difiere</translation>
    </message>
    <message>
      <source>Where it is</source>
      <translation>Dónde está</translation>
    </message>
    <message>
      <source>Where it is more likely than not.</source>
      <translation>Dónde es más probable que improbable.</translation>
    </message>
    <message>
      <source>Where readings were removed. The kept ones are grey.</source>
      <translation>Dónde se eliminaron lecturas. Las conservadas están en gris.</translation>
    </message>
    <message>
      <source>Where the helper was measured</source>
      <translation>Donde se midió la variable auxiliar</translation>
    </message>
    <message>
      <source>Where to act without more samples.</source>
      <translation>Dónde actuar sin más muestras.</translation>
    </message>
    <message>
      <source>Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget.</source>
      <translation>Si lo que cruza el umbral es una muestra nueva o la superficie suavizada, que excluye el efecto pepita.</translation>
    </message>
    <message>
      <source>Which number to quote</source>
      <translation>Qué cifra citar</translation>
    </message>
    <message>
      <source>Whole area</source>
      <translation>Toda el área</translation>
    </message>
    <message>
      <source>Whole hybrids were fitted and averaged, with weights from their left-out errors.</source>
      <translation>Se ajustaron híbridos completos y se promediaron, con pesos según sus errores en las muestras dejadas fuera.</translation>
    </message>
    <message>
      <source>Width of a lag (m)</source>
      <translation>Ancho de una clase de distancia (m)</translation>
    </message>
    <message>
      <source>With all covariates intact, the held-out RMSE is {rmse} and R² is {r2}.</source>
      <translation>Con todas las covariables intactas, el RMSE de validación es {rmse} y el R² es {r2}.</translation>
    </message>
    <message>
      <source>With all covariates intact, {accuracy} of the held-out classes are right. The Brier score is {brier}.</source>
      <translation>Con todas las covariables intactas, el {accuracy} de las clases reservadas son correctas. El índice de Brier es {brier}.</translation>
    </message>
    <message>
      <source>With near infrared, gives NDVI.</source>
      <translation>Con el infrarrojo cercano, da el NDVI.</translation>
    </message>
    <message>
      <source>With one split there is no spread to judge the ranking by. Folds would give one.</source>
      <translation>Con una sola partición no hay dispersión para juzgar el orden. Con pliegues la habría.</translation>
    </message>
    <message>
      <source>With only {count} samples tested, these scores are rough.</source>
      <translation>Con solo {count} muestras evaluadas, estas métricas son aproximadas.</translation>
    </message>
    <message>
      <source>With red and near infrared, gives EVI.</source>
      <translation>Con el rojo y el infrarrojo cercano, da el EVI.</translation>
    </message>
    <message>
      <source>With red, gives NDVI.</source>
      <translation>Con el rojo, da el NDVI.</translation>
    </message>
    <message>
      <source>With several properties, a covariate is kept if it is useful for any of them.</source>
      <translation>Con varias propiedades, una covariable se conserva si sirve para alguna de ellas.</translation>
    </message>
    <message>
      <source>With their order and covariates. Infill adds the mean variance that is left, and revisit stratum and weight.</source>
      <translation>Con su orden y covariables. La densificación añade la varianza media restante, y la revisita, el estrato y el peso.</translation>
    </message>
    <message>
      <source>With validation, the report says how well the map predicts unseen samples, compared with plain kriging and the mean.</source>
      <translation>Con validación, el informe indica lo bien que el mapa predice muestras no vistas, frente al kriging solo y a la media.</translation>
    </message>
    <message>
      <source>Without fold {fold}, {field} has values at too few places ({count}).</source>
      <translation>Sin el pliegue {fold}, {field} tiene valores en muy pocos lugares ({count}).</translation>
    </message>
    <message>
      <source>Without groups, it is the split of holdout validation with the same seed, if that uses every sample and maps in the samples' CRS.</source>
      <translation>Sin grupos, es la división de la validación por partición simple con la misma semilla, si esta usa todas las muestras y mapea en el SRC de las muestras.</translation>
    </message>
    <message>
      <source>Work out its stocks again.</source>
      <translation>Calcule de nuevo sus reservas.</translation>
    </message>
    <message>
      <source>Workflows</source>
      <translation>Flujos de trabajo</translation>
    </message>
    <message>
      <source>Working width (m)</source>
      <translation>Ancho de trabajo (m)</translation>
    </message>
    <message>
      <source>Works out how much carbon each parcel holds, with an interval, from the horizons of soil profiles.</source>
      <translation>Calcula cuánto carbono contiene cada parcela, con un intervalo, a partir de los horizontes de perfiles de suelo.</translation>
    </message>
    <message>
      <source>Works out tonnes of carbon per hectare for each profile, by depth interval and summed.</source>
      <translation>Calcula las toneladas de carbono por hectárea de cada perfil, por intervalo de profundidad y en total.</translation>
    </message>
    <message>
      <source>Write NA for each missing value, and put quotes around names that hold a space.</source>
      <translation>Escriba NA en cada valor faltante y ponga entre comillas los nombres que tengan un espacio.</translation>
    </message>
    <message>
      <source>Write all numbers with the same decimal mark and no thousands separator.</source>
      <translation>Escriba todos los números con el mismo separador decimal y sin separador de miles.</translation>
    </message>
    <message>
      <source>Write it as in QGIS's calculator, with decimal points, and end every CASE with ELSE.</source>
      <translation>Escríbala como en la calculadora de QGIS, con punto decimal, y termine cada CASE con ELSE.</translation>
    </message>
    <message>
      <source>Write it as tcp://host:8786 or tls://host:8786, with no user name or password.</source>
      <translation>Escríbala como tcp://host:8786 o tls://host:8786, sin usuario ni contraseña.</translation>
    </message>
    <message>
      <source>Write it like -2.5 if it is negative, &lt;2.5 if that is the limit, or 2.5 to use it as it is.</source>
      <translation>Escríbalo como -2.5 si es negativo, &lt;2.5 si ese es el límite, o 2.5 para usarlo tal cual.</translation>
    </message>
    <message>
      <source>Write it like -29.651 or 29°39'04"{letter}, and check that X_FIELD and Y_FIELD are not swapped.</source>
      <translation>Escríbalo como -29.651 o 29°39'04"{letter}, y compruebe que X_FIELD e Y_FIELD no están intercambiados.</translation>
    </message>
    <message>
      <source>Write it like 0-20, or choose different columns as TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>Escríbalo como 0-20, o elija columnas distintas como TOP_FIELD y BOTTOM_FIELD.</translation>
    </message>
    <message>
      <source>Write the column's numbers with a decimal point and no thousands separator.</source>
      <translation>Escriba los números de la columna con punto decimal y sin separador de miles.</translation>
    </message>
    <message>
      <source>Write the model's name, = and the raster's name, once each: ndvi=ndvi_2024.</source>
      <translation>Escriba el nombre en el modelo, = y el nombre del ráster, una vez cada uno: ndvi=ndvi_2024.</translation>
    </message>
    <message>
      <source>Write to a GeoPackage (.gpkg).</source>
      <translation>Guarde en un GeoPackage (.gpkg).</translation>
    </message>
    <message>
      <source>Write yes or 1 for a profile that ends on rock, and no, 0 or nothing for the others.</source>
      <translation>Escriba sí o 1 para un perfil que termina en roca, y no, 0 o nada para los demás.</translation>
    </message>
    <message>
      <source>Writes a variogram file, with the transform.</source>
      <translation>Escribe un archivo de variograma, con la transformación.</translation>
    </message>
    <message>
      <source>X and Y seem to be swapped. Load the points with X as the easting or longitude.</source>
      <translation>X e Y parecen intercambiadas. Cargue los puntos con X como coordenada este o longitud.</translation>
    </message>
    <message>
      <source>X is the longitude or easting, and Y the latitude or northing.</source>
      <translation>X es la longitud o coordenada este, e Y la latitud o coordenada norte.</translation>
    </message>
    <message>
      <source>X {x:.10g} and Y {y:.10g} ({place}) do not fit CRS {crs}.</source>
      <translation>X {x:.10g} e Y {y:.10g} ({place}) no encajan en el SRC {crs}.</translation>
    </message>
    <message>
      <source>X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.</source>
      <translation>X_FIELD es «{x}» e Y_FIELD es «{y}»: parecen intercambiados.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yes or 1 in any row of a profile that ends on rock. Other short profiles are left out.</source>
      <translation>Sí o 1 en cualquier fila de un perfil que termina en roca. Los demás perfiles cortos se omiten.</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>El suyo</translation>
    </message>
    <message>
      <source>Zero or negative</source>
      <translation>Cero o negativo</translation>
    </message>
    <message>
      <source>Zeros, gaps and stops</source>
      <translation>Ceros, vacíos y paradas</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <source>Zone {number}</source>
      <translation>Zona {number}</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <source>Zones are numbered by rising {name}.</source>
      <translation>Las zonas se numeran en orden creciente de {name}.</translation>
    </message>
    <message>
      <source>Zones that are not wholly on the map: {count} (features {ids}). Only their mapped part is counted.</source>
      <translation>Zonas que no están por completo en el mapa: {count} (objetos {ids}). Solo se cuenta su parte mapeada.</translation>
    </message>
    <message>
      <source>Zones with no row of their own in the table, which get the rate of the row before: {numbers}.</source>
      <translation>Zonas sin fila propia en la tabla, que reciben la dosis de la fila anterior: {numbers}.</translation>
    </message>
    <message>
      <source>[{name}: rare classes]</source>
      <translation>[{name}: clases raras]</translation>
    </message>
    <message>
      <source>a gross error</source>
      <translation>error grosero</translation>
    </message>
    <message>
      <source>acceptable</source>
      <translation>aceptable</translation>
    </message>
    <message>
      <source>accurate</source>
      <translation>buena exactitud</translation>
    </message>
    <message>
      <source>an exact copy of another sample</source>
      <translation>copia exacta de otra muestra</translation>
    </message>
    <message>
      <source>another program is using it</source>
      <translation>otro programa lo está usando</translation>
    </message>
    <message>
      <source>bias (ME)</source>
      <translation>sesgo (ME)</translation>
    </message>
    <message>
      <source>broad pattern</source>
      <translation>patrón general</translation>
    </message>
    <message>
      <source>carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration, equivalent soil mass</source>
      <translation>carbono, reserva, COS, materia orgánica, densidad aparente, toneladas, hectárea, secuestro, masa de suelo equivalente</translation>
    </message>
    <message>
      <source>change, difference, monitoring, loss, gain, significance, repeat survey, detectable</source>
      <translation>cambio, diferencia, monitoreo, pérdida, ganancia, significancia, remuestreo, change, difference, monitoring, loss, gain, significance, repeat survey, detectable</translation>
    </message>
    <message>
      <source>change, monitoring, resurvey, revisit, paired, loss, gain, sequestration, sample size</source>
      <translation>cambio, monitoreo, remuestreo, revisita, pareado, pérdida, ganancia, secuestro, tamaño de muestra</translation>
    </message>
    <message>
      <source>cm</source>
      <translation>cm</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>podría deberse al azar</translation>
    </message>
    <message>
      <source>darker: more samples</source>
      <translation>más oscuro: más muestras</translation>
    </message>
    <message>
      <source>depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</source>
      <translation>profundidad, horizonte, perfil, capa, áreas iguales, conservación de masa, armonizar, depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</translation>
    </message>
    <message>
      <source>en</source>
      <translation>es</translation>
    </message>
    <message>
      <source>example, demo, sample data, tutorial, start, Meuse</source>
      <translation>ejemplo, datos de ejemplo, inicio, Mosa, example, demo, sample data, tutorial, start, Meuse</translation>
    </message>
    <message>
      <source>exceedance, probability, threshold, risk, limit, contamination, deficiency</source>
      <translation>excedencia, probabilidad, umbral, riesgo, límite, contaminación, deficiencia, exceedance, probability, threshold, risk, limit, contamination, deficiency</translation>
    </message>
    <message>
      <source>far from all the others</source>
      <translation>lejos de todas las demás</translation>
    </message>
    <message>
      <source>feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</source>
      <translation>selección de variables, regresión paso a paso, ACP, componentes principales, colinealidad, correlación, feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</translation>
    </message>
    <message>
      <source>feature {id}</source>
      <translation>objeto {id}</translation>
    </message>
    <message>
      <source>feature {id} with {value:g}</source>
      <translation>objeto {id} con {value:g}</translation>
    </message>
    <message>
      <source>features {ids}</source>
      <translation>objetos {ids}</translation>
    </message>
    <message>
      <source>held out to training</source>
      <translation>reservada a entrenam.</translation>
    </message>
    <message>
      <source>high</source>
      <translation>alta</translation>
    </message>
    <message>
      <source>import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</source>
      <translation>importar, hoja de cálculo, laboratorio, tabla, coordenadas, import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</translation>
    </message>
    <message>
      <source>inside the {level}% interval</source>
      <translation>dentro del intervalo del {level}%</translation>
    </message>
    <message>
      <source>it came out incomplete</source>
      <translation>quedó incompleta</translation>
    </message>
    <message>
      <source>it gives no number for {values}</source>
      <translation>no da ningún número para {values}</translation>
    </message>
    <message>
      <source>its checksum does not match</source>
      <translation>su suma de verificación no coincide</translation>
    </message>
    <message>
      <source>kriging, ordinary, simple, interpolation, geostatistics, variance</source>
      <translation>ordinario, interpolación, geoestadística, varianza, krigeado, kriging, ordinary, simple, interpolation, geostatistics, variance</translation>
    </message>
    <message>
      <source>line {id}</source>
      <translation>línea {id}</translation>
    </message>
    <message>
      <source>lines {ids}</source>
      <translation>líneas {ids}</translation>
    </message>
    <message>
      <source>low</source>
      <translation>baja</translation>
    </message>
    <message>
      <source>management zones, cluster, k-means, precision agriculture, variable rate, strata</source>
      <translation>zonas de manejo, agrupamiento, k-medias, agricultura de precisión, dosis variable, estratos, management zones, cluster, k-means, precision agriculture, variable rate, strata</translation>
    </message>
    <message>
      <source>map cell to sample</source>
      <translation>celda a muestra</translation>
    </message>
    <message>
      <source>moderate</source>
      <translation>moderada</translation>
    </message>
    <message>
      <source>more than chance</source>
      <translation>supera el azar</translation>
    </message>
    <message>
      <source>no CRS</source>
      <translation>sin SRC</translation>
    </message>
    <message>
      <source>no better than the mean</source>
      <translation>no mejor que la media</translation>
    </message>
    <message>
      <source>no position</source>
      <translation>sin posición</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>sin valor</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ninguno</translation>
    </message>
    <message>
      <source>none: it is worse</source>
      <translation>ninguna: es peor</translation>
    </message>
    <message>
      <source>not tested</source>
      <translation>sin evaluar</translation>
    </message>
    <message>
      <source>nugget</source>
      <translation>pepita</translation>
    </message>
    <message>
      <source>off the rasters or on nodata</source>
      <translation>fuera de los rásteres o en celdas sin datos</translation>
    </message>
    <message>
      <source>p</source>
      <translation>p</translation>
    </message>
    <message>
      <source>p (Lilliefors)</source>
      <translation>p (Lilliefors)</translation>
    </message>
    <message>
      <source>p (uncorrected)</source>
      <translation>p (sin corregir)</translation>
    </message>
    <message>
      <source>p, uncorrected</source>
      <translation>p, sin corregir</translation>
    </message>
    <message>
      <source>p, with Lilliefors' correction</source>
      <translation>p, con corrección de Lilliefors</translation>
    </message>
    <message>
      <source>plain ordinary kriging</source>
      <translation>kriging ordinario solo</translation>
    </message>
    <message>
      <source>poor</source>
      <translation>deficiente</translation>
    </message>
    <message>
      <source>predict, apply, model, map, monitoring, trend, raster</source>
      <translation>predecir, aplicar, modelo, mapa, monitoreo, tendencia, ráster, predict, apply, model, map, monitoring, trend, raster</translation>
    </message>
    <message>
      <source>predict, apply, model, points, sites</source>
      <translation>predecir, aplicar, modelo, puntos, sitios, predict, apply, model, points, sites</translation>
    </message>
    <message>
      <source>prescription, variable rate, application map, lime, fertiliser, seed, terminal, shapefile</source>
      <translation>prescripción, dosis variable, mapa de aplicación, cal, fertilizante, semilla, monitor, shapefile</translation>
    </message>
    <message>
      <source>print, layout, PDF, PNG, export, client, page, legend</source>
      <translation>imprimir, composición, PDF, PNG, exportar, cliente, página, leyenda</translation>
    </message>
    <message>
      <source>r</source>
      <translation>r</translation>
    </message>
    <message>
      <source>sample to sample</source>
      <translation>muestra a muestra</translation>
    </message>
    <message>
      <source>samples</source>
      <translation>muestras</translation>
    </message>
    <message>
      <source>sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</source>
      <translation>muestreo, diseño, levantamiento, hipercubo latino, cobertura, densificación, revisita, estratificado, monitoreo, sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</translation>
    </message>
    <message>
      <source>simulation, realisation, conditional, Gaussian, Monte Carlo, uncertainty, error propagation</source>
      <translation>simulación, realización, condicional, gaussiana, Monte Carlo, incertidumbre, propagación de errores</translation>
    </message>
    <message>
      <source>soil type, class, classification, categorical, drainage, presence, probability, indicator kriging</source>
      <translation>tipo de suelo, clase, clasificación, categórico, drenaje, presencia, probabilidad, kriging indicador</translation>
    </message>
    <message>
      <source>soil, covariates, variable importance, permutation, partial dependence, driving forces</source>
      <translation>suelo, covariables, importancia de variables, permutación, dependencia parcial, factores determinantes, soil, covariates, variable importance, permutation, partial dependence, driving forces</translation>
    </message>
    <message>
      <source>soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</source>
      <translation>suelo, comparar, validación cruzada, exactitud, elección de modelo, soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</translation>
    </message>
    <message>
      <source>soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</source>
      <translation>suelo, regresión-kriging, interpolación, predicción, aprendizaje automático, mapeo digital de suelos, cartografía digital de suelos, soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</translation>
    </message>
    <message>
      <source>split, holdout, training, test, calibration, validation, random</source>
      <translation>dividir, partición, entrenamiento, prueba, calibración, validación, aleatorio, split, holdout, training, test, calibration, validation, random</translation>
    </message>
    <message>
      <source>statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</source>
      <translation>estadísticas, resumen, histograma, normalidad, correlación, asimetría, explorar, statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>fuerte</translation>
    </message>
    <message>
      <source>terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</source>
      <translation>terreno, MDE, pendiente, orientación, relieve, índice de vegetación, covariables, terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</translation>
    </message>
    <message>
      <source>texture, USDA, triangle, clay, silt, sand, loam, particle size</source>
      <translation>textura, USDA, triángulo, arcilla, limo, arena, franco, granulometría</translation>
    </message>
    <message>
      <source>the file was cut short</source>
      <translation>el archivo quedó truncado</translation>
    </message>
    <message>
      <source>the map</source>
      <translation>el mapa</translation>
    </message>
    <message>
      <source>total sill</source>
      <translation>meseta total</translation>
    </message>
    <message>
      <source>train, fit, model, save, regression, neural network, residuals, cross-validation</source>
      <translation>entrenar, ajustar, modelo, guardar, regresión, red neuronal, residuos, validación cruzada, train, fit, model, save, regression, neural network, residuals, cross-validation</translation>
    </message>
    <message>
      <source>typical error (RMSE)</source>
      <translation>error típico (RMSE)</translation>
    </message>
    <message>
      <source>validation, accuracy, test, independent samples, RMSE, coverage</source>
      <translation>validación, exactitud, prueba, muestras independientes, cobertura, validation, accuracy, test, independent samples, RMSE, coverage</translation>
    </message>
    <message>
      <source>variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</source>
      <translation>variograma, semivariograma, efecto pepita, meseta, alcance, autocorrelación, geoestadística, variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>débil</translation>
    </message>
    <message>
      <source>yield monitor, combine, harvest, sensor, EC, EM38, gamma, clean, filter, delay, precision agriculture</source>
      <translation>monitor de rendimiento, cosechadora, cosecha, sensor, CE, EM38, gamma, depurar, filtrar, retardo, agricultura de precisión, yield monitor, clean</translation>
    </message>
    <message>
      <source>zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</source>
      <translation>kriging de bloques, parcela, lote, polígono, media, reserva, toneladas, agregar, zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</translation>
    </message>
    <message>
      <source>{before} was compared with {after}.</source>
      <translation>Se comparó {before} con {after}.</translation>
    </message>
    <message>
      <source>{code} had a weight of {weight}.</source>
      <translation>{code} tuvo un peso de {weight}.</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) are negative, although no sample is. Set the lower limit to 0, or use “Map a soil property”.</source>
      <translation>{count:,} celdas de {field} ({share}) son negativas, aunque ninguna muestra lo es. Ponga el límite inferior en 0, o use “Mapear una propiedad del suelo”.</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) were predicted beyond a limit, and were set to it.</source>
      <translation>{count:,} celdas de {field} ({share}) se predijeron más allá de un límite y se fijaron en él.</translation>
    </message>
    <message>
      <source>{count:,} realisations were asked for. The limit for this model is {most:,}.</source>
      <translation>Se pidieron {count:,} realizaciones. El límite para este modelo es {most:,}.</translation>
    </message>
    <message>
      <source>{count} columns were chosen. The limit is {limit} in one run.</source>
      <translation>Se eligieron {count} columnas. El límite es de {limit} por ejecución.</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>{count} más</translation>
    </message>
    <message>
      <source>{count} of the tested samples are censored, and are scored by their side of the limit: {share} were predicted on the right side. Those count as having no error, and lie on the 1:1 line. For the others, the error is the distance to the limit.</source>
      <translation>{count} de las muestras evaluadas están censuradas y se evalúan por su lado del límite: el {share} se predijo en el lado correcto. Esas cuentan como sin error y quedan sobre la línea 1:1. En las demás, el error es la distancia al límite.</translation>
    </message>
    <message>
      <source>{count} of {total} profiles end above {depth:g} cm ({ids}). Do they end on rock?</source>
      <translation>{count} de {total} perfiles terminan antes de los {depth:g} cm ({ids}). ¿Terminan en roca?</translation>
    </message>
    <message>
      <source>{count} of {total} profiles have a value for every property and interval.</source>
      <translation>Perfiles con valor en todas las propiedades e intervalos: {count} de {total}.</translation>
    </message>
    <message>
      <source>{count} of {total} properties depart from a normal distribution.</source>
      <translation>Propiedades que se apartan de una distribución normal: {count} de {total}.</translation>
    </message>
    <message>
      <source>{count} patch(es) under the minimum area were kept, as they have no neighbour to join.</source>
      <translation>Parches menores que el área mínima, conservados por no tener vecino al que unirse: {count}.</translation>
    </message>
    <message>
      <source>{count} places have several samples of {field}, which were taken as replicates. If these are horizons, the result mixes all depths: use “Horizons to standard depths”, or filter the layer to one depth.</source>
      <translation>{count} lugares tienen varias muestras de {field}, que se tomaron como réplicas. Si son horizontes, el resultado mezcla todas las profundidades: use “Horizontes a profundidades estándar”, o filtre la capa a una profundidad.</translation>
    </message>
    <message>
      <source>{count} samples share their place with another (places: {places}). They are kept, as replicates.</source>
      <translation>{count} muestras comparten ubicación con otra (lugares: {places}). Se conservan como réplicas.</translation>
    </message>
    <message>
      <source>{count} samples were read.</source>
      <translation>Se leyeron {count} muestras.</translation>
    </message>
    <message>
      <source>{count} zones cover {area} ha. The recommended number is {best}.</source>
      <translation>{count} zonas cubren {area} ha. El número recomendado es {best}.</translation>
    </message>
    <message>
      <source>{covariate} matters most for {field}: shuffling it raises the error by {rise}.</source>
      <translation>{covariate} es la más importante para {field}: permutarla aumenta el error en {rise}.</translation>
    </message>
    <message>
      <source>{extent} has no area.</source>
      <translation>{extent} no tiene área.</translation>
    </message>
    <message>
      <source>{family} with partial sill {psill} and practical range {range}</source>
      <translation>{family} con meseta parcial {psill} y alcance práctico {range}</translation>
    </message>
    <message>
      <source>{fields} ({tool})</source>
      <translation>{fields} ({tool})</translation>
    </message>
    <message>
      <source>{field} against depth</source>
      <translation>{field} frente a la profundidad</translation>
    </message>
    <message>
      <source>{field} by depth</source>
      <translation>{field} por profundidad</translation>
    </message>
    <message>
      <source>{field} counts up in ones, like an id. Check that it is the measured property.</source>
      <translation>{field} aumenta de uno en uno, como un id. Compruebe que es la propiedad medida.</translation>
    </message>
    <message>
      <source>{field} does not have the rows and covariates of {first}.</source>
      <translation>{field} no tiene las filas y covariables de {first}.</translation>
    </message>
    <message>
      <source>{field} fell by {size} on average.</source>
      <translation>{field} bajó {size} en promedio.</translation>
    </message>
    <message>
      <source>{field} follows a coordinate. Check that it is the measured property.</source>
      <translation>{field} sigue una coordenada. Compruebe que es la propiedad medida.</translation>
    </message>
    <message>
      <source>{field} has negative values, down to {least:g}, which have no square root or logarithm.</source>
      <translation>{field} tiene valores negativos, hasta {least:g}, que no tienen raíz cuadrada ni logaritmo.</translation>
    </message>
    <message>
      <source>{field} has samples of several depths at {count} places: they differ in column “{column}”.</source>
      <translation>{field} tiene muestras de varias profundidades en {count} lugares: difieren en la columna “{column}”.</translation>
    </message>
    <message>
      <source>{field} has too few different values to test for normality.</source>
      <translation>{field} tiene muy pocos valores distintos para probar la normalidad.</translation>
    </message>
    <message>
      <source>{field} has {count:,} different values, which are too many to be mapped as classes.</source>
      <translation>{field} tiene {count} valores distintos, demasiados para mapearlos como clases.</translation>
    </message>
    <message>
      <source>{field} has {count} different numbers. If they are amounts and not codes, use “Map a soil property”.</source>
      <translation>{field} tiene {count} números distintos. Si son cantidades y no códigos, use «Mapear una propiedad del suelo».</translation>
    </message>
    <message>
      <source>{field} is a stock to a fixed depth, so compaction looks like a gain. Work out the later stocks again with hybridkriging:stock, and give the earlier ones as EARLIER.</source>
      <translation>{field} es una reserva a profundidad fija, así que la compactación parece una ganancia. Calcule de nuevo las reservas posteriores con hybridkriging:stock, e indique las anteriores como EARLIER.</translation>
    </message>
    <message>
      <source>{field} is above {threshold} on about {area} ha.</source>
      <translation>{field} supera {threshold} en unas {area} ha.</translation>
    </message>
    <message>
      <source>{field} is at or below {threshold} on about {area} ha.</source>
      <translation>{field} es igual o inferior a {threshold} en unas {area} ha.</translation>
    </message>
    <message>
      <source>{field} is both a measured property and a column of errors.</source>
      <translation>{field} es a la vez una propiedad medida y una columna de errores.</translation>
    </message>
    <message>
      <source>{field} is both a measured property and the fold column.</source>
      <translation>{field} es a la vez una propiedad medida y la columna de pliegues.</translation>
    </message>
    <message>
      <source>{field} is both the measured property and a helper.</source>
      <translation>{field} es a la vez la propiedad medida y una variable auxiliar.</translation>
    </message>
    <message>
      <source>{field} is censored: of {count} values, {below} are below a limit and {above} above one.</source>
      <translation>{field} tiene censura: de {count} valores, {below} están bajo un límite y {above} sobre uno.</translation>
    </message>
    <message>
      <source>{field} is compared with band {band}.</source>
      <translation>{field} se compara con la banda {band}.</translation>
    </message>
    <message>
      <source>{field} is consistent with a normal distribution (skewness {skewness}).</source>
      <translation>{field} es compatible con una distribución normal (asimetría {skewness}).</translation>
    </message>
    <message>
      <source>{field} is kriged with the transform of its variogram: {transform}.</source>
      <translation>{field} se interpola con la transformación de su variograma: {transform}.</translation>
    </message>
    <message>
      <source>{field} is not normally distributed (skewness {skewness}).</source>
      <translation>{field} no sigue una distribución normal (asimetría {skewness}).</translation>
    </message>
    <message>
      <source>{field} looks like the raw track of a yield monitor or a sensor, with faults that spoil a map. Run “Clean a yield or sensor track” (hybridkriging:cleansensor) first, and map its result.</source>
      <translation>{field} parece el recorrido sin depurar de un monitor de rendimiento o de un sensor, con fallos que estropean un mapa. Ejecute antes «Depurar un recorrido de rendimiento o de sensor» (hybridkriging:cleansensor) y mapee su resultado.</translation>
    </message>
    <message>
      <source>{field} rose by {size} on average.</source>
      <translation>{field} subió {size} en promedio.</translation>
    </message>
    <message>
      <source>{field} takes only {count} whole values, from {low:g} to {high:g}.</source>
      <translation>{field} toma solo {count} valores enteros, de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>{field}, all areas together: mean {mean} ({level:g}% interval {lower} to {upper}).</source>
      <translation>{field}, todas las áreas juntas: media {mean} (intervalo del {level:g}%: de {lower} a {upper}).</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}, en las muestras evaluadas: RMSE {rmse:.4g}, R² {r2}.</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: {accuracy} right (the commonest class: {plain}), Brier score {brier}.</source>
      <translation>{field}, en las muestras de prueba: {accuracy} de aciertos (la clase más común: {plain}), índice de Brier {brier}.</translation>
    </message>
    <message>
      <source>{field}, suspect samples, far from their held-out prediction: {count} (ids {ids}). None was removed.</source>
      <translation>{field}, muestras sospechosas, lejos de su predicción de validación: {count} (id {ids}). No se eliminó ninguna.</translation>
    </message>
    <message>
      <source>{field}, with the normal curve of its mean and SD.</source>
      <translation>{field}, con la curva normal de su media y DE.</translation>
    </message>
    <message>
      <source>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</translation>
    </message>
    <message>
      <source>{field}: area of applicability</source>
      <translation>{field}: área de aplicabilidad</translation>
    </message>
    <message>
      <source>{field}: area past the threshold</source>
      <translation>{field}: superficie que pasa el umbral</translation>
    </message>
    <message>
      <source>{field}: difference</source>
      <translation>{field}: diferencia</translation>
    </message>
    <message>
      <source>{field}: entropy</source>
      <translation>{field}: entropía</translation>
    </message>
    <message>
      <source>{field}: kriged residual</source>
      <translation>{field}: residuo interpolado</translation>
    </message>
    <message>
      <source>{field}: likeliest class ({method})</source>
      <translation>{field}: clase más probable ({method})</translation>
    </message>
    <message>
      <source>{field}: lower bound, {value:g}%</source>
      <translation>{field}: límite inferior, {value:g}%</translation>
    </message>
    <message>
      <source>{field}: prediction ({method})</source>
      <translation>{field}: predicción ({method})</translation>
    </message>
    <message>
      <source>{field}: probability above {value:g}</source>
      <translation>{field}: probabilidad de superar {value:g}</translation>
    </message>
    <message>
      <source>{field}: probability below {value:g}</source>
      <translation>{field}: probabilidad de no superar {value:g}</translation>
    </message>
    <message>
      <source>{field}: probability of gain</source>
      <translation>{field}: probabilidad de ganancia</translation>
    </message>
    <message>
      <source>{field}: probability of loss</source>
      <translation>{field}: probabilidad de pérdida</translation>
    </message>
    <message>
      <source>{field}: probability of the class</source>
      <translation>{field}: probabilidad de la clase</translation>
    </message>
    <message>
      <source>{field}: realisation 1 of {value:g}</source>
      <translation>{field}: realización 1 de {value:g}</translation>
    </message>
    <message>
      <source>{field}: significant change</source>
      <translation>{field}: cambio significativo</translation>
    </message>
    <message>
      <source>{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.</source>
      <translation>{field}: pérdida significativa en {loss:.6g} ha y ganancia en {gain:.6g} ha, de {area:.6g} ha.</translation>
    </message>
    <message>
      <source>{field}: smallest detectable change</source>
      <translation>{field}: cambio mínimo detectable</translation>
    </message>
    <message>
      <source>{field}: standard deviation</source>
      <translation>{field}: desviación estándar</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the change</source>
      <translation>{field}: desviación estándar del cambio</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the residual alone</source>
      <translation>{field}: desviación estándar solo del residuo</translation>
    </message>
    <message>
      <source>{field}: trend</source>
      <translation>{field}: tendencia</translation>
    </message>
    <message>
      <source>{field}: upper bound, {value:g}%</source>
      <translation>{field}: límite superior, {value:g}%</translation>
    </message>
    <message>
      <source>{file} cannot be read as text in ENCODING “{encoding}”.</source>
      <translation>No se puede leer {file} como texto con ENCODING «{encoding}».</translation>
    </message>
    <message>
      <source>{file} could not be read ({reason}).</source>
      <translation>No se pudo leer {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB of data, past the limit of {limit:,.0f} MB for such a file.</source>
      <translation>{file} contiene {size:.0f} MB de datos y supera el límite de {limit:.0f} MB para este tipo de archivo.</translation>
    </message>
    <message>
      <source>{file} is not text in UTF-8, UTF-16 or this computer's code page.</source>
      <translation>{file} no es texto en UTF-8, UTF-16 ni en la página de códigos de este equipo.</translation>
    </message>
    <message>
      <source>{id}: an interval left empty</source>
      <translation>{id}: un intervalo vacío</translation>
    </message>
    <message>
      <source>{id}: overlaps averaged</source>
      <translation>{id}: solapes promediados</translation>
    </message>
    <message>
      <source>{id}: too sharp for the spline</source>
      <translation>{id}: muy brusco para el spline</translation>
    </message>
    <message>
      <source>{kept:,} of {count:,} readings were kept ({share}), on {passes} passes.</source>
      <translation>Se conservaron {kept:,} de {count:,} lecturas ({share}), en {passes} pasadas.</translation>
    </message>
    <message>
      <source>{kept} of {total} covariates were kept.</source>
      <translation>Covariables conservadas: {kept} de {total}.</translation>
    </message>
    <message>
      <source>{keys}: a number in one property's units cannot serve several properties.</source>
      <translation>{keys}: un número en las unidades de una propiedad no sirve para varias propiedades.</translation>
    </message>
    <message>
      <source>{key} ({layer}) cannot be repeated. {reason} Save it as a file, and put that for {word}.</source>
      <translation>{key} ({layer}) no se puede repetir. {reason} Guarde la capa como archivo y póngalo en lugar de {word}.</translation>
    </message>
    <message>
      <source>{key} ({name}) holds a standard deviation, an interval or a probability, not a prediction.</source>
      <translation>{key} ({name}) contiene una desviación estándar, un intervalo o una probabilidad, no una predicción.</translation>
    </message>
    <message>
      <source>{key} ({name}) holds classes or angles, which cannot be subtracted.</source>
      <translation>{key} ({name}) contiene clases o ángulos, que no se pueden restar.</translation>
    </message>
    <message>
      <source>{key} ({name}) is not a standard deviation.</source>
      <translation>{key} ({name}) no es una desviación estándar.</translation>
    </message>
    <message>
      <source>{key} begins with ~, which only a shell understands.</source>
      <translation>{key} empieza por ~, que solo entiende un intérprete de comandos.</translation>
    </message>
    <message>
      <source>{key} cannot be “{value}”.</source>
      <translation>{key} no puede ser «{value}».</translation>
    </message>
    <message>
      <source>{key} has negative values, such as {value:g}, so it is not a standard deviation.</source>
      <translation>{key} tiene valores negativos, como {value:g}, así que no es una desviación estándar.</translation>
    </message>
    <message>
      <source>{key} has no CRS, so a terminal could not find it on the ground.</source>
      <translation>{key} no tiene SRC, así que un monitor no podría ubicarlo en el terreno.</translation>
    </message>
    <message>
      <source>{key} has no uncertainty of {name}.</source>
      <translation>{key} no contiene la incertidumbre de {name}.</translation>
    </message>
    <message>
      <source>{key} has several values.</source>
      <translation>{key} tiene varios valores.</translation>
    </message>
    <message>
      <source>{key} holds {value:g}, outside the possible {least:g} to {most:g}.</source>
      <translation>{key} contiene {value:g}, fuera del rango posible de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>{key} is missing.</source>
      <translation>Falta {key}.</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of a new sample. It includes the nugget, so real change can be missed. Map both surveys with UNCERTAINTY=surface.</source>
      <translation>{key} es la desviación estándar de una muestra nueva. Incluye el efecto pepita, así que un cambio real puede pasar inadvertido. Mapee ambos muestreos con UNCERTAINTY=surface.</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of the residual alone. It leaves out the trend's error, so chance differences can pass as change. Map both surveys with covariates and UNCERTAINTY=surface.</source>
      <translation>{key} es solo la desviación estándar del residuo. Excluye el error de la tendencia, así que diferencias al azar pueden pasar por cambio. Mapee ambos muestreos con covariables y UNCERTAINTY=surface.</translation>
    </message>
    <message>
      <source>{key} names {count} columns.</source>
      <translation>{key} nombra {count} columnas.</translation>
    </message>
    <message>
      <source>{key}_SD has no band for {field}. It has: {names}.</source>
      <translation>{key}_SD no tiene banda para {field}. Tiene: {names}.</translation>
    </message>
    <message>
      <source>{key}_SD was made from other samples than {key}.</source>
      <translation>{key}_SD se hizo con muestras distintas de las de {key}.</translation>
    </message>
    <message>
      <source>{layer} (some of its features)</source>
      <translation>{layer} (algunos de sus objetos)</translation>
    </message>
    <message>
      <source>{layer} has no band {number}.</source>
      <translation>{layer} no tiene banda {number}.</translation>
    </message>
    <message>
      <source>{layer} has several bands.</source>
      <translation>{layer} tiene varias bandas.</translation>
    </message>
    <message>
      <source>{left} of {count} zones are left: the others had only patches under the minimum area.</source>
      <translation>Quedan {left} de {count} zonas: las demás solo tenían parches menores que el área mínima.</translation>
    </message>
    <message>
      <source>{level:g}% interval</source>
      <translation>Intervalo del {level:g}%</translation>
    </message>
    <message>
      <source>{level:g}% interval (ha)</source>
      <translation>Intervalo del {level:g}% (ha)</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <source>{method} has the least error for {field}, but its advantage over {tied} could be chance.</source>
      <translation>{method} tiene el menor error para {field}, pero su ventaja sobre {tied} podría deberse al azar.</translation>
    </message>
    <message>
      <source>{method} is the best of these methods for {field}, but no better than plain ordinary kriging.</source>
      <translation>{method} es el mejor de estos métodos para {field}, pero no supera al kriging ordinario solo.</translation>
    </message>
    <message>
      <source>{method} predicts {field} best, and its advantage is more than chance.</source>
      <translation>{method} es el que mejor predice {field}, y su ventaja supera el azar.</translation>
    </message>
    <message>
      <source>{method} uses no covariates, so it cannot rank them.</source>
      <translation>{method} no usa covariables, así que no puede ordenarlas.</translation>
    </message>
    <message>
      <source>{method} with helpers</source>
      <translation>{method} con variables auxiliares</translation>
    </message>
    <message>
      <source>{method}: RMSE {rmse}, {r2} of the variation.</source>
      <translation>{method}: RMSE {rmse}, {r2} de la variación.</translation>
    </message>
    <message>
      <source>{method}: {verdict}</source>
      <translation>{method}: {verdict}</translation>
    </message>
    <message>
      <source>{name} ({places:,} places)</source>
      <translation>{name} ({places:,} lugares)</translation>
    </message>
    <message>
      <source>{name} ({unit})</source>
      <translation>{name} ({unit})</translation>
    </message>
    <message>
      <source>{name} cannot be read as a Hybrid Kriging variogram file ({reason}).</source>
      <translation>No se puede leer {name} como archivo de variograma de Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>{name} hardly varies, so it does not shape the zones.</source>
      <translation>{name} apenas varía, así que no influye en las zonas.</translation>
    </message>
    <message>
      <source>{name} has no CRS, though other inputs have one. The extents are {extents}.</source>
      <translation>{name} no tiene SRC, pero otras entradas sí. Las extensiones son {extents}.</translation>
    </message>
    <message>
      <source>{name} has no data at any of the points. The extents are {extents}.</source>
      <translation>{name} no tiene datos en ninguno de los puntos. Las extensiones son {extents}.</translation>
    </message>
    <message>
      <source>{name} has the shape {shape}, not {wanted}.</source>
      <translation>{name} tiene la forma {shape}, no {wanted}.</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers ({reason}).</source>
      <translation>{name} contiene algo que no son números ({reason}).</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a Hybrid Kriging model file ({reason}).</source>
      <translation>{name} está dañado o no es un archivo de modelo de Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>{name} is not a Hybrid Kriging model file.</source>
      <translation>{name} no es un archivo de modelo de Hybrid Kriging.</translation>
    </message>
    <message>
      <source>{name} is not in a format that can hold this output (bands: {count}, type: {dtype}).</source>
      <translation>El formato de {name} no admite esta salida (bandas: {count}, tipo: {dtype}).</translation>
    </message>
    <message>
      <source>{name} is too large for a variogram file: the limit is {limit} MB.</source>
      <translation>{name} es demasiado grande para ser un archivo de variograma: el límite es de {limit} MB.</translation>
    </message>
    <message>
      <source>{name}, all areas together: {hectares} ha expected, and the likeliest class on {likeliest} ha.</source>
      <translation>{name}, todas las áreas juntas: {hectares} ha esperadas, y la clase más probable en {likeliest} ha.</translation>
    </message>
    <message>
      <source>{name}: probability</source>
      <translation>{name}: probabilidad</translation>
    </message>
    <message>
      <source>{name}: x {left} to {right}, y {bottom} to {top} ({crs})</source>
      <translation>{name}: x de {left} a {right}, y de {bottom} a {top} ({crs})</translation>
    </message>
    <message>
      <source>{parcel}: a total of {total:,.2f} on {area:,.2f} ha.</source>
      <translation>{parcel}: un total de {total:,.2f} en {area:,.2f} ha.</translation>
    </message>
    <message>
      <source>{parcel}: {area} ha have no value, and get a rate of {rate}.</source>
      <translation>{parcel}: {area} ha no tienen valor y reciben una dosis de {rate}.</translation>
    </message>
    <message>
      <source>{parts} is about {total:.3g} at the samples, so these are not the whole of the fine earth.</source>
      <translation>{parts} es aproximadamente {total:.3g} en las muestras, así que no son toda la tierra fina.</translation>
    </message>
    <message>
      <source>{parts} is about {total:g} at the samples, so the predictions are scaled to add up to it exactly.</source>
      <translation>{parts} es aproximadamente {total:g} en las muestras, así que las predicciones se escalan para sumarlo exactamente.</translation>
    </message>
    <message>
      <source>{parts} were not measured in the same samples, or in fewer than {count}.</source>
      <translation>{parts} no se midieron en las mismas muestras, o se midieron en menos de {count}.</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}).</source>
      <translation>No se puede escribir {path} ({reason}).</translation>
    </message>
    <message>
      <source>{path} exists, and differs from the example's file.</source>
      <translation>{path} ya existe y difiere del archivo del ejemplo.</translation>
    </message>
    <message>
      <source>{path} has several layers: {names}.</source>
      <translation>{path} tiene varias capas: {names}.</translation>
    </message>
    <message>
      <source>{path} holds a standard deviation, and not the map itself.</source>
      <translation>{path} contiene una desviación estándar, y no el mapa en sí.</translation>
    </message>
    <message>
      <source>{path} holds other layers or sheets ({names}), which this output cannot keep.</source>
      <translation>{path} contiene otras capas u hojas ({names}), que esta salida no puede conservar.</translation>
    </message>
    <message>
      <source>{path} is not the kind of file that {key} takes.</source>
      <translation>{path} no es del tipo de archivo que admite {key}.</translation>
    </message>
    <message>
      <source>{path} is not the standard deviation of {name}.</source>
      <translation>{path} no es la desviación estándar de {name}.</translation>
    </message>
    <message>
      <source>{path} is open, so it cannot be replaced.</source>
      <translation>{path} está abierto, por lo que no se puede reemplazar.</translation>
    </message>
    <message>
      <source>{problem} The column was kept as text.</source>
      <translation>{problem} La columna se conservó como texto.</translation>
    </message>
    <message>
      <source>{share} of the area is far from the samples of one survey or both, so the change there was not measured. Give the ground that both surveys cover as the area to map.</source>
      <translation>El {share} del área está lejos de las muestras de uno o de ambos muestreos, así que allí no se midió el cambio. Indique como área a mapear el terreno que cubren ambos.</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: further from a sample than held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>El {share} del mapa de {field} es extrapolación: está más lejos de una muestra de lo habitual en las muestras reservadas. Espere errores mayores en esas celdas.</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: its covariates are less like any sample's than those of held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>El {share} del mapa de {field} es extrapolación: sus covariables se parecen menos a las de cualquier muestra de lo habitual en las muestras reservadas. Espere errores mayores en esas celdas.</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample (codes {codes}). They get the average effect.</source>
      <translation>El {share} de las predicciones de {field} ({count}) está en clases de «{name}» sin muestras (códigos {codes}). Reciben el efecto medio.</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample ({codes}). They get the average effect.</source>
      <translation>El {share} de las predicciones de {field} ({count:,}) está en clases de «{name}» que no tienen muestras ({codes}). Reciben el efecto medio.</translation>
    </message>
    <message>
      <source>{share} of the variance is nugget: noise, or variation over less than the samples' spacing.</source>
      <translation>El {share} de la varianza es efecto pepita: ruido o variación a distancias menores que la separación entre muestras.</translation>
    </message>
    <message>
      <source>{step}. Entered</source>
      <translation>{step}. Entra</translation>
    </message>
    <message>
      <source>{step}. Removed</source>
      <translation>{step}. Sale</translation>
    </message>
    <message>
      <source>{tool} (start here)</source>
      <translation>{tool} (empiece aquí)</translation>
    </message>
    <message>
      <source>{top:g} to {bottom:g}</source>
      <translation>{top:g} a {bottom:g}</translation>
    </message>
    <message>
      <source>{train} samples for training, {test} for testing.</source>
      <translation>{train} muestras para entrenamiento, {test} para prueba.</translation>
    </message>
    <message>
      <source>{trend} + ordinary kriging</source>
      <translation>{trend} + kriging ordinario</translation>
    </message>
    <message>
      <source>{trend} alone</source>
      <translation>{trend} sin kriging</translation>
    </message>
    <message>
      <source>{value} km</source>
      <translation>{value} km</translation>
    </message>
    <message>
      <source>{value} m</source>
      <translation>{value} m</translation>
    </message>
    <message>
      <source>{value}%</source>
      <translation>{value}%</translation>
    </message>
    <message>
      <source>“{field}”: profiles in which a whole interval was interpolated across a gap: {count} ({ids}).</source>
      <translation>«{field}»: perfiles con un intervalo entero interpolado a través de un vacío: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles of one layer, taken as uniform: {count} ({ids}).</source>
      <translation>«{field}»: perfiles de una sola capa, tomados como uniformes: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles that cover too little of an interval, left empty there: {count} ({ids}).</source>
      <translation>«{field}»: perfiles que cubren muy poco de un intervalo, que queda vacío: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles that end just inside an interval, averaged as far as they go: {count} ({ids}).</source>
      <translation>«{field}»: perfiles que terminan dentro de un intervalo, promediados hasta donde llegan: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles too sharp for the spline, which took the weighted mean: {count} ({ids}).</source>
      <translation>«{field}»: perfiles demasiado bruscos para el spline, que tomaron la media ponderada: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles whose layers overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>«{field}»: perfiles con capas superpuestas o repetidas, promediadas allí: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles with a mean that is known only within bounds: {count} ({ids}). Keep the columns {fields}, from which a map reads the bounds.</source>
      <translation>«{field}»: perfiles con una media que solo se conoce entre límites: {count} ({ids}). Conserve las columnas {fields}, de las que un mapa lee los límites.</translation>
    </message>
    <message>
      <source>“{field}”: profiles with gaps between layers: {count} ({ids}).</source>
      <translation>«{field}»: perfiles con vacíos entre capas: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles with no value: {count} ({ids}).</source>
      <translation>«{field}»: perfiles sin valor: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{name}” is not the component that the model was fitted to: its loadings differ.</source>
      <translation>«{name}» no es el componente con que se ajustó el modelo: sus cargas difieren.</translation>
    </message>
    <message>
      <source>“{name}” runs from {low:g} to {high:g} here, and from {least:g} to {most:g} at the model's samples.</source>
      <translation>«{name}» va de {low:g} a {high:g} aquí, y de {least:g} a {most:g} en las muestras del modelo.</translation>
    </message>
    <message>
      <source>■ removing</source>
      <translation>■ al quitar</translation>
    </message>
    <message>
      <source>▲ above</source>
      <translation>▲ encima</translation>
    </message>
    <message>
      <source>▼ below</source>
      <translation>▼ debajo</translation>
    </message>
    <message>
      <source>● adding</source>
      <translation>● al añadir</translation>
    </message>
    <message>
      <source>● inside</source>
      <translation>● dentro</translation>
    </message>
  </context>
</TS>
