<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <extra-provenance>Translated by a language model, and not yet reviewed by a native speaker.</extra-provenance>
  <context>
    <name>@default</name>
    <message>
      <source>-1 is a significant loss, 0 no clear change and 1 a significant gain.</source>
      <translation>-1 为显著减少，0 为无明显变化，1 为显著增加。</translation>
    </message>
    <message>
      <source>0 is automatic, and is both quicker and more accurate. Give a number only to match other software.</source>
      <translation>0 为自动，更快也更准确。仅在需与其他软件一致时才指定数目。</translation>
    </message>
    <message>
      <source>0 is the cautious choice. Surveys of the same places share part of their error, and a higher value finds more.</source>
      <translation>0 是保守的选择。相同位置的两次调查有部分共同误差，取值越高，检出的变化越多。</translation>
    </message>
    <message>
      <source>1 makes all directions alike. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>1 表示各方向相同。留空时，若样点呈现方向性，则与变程一同拟合。</translation>
    </message>
    <message>
      <source>A CSV file or a workbook, with a row for each sample.</source>
      <translation>CSV 文件或工作簿，每个样点一行。</translation>
    </message>
    <message>
      <source>A PDF, or a PNG of 300 dpi.</source>
      <translation>PDF，或 300 dpi 的 PNG。</translation>
    </message>
    <message>
      <source>A QGIS expression, in place of the table. It may use value, parcel, the name of any band, and any column of the zones.</source>
      <translation>用于代替表的 QGIS 表达式。可使用 value、parcel、任一波段名称以及分区的任一列。</translation>
    </message>
    <message>
      <source>A band for each property. Above 1 the map is extrapolation: the cell is less like any sample than held-out samples usually are. The value is the dissimilarity index over its threshold. Without covariates it measures distance on the ground.</source>
      <translation>每个属性一个波段。大于 1 即为外推：该像元与各样点的差异超过留出样点的通常水平。数值为相异性指数与其阈值之比。没有协变量时，衡量的是地面距离。</translation>
    </message>
    <message>
      <source>A band for each realisation, in the property's own units.</source>
      <translation>每个实现一个波段，单位与属性相同。</translation>
    </message>
    <message>
      <source>A cell of {size:g} degrees is larger than the whole map.</source>
      <translation>{size:g} 度的像元比整幅图还大。</translation>
    </message>
    <message>
      <source>A censored sample's error was 0 on its side of the limit, or else the distance to it.</source>
      <translation>预测在限值正确一侧时，删失样本的误差为 0，否则为到限值的距离。</translation>
    </message>
    <message>
      <source>A code for each class. The file holds their names and colours.</source>
      <translation>每个类别一个代码。文件中保存了名称和颜色。</translation>
    </message>
    <message>
      <source>A covariate enters at p &lt; {enter} and is removed at p &gt; {remove}, by its partial F. The classes of a covariate, or an angle's sine and cosine, are tested together.</source>
      <translation>依据偏 F 检验，协变量在 p &lt; {enter} 时引入，在 p &gt; {remove} 时剔除。同一协变量的各类别，或角度的正弦和余弦，一并检验。</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the RMSE.</source>
      <translation>增量超过两倍标准误且超过 RMSE 的 1% 时，该协变量明显有用。</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the score.</source>
      <translation>增量超过两倍标准误且超过评分的 1% 时，该协变量明显有用。</translation>
    </message>
    <message>
      <source>A difference is significant beyond {mean} on average, and beyond {least} to {most} depending on the cell. A real change of just that size is found at best half the time. Changes over areas smaller than the spacing of the samples are smoothed away.</source>
      <translation>平均而言，差值超过 {mean} 即为显著；该值因像元而异，介于 {least} 至 {most}。恰为此大小的真实变化至多有一半机会被检出。范围小于样点间距的变化会被平滑掉。</translation>
    </message>
    <message>
      <source>A feature for each zone in each parcel, with parcel, zone, area_ha, patches and the mean of each raster.</source>
      <translation>每个地块的每个分区为一个要素，含 parcel、zone、area_ha、patches 及各栅格的均值。</translation>
    </message>
    <message>
      <source>A file saved by “Map a soil property”, “Fit a model” or “Krige”. The dialog offers the latest. It finds its own covariates and area, so give only those that are to differ.</source>
      <translation>由“土壤属性制图”、“拟合模型”或“克里金插值”保存的文件。对话框会填入最近的一个。模型会自行找到原有的协变量和范围，因此只需给出要更换的部分。</translation>
    </message>
    <message>
      <source>A funnel means that errors grow with the value; a slope means bias.</source>
      <translation>呈漏斗状表示误差随数值增大；呈倾斜状表示存在偏差。</translation>
    </message>
    <message>
      <source>A gain</source>
      <translation>增加</translation>
    </message>
    <message>
      <source>A gross error, such as a lost decimal point, is far from all other values, and its neighbours do not support it. Hot spots of several samples and long tails are always kept.</source>
      <translation>粗差（如漏掉小数点）远离所有其他值，且得不到邻近样本的支持。含多个样本的热点和长尾总是保留。</translation>
    </message>
    <message>
      <source>A helper must be an amount or an ordered score. Give class codes as a categorical raster, or make a column of 0 and 1 for each class.</source>
      <translation>辅助变量必须是数量或有序等级。类别代码请作为分类栅格给出，或为每个类别建一个 0/1 列。</translation>
    </message>
    <message>
      <source>A horizon's stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, over 10. Below rock it is 0. Map the sum, then total it over parcels.</source>
      <translation>发生层的储量 = 碳含量（g/kg）× 容重 × 厚度（cm）× 非砾石比例 ÷ 10。基岩以下为 0。对总和制图后，再按地块汇总。</translation>
    </message>
    <message>
      <source>A later sample this near to an earlier one is of the same site. By default it is found from the positions.</source>
      <translation>后期样点与前期样点的距离不超过此值时，视为同一点位。默认根据位置确定。</translation>
    </message>
    <message>
      <source>A layer given for {key} could not be opened: {value}.</source>
      <translation>无法打开为 {key} 提供的图层：{value}。</translation>
    </message>
    <message>
      <source>A layer's CRS needs a datum shift grid that PROJ cannot get: {files}.</source>
      <translation>某图层的坐标参照系需要基准面转换格网，但 PROJ 无法获取：{files}。</translation>
    </message>
    <message>
      <source>A least-squares fit needs {least} lags with pairs of samples, and there are {count}.</source>
      <translation>最小二乘拟合需要 {least} 个含点对的滞后距，而现在只有 {count} 个。</translation>
    </message>
    <message>
      <source>A long tail of high values often maps better after a square-root or log transform.</source>
      <translation>高值端有长尾时，经平方根或对数变换后制图效果往往更好。</translation>
    </message>
    <message>
      <source>A loss</source>
      <translation>减少</translation>
    </message>
    <message>
      <source>A lower and an upper band for each property.</source>
      <translation>每个属性各有一个下限和上限波段。</translation>
    </message>
    <message>
      <source>A map cell is {cells} from a sample. Scores are too optimistic where the held-out curve lies left of the cells', and too pessimistic where it lies right.</source>
      <translation>图上像元距样点 {cells}。留出曲线位于像元曲线左侧时，指标偏乐观；位于右侧时则偏严苛。</translation>
    </message>
    <message>
      <source>A map from any tool, in the units of the measured properties.</source>
      <translation>任意工具生成的图，单位须与实测属性一致。</translation>
    </message>
    <message>
      <source>A map of classes is compared by the names in its legend, or else by its codes.</source>
      <translation>类别图按图例中的名称比较，没有名称时按代码比较。</translation>
    </message>
    <message>
      <source>A map of {field} does not record its uncertainty, so the difference is given without a significance test. Give BEFORE_SD and AFTER_SD, or make the maps again with this plugin.</source>
      <translation>{field} 的一幅图没有记录不确定性，因此只给出差值而不做显著性检验。请给出 BEFORE_SD 和 AFTER_SD，或用本插件重新制图。</translation>
    </message>
    <message>
      <source>A map that predicted no better than the mean in its validation does not shape the zones.</source>
      <translation>验证中预测效果不优于均值的地图不参与分区。</translation>
    </message>
    <message>
      <source>A mean is given, but only simple kriging takes one.</source>
      <translation>已给出均值，但只有简单克里金使用均值。</translation>
    </message>
    <message>
      <source>A model cannot be saved with a trend raster, since it would leave out that trend's error.</source>
      <translation>使用趋势栅格时不能保存模型，因为模型不会包含该趋势的误差。</translation>
    </message>
    <message>
      <source>A model file cannot hold what was given ({reason}).</source>
      <translation>模型文件无法保存所给的内容（{reason}）。</translation>
    </message>
    <message>
      <source>A model of classes gives a row for each polygon and class. Its hectares come from the probabilities, and so count rare classes too. The column likeliest_ha has the hectares where it is the likeliest class.</source>
      <translation>类别模型为每个多边形和类别给出一行。公顷数由概率算出，因此也计入稀有类别。likeliest_ha 列是该类别为最可能类别的公顷数。</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class as its prediction, and probabilities in place of an SD.</source>
      <translation>类别模型以最可能的类别作为预测，并以概率代替标准差。</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class, and a column of probabilities for each class.</source>
      <translation>类别模型给出最可能的类别，以及每个类别的一列概率。</translation>
    </message>
    <message>
      <source>A model of classes works in “Map with a saved model”, “Predict at points” and “Means and totals over areas”.</source>
      <translation>类别模型可用于“用已保存的模型制图”、“点位预测”和“区域均值与总量”。</translation>
    </message>
    <message>
      <source>A model of clay, silt and sand, saved by one run of “Map a soil property”.</source>
      <translation>黏粒、粉粒和砂粒的模型，由“土壤属性制图”的一次运行保存。</translation>
    </message>
    <message>
      <source>A multinomial logistic model, fitted to leave-one-out predictions, turned the indicators into probabilities.</source>
      <translation>用拟合于留一法预测的多项逻辑模型，把指示变量转换为概率。</translation>
    </message>
    <message>
      <source>A name for every band, with commas between: first the covariates, then the categorical ones, then the angles. By default the band's description, or else the file's name.</source>
      <translation>每个波段一个名称，用英文逗号分隔：依次为协变量、类别协变量和角度。默认使用波段描述，没有则用文件名。</translation>
    </message>
    <message>
      <source>A named band for each covariate that the inputs allow.</source>
      <translation>输入所能生成的每个协变量各为一个命名波段。</translation>
    </message>
    <message>
      <source>A named band for each kept covariate or component. Classes and angles stay marked as such.</source>
      <translation>每个保留的协变量或主成分为一个命名波段。类别和角度保留其标记。</translation>
    </message>
    <message>
      <source>A new sample</source>
      <translation>新样点</translation>
    </message>
    <message>
      <source>A p under 0.05 rejects normality. Durbin–Watson follows the layer's order of rows; 2 is no correlation.</source>
      <translation>p 小于 0.05 则拒绝正态性。Durbin–Watson 按图层的行顺序计算，2 表示不相关。</translation>
    </message>
    <message>
      <source>A point for each profile, with columns such as clay_0_30.</source>
      <translation>每个剖面一个点，含 clay_0_30 等列。</translation>
    </message>
    <message>
      <source>A point for each row that has a position, or a table of horizons that have none.</source>
      <translation>每个有位置的行生成一个点；没有位置的发生层则生成表格。</translation>
    </message>
    <message>
      <source>A point for each sample and property, predicted by a model that had not seen it. The column side is −1 for a sample below a limit, 1 for one above a limit, and otherwise 0.</source>
      <translation>每个样本和属性一个点，由未见过该样本的模型预测。side 列：低于限值为 −1，高于限值为 1，其余为 0。</translation>
    </message>
    <message>
      <source>A point for each sample and property, with the trend there and the measured value minus the trend.</source>
      <translation>每个样点和属性一个点，含该处的趋势值及实测值减趋势值之差。</translation>
    </message>
    <message>
      <source>A point for each sample, predicted by a model that had not seen it. Each class has a column of probabilities.</source>
      <translation>每个样点一个点，由未见过该样点的模型预测。每个类别有一列概率。</translation>
    </message>
    <message>
      <source>A point layer with the class of each sample, in any CRS.</source>
      <translation>含各样点类别的点图层，坐标系不限。</translation>
    </message>
    <message>
      <source>A point layer with the measurements, in any CRS.</source>
      <translation>含实测值的点图层，坐标参照系不限。</translation>
    </message>
    <message>
      <source>A prediction from any tool. It is taken off the measured values, so that only the residuals are modelled. With several properties, its bands must be named after them.</source>
      <translation>任意工具生成的预测图。从实测值中减去它，只对残差建模。有多个属性时，其波段须以属性命名。</translation>
    </message>
    <message>
      <source>A quantile needs the map, its standard deviation and a percentage.</source>
      <translation>分位数需要地图、其标准差和一个百分比。</translation>
    </message>
    <message>
      <source>A random {percent:g}% of the places were held out (draws: {repeats}).</source>
      <translation>随机留出 {percent:g}% 的位置（抽取次数：{repeats}）。</translation>
    </message>
    <message>
      <source>A raster that this plugin made, such as a prediction.</source>
      <translation>本插件生成的栅格，例如预测结果。</translation>
    </message>
    <message>
      <source>A rate map needs either zones or the machine's width.</source>
      <translation>处方图需要分区或机具幅宽二者之一。</translation>
    </message>
    <message>
      <source>A reading is an overlap if an earlier pass took over a quarter of this width. By default only clear overlaps are removed.</source>
      <translation>若先前的测线已占去此幅宽的四分之一以上，该读数即为重叠。默认只剔除明显的重叠。</translation>
    </message>
    <message>
      <source>A relief window of {cells} cells has no middle cell.</source>
      <translation>{cells} 个像元的起伏度窗口没有中心像元。</translation>
    </message>
    <message>
      <source>A revisit needs a map to stratify on.</source>
      <translation>复测需要分层依据图。</translation>
    </message>
    <message>
      <source>A row for each horizon or sampled layer: points in any CRS, or a table whose positions are in SITES.</source>
      <translation>每个发生层或采样层一行：任意坐标参照系的点，或位置在 SITES 中的表。</translation>
    </message>
    <message>
      <source>A row for each horizon, or a point for each profile with a column for each depth.</source>
      <translation>每个发生层一行，或每个剖面一个点且每个深度一列。</translation>
    </message>
    <message>
      <source>A row for each parcel, with area_ha, total, mean_rate, min_rate and max_rate.</source>
      <translation>每个地块一行，含 area_ha、total、mean_rate、min_rate 和 max_rate。</translation>
    </message>
    <message>
      <source>A row for each point and property, with the point's own columns. Empty where a covariate is missing.</source>
      <translation>每个点和属性一行，附带点原有的列。缺少协变量处为空。</translation>
    </message>
    <message>
      <source>A row for each polygon and property: the polygon's own columns, then field, mean, mean_sd, lower, upper, area_ha and mapped (the share of it that is on the map). Totals are total, total_sd, total_low and total_high.</source>
      <translation>每个多边形和属性一行：先是多边形原有的列，再是 field、mean、mean_sd、lower、upper、area_ha 和 mapped（位于图上的比例）。总量为 total、total_sd、total_low 和 total_high。</translation>
    </message>
    <message>
      <source>A row for each profile: points in any CRS, or a table with longitude and latitude.</source>
      <translation>每个剖面一行：任意坐标参照系的点，或含经度和纬度的表。</translation>
    </message>
    <message>
      <source>A row for each property and covariate: the rise in held-out RMSE when it is shuffled, its SD, share and rank.</source>
      <translation>每个属性和协变量一行：随机置换该协变量后留出 RMSE 的增量，及其标准差、占比和排名。</translation>
    </message>
    <message>
      <source>A row for each property and each covariate of numbers. ks_p has Lilliefors' correction; ks_classic has none.</source>
      <translation>每个属性和每个数值协变量一行。ks_p 经 Lilliefors 校正，ks_classic 未校正。</translation>
    </message>
    <message>
      <source>A row for each property and method, with its held-out scores.</source>
      <translation>每个属性和方法一行，列出其留出验证指标。</translation>
    </message>
    <message>
      <source>A row for each property, with the same figures for all the polygons as one. Overlaps count once.</source>
      <translation>每个属性一行，把所有多边形视为一个整体给出同样的数值。重叠部分只计一次。</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, mean, mean_sd, lower, upper, area_ha, mapped (the share that is on the map), any totals, and class (-1 loss, 0 unclear, 1 gain).</source>
      <translation>每个分区一行，或整幅地图一行：先是分区自身的列，然后是 field、mean、mean_sd、lower、upper、area_ha、mapped（位于地图上的比例）、总量（如有）和 class（-1 减少，0 无明显变化，1 增加）。</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, past_ha, its bounds past_low and past_high, past_share, area_ha and mapped (the share of the zone that is on the map).</source>
      <translation>每个分区一行，或整幅图一行：先是分区自身的列，然后是 field、past_ha、其上下限 past_low 和 past_high、past_share、area_ha 和 mapped（分区位于图内的比例）。</translation>
    </message>
    <message>
      <source>A sample counts each time that it was held out.</source>
      <translation>样点每被留出一次就计一次。</translation>
    </message>
    <message>
      <source>A saved model, for infill. Its samples count as existing ones.</source>
      <translation>已保存的模型，用于加密。其样点视为已有样点。</translation>
    </message>
    <message>
      <source>A second layer with the same columns, used only for testing. It overrides the method and the fold column.</source>
      <translation>具有相同列的另一图层，仅用于测试。优先于验证方法和分折列。</translation>
    </message>
    <message>
      <source>A shapefile cannot hold the column name “{field}”.</source>
      <translation>Shapefile 无法保存列名“{field}”。</translation>
    </message>
    <message>
      <source>A small nugget was added (now {nugget:.3g}): without it this smooth model gives extreme values.</source>
      <translation>已加入较小的块金值（现为 {nugget:.3g}）：否则此平滑模型会产生异常值。</translation>
    </message>
    <message>
      <source>A smooth map shows too little of the rare classes. Quote the expected area, which adds up probabilities.</source>
      <translation>平滑的地图会低估少见类别。请引用由概率累加得到的期望面积。</translation>
    </message>
    <message>
      <source>A stock needs the bulk density.</source>
      <translation>计算储量需要容重。</translation>
    </message>
    <message>
      <source>A term in brackets is 1 in that class and 0 elsewhere. R² and p come from the samples that chose the terms, so they are too optimistic. Durbin–Watson is near 2 where residuals in successive rows of the layer are unrelated.</source>
      <translation>方括号中的项在该类别中为 1，其余为 0。R² 和 p 来自选出这些项的样点，因此偏乐观。图层中相邻行的残差不相关时，Durbin–Watson 接近 2。</translation>
    </message>
    <message>
      <source>A trend raster was taken off the measured values, and added to their kriged residuals.</source>
      <translation>从实测值中减去趋势栅格，再将其加回克里金插值后的残差。</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the folds' squared errors, with Nadeau and Bengio's correction for their shared training samples. An advantage counts where p &lt; 0.05. With few folds, only a large one does.</source>
      <translation>对各折的平方误差做双侧配对 t 检验，并针对共用训练样点做 Nadeau–Bengio 校正。p &lt; 0.05 时优势成立。折数少时，只有较大的优势才成立。</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the tested places' squared errors. An advantage counts where p &lt; 0.05.</source>
      <translation>对各测试位置的平方误差做双侧配对 t 检验。p &lt; 0.05 时优势成立。</translation>
    </message>
    <message>
      <source>A value equal to the threshold counts as below it.</source>
      <translation>等于阈值的值算作低于阈值。</translation>
    </message>
    <message>
      <source>A variogram file sets the whole variogram, and the transform that it was fitted with.</source>
      <translation>变异函数文件确定整个变异函数及其拟合时所用的变换。</translation>
    </message>
    <message>
      <source>ANISOTROPY_ANGLE has no effect without ANISOTROPY_RATIO: all directions are alike.</source>
      <translation>没有 ANISOTROPY_RATIO 时 ANISOTROPY_ANGLE 不起作用：各方向相同。</translation>
    </message>
    <message>
      <source>About the run</source>
      <translation>关于本次运行</translation>
    </message>
    <message>
      <source>Above</source>
      <translation>高于</translation>
    </message>
    <message>
      <source>Above the line the prediction was too low, and below it too high.</source>
      <translation>线上方表示预测偏低，线下方表示预测偏高。</translation>
    </message>
    <message>
      <source>Above the threshold</source>
      <translation>高于阈值</translation>
    </message>
    <message>
      <source>Accuracy by class</source>
      <translation>各类别的精度</translation>
    </message>
    <message>
      <source>Accurate or acceptable: {fields}.</source>
      <translation>准确或可接受：{fields}。</translation>
    </message>
    <message>
      <source>Add a row for the lowest values.</source>
      <translation>请为最低的值添加一行。</translation>
    </message>
    <message>
      <source>Add a short structure</source>
      <translation>添加短程结构</translation>
    </message>
    <message>
      <source>Add covariates, or choose a method that kriges.</source>
      <translation>请添加协变量，或选择含克里金的方法。</translation>
    </message>
    <message>
      <source>Add it under that name.</source>
      <translation>请以该名称添加。</translation>
    </message>
    <message>
      <source>Add it, or pair it with a raster of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>请添加它，或在 COVARIATE_MAP 中将其与其他名称的栅格配对（{name}=…）。</translation>
    </message>
    <message>
      <source>Add samples of other classes. To map presence, mark the places where it is absent too.</source>
      <translation>请添加其他类别的样点。要绘制有无分布，也请标出不存在的位置。</translation>
    </message>
    <message>
      <source>Add the one that you mean to the path, as in {example}.</source>
      <translation>请把所需图层加到路径后，例如 {example}。</translation>
    </message>
    <message>
      <source>Adding and removing covariates</source>
      <translation>加入和移除协变量</translation>
    </message>
    <message>
      <source>Adding and removing covariates with {method}…</source>
      <translation>正在用 {method} 逐个加入和移除协变量…</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <translation>调整 R²</translation>
    </message>
    <message>
      <source>Advanced parameters</source>
      <translation>高级参数</translation>
    </message>
    <message>
      <source>Advantage of {method}</source>
      <translation>{method} 的优势</translation>
    </message>
    <message>
      <source>After</source>
      <translation>清理后</translation>
    </message>
    <message>
      <source>After minus before</source>
      <translation>后期减前期</translation>
    </message>
    <message>
      <source>After varimax (%)</source>
      <translation>旋转后（%）</translation>
    </message>
    <message>
      <source>After: the kept readings, on the same colours.</source>
      <translation>清理后：保留的读数，配色相同。</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>对比方法</translation>
    </message>
    <message>
      <source>All are tested on the same samples and folds. The default compares two hybrids with their parts.</source>
      <translation>所有方法使用相同的样点和分折检验。默认将两种混合方法与其组成部分对比。</translation>
    </message>
    <message>
      <source>All areas together</source>
      <translation>所有区域合计</translation>
    </message>
    <message>
      <source>All coordinates are codes for a missing value.</source>
      <translation>所有坐标都是缺失值代码。</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>全部页面</translation>
    </message>
    <message>
      <source>All samples of {field} are of one class ({name}), so there is nothing to map.</source>
      <translation>{field} 的所有样点都属于同一类别（{name}），无需制图。</translation>
    </message>
    <message>
      <source>All share one colour scale, and the cells that have every covariate. A large grid is thinned.</source>
      <translation>各图使用同一色标，以及具备全部协变量的像元。较大的格网已抽稀。</translation>
    </message>
    <message>
      <source>All the depths share one colour scale, here and in QGIS.</source>
      <translation>所有深度在此处和 QGIS 中使用同一色标。</translation>
    </message>
    <message>
      <source>All values of {field} are equal ({value:g}), so there is nothing to map.</source>
      <translation>{field} 的值全部相等（{value:g}），无需制图。</translation>
    </message>
    <message>
      <source>All were scored on the same samples, and ranked by RMSE.</source>
      <translation>所有方法用相同样点评价，并按 RMSE 排序。</translation>
    </message>
    <message>
      <source>All {count} samples of {field} are at one place.</source>
      <translation>{field} 的全部 {count} 个样点都在同一位置。</translation>
    </message>
    <message>
      <source>All {count} samples were used.</source>
      <translation>使用了全部 {count} 个样点。</translation>
    </message>
    <message>
      <source>Along the direction of work. By default the cells are square.</source>
      <translation>沿作业方向。默认单元为正方形。</translation>
    </message>
    <message>
      <source>Always saying the commonest class, {commonest}, is right at {plain}.</source>
      <translation>总是取最常见类别 {commonest}，正确率为 {plain}。</translation>
    </message>
    <message>
      <source>Always the commonest class</source>
      <translation>总是取最常见类别</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI, and with blue EVI.</source>
      <translation>提供高程模型可为协变量增加高程、坡度、坡向和起伏度；提供红光和近红外可增加 NDVI，再加蓝光可增加 EVI。</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI.</source>
      <translation>提供高程模型可为协变量增加高程、坡度、坡向和起伏度；提供红光和近红外可增加 NDVI。</translation>
    </message>
    <message>
      <source>An equal-area quadratic spline (λ = {smoothing:g}) was fitted to each profile, and averaged between the depths {depths} cm. The notes below name any profiles that were treated otherwise.</source>
      <translation>对每个剖面拟合等面积二次样条（λ = {smoothing:g}），并在深度 {depths} cm 之间取平均。另作处理的剖面见下方提示。</translation>
    </message>
    <message>
      <source>An equivalent soil mass needs the measured bulk density of each survey.</source>
      <translation>等效土壤质量需要每次调查实测的容重。</translation>
    </message>
    <message>
      <source>An interval is empty unless the profile spans {share} of it. Nothing is extrapolated.</source>
      <translation>剖面须覆盖深度区间的 {share}，否则该区间为空。不做外推。</translation>
    </message>
    <message>
      <source>An interval is left empty unless this much of it lies between the profile's first and last measured depths.</source>
      <translation>深度区间位于剖面最浅与最深实测深度之间的部分须达到此比例，否则留空。</translation>
    </message>
    <message>
      <source>Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.</source>
      <translation>各向异性仅由 REML 与变程一同拟合，且只在 0.1% 水平显著时保留。</translation>
    </message>
    <message>
      <source>Applies a saved model at points, with the uncertainty at each.</source>
      <translation>将已保存的模型应用于各点，并给出各点的不确定性。</translation>
    </message>
    <message>
      <source>Applies a saved model to covariate rasters: the same ones, a finer grid, or another year's.</source>
      <translation>将已保存的模型应用于协变量栅格：可以是原栅格、更细的格网或其他年份的栅格。</translation>
    </message>
    <message>
      <source>Area (ha)</source>
      <translation>面积（ha）</translation>
    </message>
    <message>
      <source>Area compared (ha)</source>
      <translation>比较面积（ha）</translation>
    </message>
    <message>
      <source>Area means</source>
      <translation>区域均值</translation>
    </message>
    <message>
      <source>Area of applicability</source>
      <translation>适用域</translation>
    </message>
    <message>
      <source>Area to compare</source>
      <translation>比较区域</translation>
    </message>
    <message>
      <source>Area to map</source>
      <translation>制图区域</translation>
    </message>
    <message>
      <source>Area to map: names of the parcels</source>
      <translation>制图区域：田块名称</translation>
    </message>
    <message>
      <source>Area to sample</source>
      <translation>采样区域</translation>
    </message>
    <message>
      <source>Area to zone</source>
      <translation>待分区区域</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>区域</translation>
    </message>
    <message>
      <source>Areas past the threshold</source>
      <translation>越过阈值的面积</translation>
    </message>
    <message>
      <source>Ask for fewer folds.</source>
      <translation>请减少折数。</translation>
    </message>
    <message>
      <source>Aspect is a plain number, so 359° is far from 1°. A model's ANGLES takes it as a direction.</source>
      <translation>坡向是普通数值，因此 359° 与 1° 相差很远。模型的 ANGLES 会将其作为方向处理。</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>At 0 every layer keeps its measured mean.</source>
      <translation>为 0 时各层保持其实测均值。</translation>
    </message>
    <message>
      <source>At 90, chance flags up to 10% of the unchanged cells on average, losses and gains together.</source>
      <translation>取 90 时，未变化的像元中平均至多有 10% 被偶然标出（减少与增加合计）。</translation>
    </message>
    <message>
      <source>At least {fewest} are needed. Check the selection, the filter and the missing values.</source>
      <translation>至少需要 {fewest} 个。请检查所选要素、过滤器和缺失值。</translation>
    </message>
    <message>
      <source>At the same sites, at new ones, or both. It may be the same layer.</source>
      <translation>可以是原点位、新点位或两者兼有。可以是同一图层。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic is bilinear to finer cells and the average to coarser ones. Classes are never blended.</source>
      <translation>自动时，转为更细像元用双线性，转为更粗像元用平均值。类别不会被混合。</translation>
    </message>
    <message>
      <source>Automatic is exponential unless another model fits clearly better.</source>
      <translation>自动时采用指数模型，除非其他模型明显拟合得更好。</translation>
    </message>
    <message>
      <source>Automatic takes the number from 2 to 8 that the report recommends.</source>
      <translation>自动时采用报告在 2 至 8 之间推荐的数目。</translation>
    </message>
    <message>
      <source>Automatic takes the scale that predicts best. Maps and scores are always in the property's own units.</source>
      <translation>自动时选用预测效果最好的尺度。图和指标始终采用属性自身的单位。</translation>
    </message>
    <message>
      <source>Automatic: folds that match the map's distances</source>
      <translation>自动：与制图距离匹配的分折</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>波段</translation>
    </message>
    <message>
      <source>Band or column that the rates follow</source>
      <translation>用量所依据的波段或列</translation>
    </message>
    <message>
      <source>Bands named after each property, ending in _lower and _upper. For a single property, any two bands in that order.</source>
      <translation>以各属性命名、以 _lower 和 _upper 结尾的波段。单个属性时，可为按此顺序排列的任意两个波段。</translation>
    </message>
    <message>
      <source>Bands to use</source>
      <translation>使用的波段</translation>
    </message>
    <message>
      <source>Bar chart of the covariates' importance</source>
      <translation>协变量重要性条形图</translation>
    </message>
    <message>
      <source>Bars are the measured layers, orange lines the interval means, and a blue curve is the spline.</source>
      <translation>条形为实测土层，橙线为深度区间均值，蓝色曲线为样条。</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>清理前</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>清理前后</translation>
    </message>
    <message>
      <source>Before small patches were merged, {count} zones explained {share} of the rasters' variance.</source>
      <translation>合并小斑块之前，{count} 个分区解释了栅格 {share} 的方差。</translation>
    </message>
    <message>
      <source>Before: the readings as they were logged.</source>
      <translation>清理前：按记录原样的读数。</translation>
    </message>
    <message>
      <source>Begin DEPTHS with 0.</source>
      <translation>DEPTHS 请从 0 开始。</translation>
    </message>
    <message>
      <source>Below</source>
      <translation>低于</translation>
    </message>
    <message>
      <source>Below rock the stock is 0. If shallow soils are left out, they are mapped as if they were deep, and totals are too high.</source>
      <translation>基岩以下的储量为 0。若略去浅薄土壤，它们会被当作深厚土壤制图，使总量偏高。</translation>
    </message>
    <message>
      <source>Below the threshold</source>
      <translation>低于阈值</translation>
    </message>
    <message>
      <source>Besides any existing ones.</source>
      <translation>不含已有样点。</translation>
    </message>
    <message>
      <source>Best random design</source>
      <translation>最佳随机方案</translation>
    </message>
    <message>
      <source>Bilinear</source>
      <translation>双线性</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>蓝光</translation>
    </message>
    <message>
      <source>Blue: band</source>
      <translation>蓝光：波段</translation>
    </message>
    <message>
      <source>Both maps of {field} were made from the same samples. They are not two surveys, so their difference is given without a significance test.</source>
      <translation>{field} 的两幅图由相同的样点生成。它们不是两次调查，因此只给出差值，不做显著性检验。</translation>
    </message>
    <message>
      <source>Both take clay as finer than 0.002 mm, and silt as 0.002 to 0.05 mm.</source>
      <translation>两者的黏粒均小于 0.002 mm，粉粒均为 0.002 至 0.05 mm。</translation>
    </message>
    <message>
      <source>Both {first} and {second} are given.</source>
      <translation>同时给出了 {first} 和 {second}。</translation>
    </message>
    <message>
      <source>Bottom depth</source>
      <translation>下界深度</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Brier 评分</translation>
    </message>
    <message>
      <source>Brier score, summed over the classes</source>
      <translation>Brier 评分（对各类别求和）</translation>
    </message>
    <message>
      <source>Bulk density column (g/cm³)</source>
      <translation>容重列（g/cm³）</translation>
    </message>
    <message>
      <source>Bulk density columns (g/cm³)</source>
      <translation>容重列（g/cm³）</translation>
    </message>
    <message>
      <source>By default that of the finest covariate, or else of the samples.</source>
      <translation>默认同分辨率最高的协变量，否则同样点。</translation>
    </message>
    <message>
      <source>By default the mean rate of the rest of the parcel.</source>
      <translation>默认为该地块其余部分的平均用量。</translation>
    </message>
    <message>
      <source>By default where all covariates overlap, or else the extent of the mask or of the samples. With neither covariates nor a mask, a model maps only the ground around the samples, but “Krige” fills their whole box.</source>
      <translation>默认为所有协变量的重叠范围，否则为掩膜或样点的范围。既无协变量也无掩膜时，模型只对样点周围制图，而“克里金插值”会填满样点的整个外接矩形。</translation>
    </message>
    <message>
      <source>CARBON_UNIT is missing.</source>
      <translation>缺少 CARBON_UNIT。</translation>
    </message>
    <message>
      <source>CCC</source>
      <translation>CCC</translation>
    </message>
    <message>
      <source>COVARIATE_MAP cannot be read at “{pair}”.</source>
      <translation>无法解析 COVARIATE_MAP 中的“{pair}”。</translation>
    </message>
    <message>
      <source>COVARIATE_MAP names “{name}”, which the model does not have.</source>
      <translation>COVARIATE_MAP 指定了“{name}”，但模型中没有该项。</translation>
    </message>
    <message>
      <source>COVARIATE_NAMES has {names} different names, and the covariates have {bands} bands.</source>
      <translation>COVARIATE_NAMES 有 {names} 个不同的名称，而协变量有 {bands} 个波段。</translation>
    </message>
    <message>
      <source>CRS is missing, and the headers of the coordinates do not tell which it is.</source>
      <translation>缺少 CRS，且无法由坐标列的表头判断。</translation>
    </message>
    <message>
      <source>CRS of the coordinates</source>
      <translation>坐标所用的坐标参照系</translation>
    </message>
    <message>
      <source>CV (%)</source>
      <translation>变异系数（%）</translation>
    </message>
    <message>
      <source>Calcareous meadow soil</source>
      <translation>石灰性草甸土</translation>
    </message>
    <message>
      <source>Came true</source>
      <translation>实际发生</translation>
    </message>
    <message>
      <source>Cancelled. Earlier outputs are as they were.</source>
      <translation>已取消。之前的输出保持不变。</translation>
    </message>
    <message>
      <source>Carbon column</source>
      <translation>碳含量列</translation>
    </message>
    <message>
      <source>Carbon columns</source>
      <translation>碳含量列</translation>
    </message>
    <message>
      <source>Carbon in all parcels</source>
      <translation>所有田块的碳</translation>
    </message>
    <message>
      <source>Carbon in each parcel</source>
      <translation>各地块的碳储量</translation>
    </message>
    <message>
      <source>Carbon stock (t C/ha)</source>
      <translation>碳储量（t C/ha）</translation>
    </message>
    <message>
      <source>Carbon stock of each profile</source>
      <translation>各剖面的碳储量</translation>
    </message>
    <message>
      <source>Carbon stock, from horizons to tonnes</source>
      <translation>碳储量：从发生层到总吨数</translation>
    </message>
    <message>
      <source>Carbon stocks</source>
      <translation>碳储量</translation>
    </message>
    <message>
      <source>Categorical covariate “{name}” has {count} different values at the samples. If they are quantities and not class codes, give it under Covariates.</source>
      <translation>类别协变量“{name}”在样点处有 {count} 个不同取值。若为数量而非类别代码，请将其放在“协变量”中。</translation>
    </message>
    <message>
      <source>Categorical covariates</source>
      <translation>类别协变量</translation>
    </message>
    <message>
      <source>Cautious rate: quantile to follow in place of the mean (%)</source>
      <translation>稳妥用量：代替均值的分位数（%）</translation>
    </message>
    <message>
      <source>Cautious rate: standard deviation of the map</source>
      <translation>稳妥用量：地图的标准差</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>像元大小</translation>
    </message>
    <message>
      <source>Cells in no zone, as some raster has no value there: {count}.</source>
      <translation>因某些栅格无值而未归入任何分区的像元：{count} 个。</translation>
    </message>
    <message>
      <source>Cells outside the polygons are left out.</source>
      <translation>多边形之外的像元不参与比较。</translation>
    </message>
    <message>
      <source>Cells where this raster is 0 or nodata are left empty.</source>
      <translation>此栅格为 0 或无数据处的像元留空。</translation>
    </message>
    <message>
      <source>Cells whose prediction is past the threshold</source>
      <translation>预测值越过阈值的像元</translation>
    </message>
    <message>
      <source>Cells with a probability over {probability}</source>
      <translation>概率高于 {probability} 的像元</translation>
    </message>
    <message>
      <source>Censored samples of {field}, scored by their side of the limit: {count}. Right side: {share}.</source>
      <translation>{field} 的删失样本按其位于限值哪一侧评分：{count} 个。预测在正确一侧：{share}。</translation>
    </message>
    <message>
      <source>Censored samples, {below} below a limit and {above} above one, entered the fit as lying somewhere on that side of it.</source>
      <translation>删失样本（{below} 个低于限值，{above} 个高于限值）在拟合中视为位于限值该侧的某处。</translation>
    </message>
    <message>
      <source>Centimetres</source>
      <translation>厘米</translation>
    </message>
    <message>
      <source>Chance, ±</source>
      <translation>偶然波动，±</translation>
    </message>
    <message>
      <source>Change between two maps</source>
      <translation>两幅图之间的变化</translation>
    </message>
    <message>
      <source>Change between two surveys</source>
      <translation>两次调查之间的变化</translation>
    </message>
    <message>
      <source>Change in {fields}</source>
      <translation>{fields} 的变化</translation>
    </message>
    <message>
      <source>Change report</source>
      <translation>变化报告</translation>
    </message>
    <message>
      <source>Check CARBON_UNIT, or correct the value.</source>
      <translation>请检查 CARBON_UNIT，或更正该值。</translation>
    </message>
    <message>
      <source>Check DEPTHS, and the columns for carbon and bulk density.</source>
      <translation>请检查 DEPTHS 以及碳含量和容重列。</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, DEPTHS, ID_FIELD and MIN_COVERAGE.</source>
      <translation>请检查 DEPTH_UNIT、DEPTHS、ID_FIELD 和 MIN_COVERAGE。</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, and that top and bottom are positive downwards.</source>
      <translation>请检查 DEPTH_UNIT，并确认上界和下界以向下为正。</translation>
    </message>
    <message>
      <source>Check ID_FIELD and SITE_ID_FIELD.</source>
      <translation>请检查 ID_FIELD 和 SITE_ID_FIELD。</translation>
    </message>
    <message>
      <source>Check MIN_RATE and MAX_RATE.</source>
      <translation>请检查 MIN_RATE 和 MAX_RATE。</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD, and that the file holds the samples.</source>
      <translation>请检查 X_FIELD 和 Y_FIELD，并确认文件含有样点。</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD.</source>
      <translation>请检查 X_FIELD 和 Y_FIELD。</translation>
    </message>
    <message>
      <source>Check both layers and their CRSs.</source>
      <translation>请检查两个图层及其坐标参照系。</translation>
    </message>
    <message>
      <source>Check each layer's CRS, or give all the layers the same one.</source>
      <translation>请检查各图层的坐标参照系，或让所有图层使用同一个。</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”, or leave the mask empty.</source>
      <translation>请检查其过滤器和“仅选中的要素”，或将掩膜留空。</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”.</source>
      <translation>请检查其过滤器和“仅选中的要素”。</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”. If it comes from a text file, check the X and Y columns and whether their decimal separator is a comma.</source>
      <translation>请检查其过滤器和“仅选中的要素”。若来自文本文件，请检查 X、Y 列及其小数分隔符是否为逗号。</translation>
    </message>
    <message>
      <source>Check that ID_FIELD tells the profiles apart.</source>
      <translation>请确认 ID_FIELD 能区分各剖面。</translation>
    </message>
    <message>
      <source>Check that each has the right CRS and covers the survey.</source>
      <translation>请确认各项的坐标参照系正确且覆盖调查区。</translation>
    </message>
    <message>
      <source>Check that it is the same quantity, in the same units or class codes.</source>
      <translation>请确认是同一变量，且单位或类别代码相同。</translation>
    </message>
    <message>
      <source>Check that it is there, whole and has no password, or save it again as CSV or XLSX.</source>
      <translation>请确认文件存在、完整且没有密码，或重新保存为 CSV 或 XLSX。</translation>
    </message>
    <message>
      <source>Check that its file is still there.</source>
      <translation>请检查其文件是否仍然存在。</translation>
    </message>
    <message>
      <source>Check that no layer has the wrong CRS, and that they are of the same place.</source>
      <translation>请确认各图层的坐标参照系无误，且位于同一地区。</translation>
    </message>
    <message>
      <source>Check that raster's nodata value and its coverage, or leave it out.</source>
      <translation>请检查该栅格的无数据值和覆盖范围，或将其去掉。</translation>
    </message>
    <message>
      <source>Check that the disk has room and that you may write to the folder.</source>
      <translation>请检查磁盘空间是否充足，以及是否有文件夹的写入权限。</translation>
    </message>
    <message>
      <source>Check that the disk has room, that you may write to the folder, and that the file is not in use.</source>
      <translation>请确认磁盘空间充足、有文件夹的写入权限，且文件未被占用。</translation>
    </message>
    <message>
      <source>Check that the file is there and complete, or copy it again from its source.</source>
      <translation>请检查文件是否存在且完整，或从来源重新复制。</translation>
    </message>
    <message>
      <source>Check that the maps or zones cover the parcels, and each layer's CRS.</source>
      <translation>请检查地图或分区是否覆盖地块，以及各图层的坐标参照系。</translation>
    </message>
    <message>
      <source>Check the CRS, and give the longitude or easting first.</source>
      <translation>请检查坐标参照系，并先给出经度或东坐标。</translation>
    </message>
    <message>
      <source>Check the column, and any parcels, delay and width that you gave.</source>
      <translation>请检查该列，以及所给的地块、延迟和幅宽。</translation>
    </message>
    <message>
      <source>Check the column, and that top and bottom are positive downwards.</source>
      <translation>请检查该列，并确认上下界均以向下为正。</translation>
    </message>
    <message>
      <source>Check the coordinates, or choose another GROUP_FIELD.</source>
      <translation>请检查坐标，或另选 GROUP_FIELD。</translation>
    </message>
    <message>
      <source>Check the coordinates: the wrong columns may have been read, or they were rounded.</source>
      <translation>请检查坐标：可能读错了列，或坐标被取整。</translation>
    </message>
    <message>
      <source>Check the file, or export it again.</source>
      <translation>请检查文件，或重新导出。</translation>
    </message>
    <message>
      <source>Check the later layer and its column: they seem to hold the earlier samples.</source>
      <translation>请检查后期图层及其列：其中似乎是前期的样点。</translation>
    </message>
    <message>
      <source>Check the layer's CRS, the mask and the grid's extent.</source>
      <translation>请检查图层的坐标参照系、掩膜和格网范围。</translation>
    </message>
    <message>
      <source>Check the mask and the CRSs.</source>
      <translation>请检查掩膜和各坐标参照系。</translation>
    </message>
    <message>
      <source>Check the mask and the rasters' nodata, or give a smaller cell size.</source>
      <translation>请检查掩膜和栅格的无数据值，或减小像元大小。</translation>
    </message>
    <message>
      <source>Check the mask's CRS, or clip it to the survey.</source>
      <translation>请检查掩膜的坐标参照系，或将其裁剪到调查区。</translation>
    </message>
    <message>
      <source>Check the mask, and leave out the rasters with the largest gaps.</source>
      <translation>请检查掩膜，并去掉空缺最多的栅格。</translation>
    </message>
    <message>
      <source>Check the mask, or give a smaller cell size.</source>
      <translation>请检查掩膜，或减小像元大小。</translation>
    </message>
    <message>
      <source>Check the path, and that the file is whole and of the right kind.</source>
      <translation>请检查路径，并确认文件完整且类型正确。</translation>
    </message>
    <message>
      <source>Check the rasters and the mask.</source>
      <translation>请检查栅格和掩膜。</translation>
    </message>
    <message>
      <source>Check the test points' values and places.</source>
      <translation>请检查测试点的值和位置。</translation>
    </message>
    <message>
      <source>Check their CRS and nodata settings, or leave them out.</source>
      <translation>请检查其坐标参照系和无数据值设置，或将其去掉。</translation>
    </message>
    <message>
      <source>Check their coordinates and CRS, or give an extent.</source>
      <translation>请检查其坐标和坐标参照系，或指定范围。</translation>
    </message>
    <message>
      <source>Check whether X and Y are swapped, or set the layer's CRS to their projection.</source>
      <translation>请检查 X 和 Y 是否颠倒，或将图层的坐标参照系设为其实际投影。</translation>
    </message>
    <message>
      <source>Check which raster is given there, and its nodata value.</source>
      <translation>请检查该处提供的栅格及其无数据值。</translation>
    </message>
    <message>
      <source>Choose HELPER_POINT_FIELDS from: {fields}.</source>
      <translation>请从以下列中选择 HELPER_POINT_FIELDS：{fields}。</translation>
    </message>
    <message>
      <source>Choose SK, or leave MEAN empty.</source>
      <translation>请选择 SK，或将 MEAN 留空。</translation>
    </message>
    <message>
      <source>Choose a .hkm file saved by this plugin, or fit the model again.</source>
      <translation>请选择本插件保存的 .hkm 文件，或重新拟合模型。</translation>
    </message>
    <message>
      <source>Choose a column of class names or codes.</source>
      <translation>请选择含类别名称或代码的列。</translation>
    </message>
    <message>
      <source>Choose a column of measured numbers.</source>
      <translation>请选择实测数值列。</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations, or leave ERROR_FIELD empty.</source>
      <translation>请选择标准差列，或将 ERROR_FIELD 留空。</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations.</source>
      <translation>请选择标准差列。</translation>
    </message>
    <message>
      <source>Choose a column that was measured there.</source>
      <translation>请选择在该处测量过的列。</translation>
    </message>
    <message>
      <source>Choose a column.</source>
      <translation>请选择列。</translation>
    </message>
    <message>
      <source>Choose a file from “Fit a variogram”.</source>
      <translation>请选择“拟合变异函数”生成的文件。</translation>
    </message>
    <message>
      <source>Choose a file.</source>
      <translation>请选择文件。</translation>
    </message>
    <message>
      <source>Choose a layer.</source>
      <translation>请选择图层。</translation>
    </message>
    <message>
      <source>Choose a method with a trend, such as ELM-OK.</source>
      <translation>请选择含趋势的方法，如 ELM-OK。</translation>
    </message>
    <message>
      <source>Choose a polygon layer, and check its filter and “Selected features only”.</source>
      <translation>请选择多边形图层，并检查其过滤器和“仅选中的要素”。</translation>
    </message>
    <message>
      <source>Choose a polygon layer, or leave the mask empty.</source>
      <translation>请选择多边形图层，或将掩膜留空。</translation>
    </message>
    <message>
      <source>Choose a unit</source>
      <translation>请选择单位</translation>
    </message>
    <message>
      <source>Choose an empty folder.</source>
      <translation>请选择空文件夹。</translation>
    </message>
    <message>
      <source>Choose another name for the output.</source>
      <translation>请为输出另选名称。</translation>
    </message>
    <message>
      <source>Choose another property or survey as the helper. If it has more samples, map those instead.</source>
      <translation>请选择其他属性或调查作为辅助变量。若它的样点更多，请直接对其制图。</translation>
    </message>
    <message>
      <source>Choose another property.</source>
      <translation>请选择其他属性。</translation>
    </message>
    <message>
      <source>Choose another validation method, or give test points.</source>
      <translation>请选择其他验证方法，或提供测试点。</translation>
    </message>
    <message>
      <source>Choose at least one covariate raster.</source>
      <translation>请至少选择一个协变量栅格。</translation>
    </message>
    <message>
      <source>Choose each colour's own raster or band.</source>
      <translation>请为各颜色选择各自的栅格或波段。</translation>
    </message>
    <message>
      <source>Choose fewer properties or depths.</source>
      <translation>请减少属性或深度。</translation>
    </message>
    <message>
      <source>Choose from: {codes}.</source>
      <translation>可选：{codes}。</translation>
    </message>
    <message>
      <source>Choose from: {fields}.</source>
      <translation>可选：{fields}。</translation>
    </message>
    <message>
      <source>Choose from: {sheets}.</source>
      <translation>可选：{sheets}。</translation>
    </message>
    <message>
      <source>Choose it as both TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>请将它同时选为 TOP_FIELD 和 BOTTOM_FIELD。</translation>
    </message>
    <message>
      <source>Choose one of these: {kinds}.</source>
      <translation>请选择以下之一：{kinds}。</translation>
    </message>
    <message>
      <source>Choose one or more rasters.</source>
      <translation>请选择一个或多个栅格。</translation>
    </message>
    <message>
      <source>Choose one property, and run the others one at a time.</source>
      <translation>请选择一个属性，其余属性逐个运行。</translation>
    </message>
    <message>
      <source>Choose one to keep the files after QGIS closes.</source>
      <translation>选择文件夹可在 QGIS 关闭后保留文件。</translation>
    </message>
    <message>
      <source>Choose that layer. For columns of the samples, use HELPER_FIELDS.</source>
      <translation>请选择该图层。样点自身的列请用 HELPER_FIELDS。</translation>
    </message>
    <message>
      <source>Choose the column that the model was fitted on.</source>
      <translation>请选择拟合模型时所用的列。</translation>
    </message>
    <message>
      <source>Choose the joint fit, or give no helpers.</source>
      <translation>请选择联合拟合，或不使用辅助变量。</translation>
    </message>
    <message>
      <source>Choose the layer of the parcels.</source>
      <translation>请选择地块图层。</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and other columns as HELPER_FIELDS.</source>
      <translation>请将实测值选为 FIELD，其他列选为 HELPER_FIELDS。</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and the groups as FOLD_FIELD.</source>
      <translation>请将实测值选为 FIELD，将分组选为 FOLD_FIELD。</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and their standard deviations as ERROR_FIELD.</source>
      <translation>请将测量值选为 FIELD，将其标准差选为 ERROR_FIELD。</translation>
    </message>
    <message>
      <source>Choose the methods to compare.</source>
      <translation>请选择要比较的方法。</translation>
    </message>
    <message>
      <source>Choose the profiles' ids as ID_FIELD.</source>
      <translation>请选择剖面编号作为 ID_FIELD。</translation>
    </message>
    <message>
      <source>Choose the samples and a property. With covariates, the variogram is of the residuals.</source>
      <translation>请选择样点和一个属性。有协变量时，变异函数针对残差。</translation>
    </message>
    <message>
      <source>Choose the samples, the column of classes and the covariates, and run. Each class gets a trend on the covariates and kriged residuals. The probabilities are calibrated on samples that were left out.</source>
      <translation>选择样点、类别列和协变量后运行。每个类别都有基于协变量的趋势和克里金残差。概率用留出的样点校准。</translation>
    </message>
    <message>
      <source>Choose the standard deviation that was made with the map.</source>
      <translation>请选择与该图一同生成的标准差。</translation>
    </message>
    <message>
      <source>Chooses places for new samples, allowing for a mask, existing samples and a minimum spacing.</source>
      <translation>在考虑掩膜、已有样点和最小间距的前提下选择新样点的位置。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Classes are taken from one column at a time, and these were given: {fields}.</source>
      <translation>类别每次只能取自一列，而给出的是：{fields}。</translation>
    </message>
    <message>
      <source>Classes of {field} that the map does not have, and that count as errors: {classes}.</source>
      <translation>地图中没有、因而计为错误的 {field} 类别：{classes}。</translation>
    </message>
    <message>
      <source>Classes stay as they are, beside the components: {names}.</source>
      <translation>类别协变量保持原样，与主成分并列：{names}。</translation>
    </message>
    <message>
      <source>Classes that were never predicted rightly: {classes}.</source>
      <translation>从未被正确预测的类别：{classes}。</translation>
    </message>
    <message>
      <source>Clay</source>
      <translation>黏土</translation>
    </message>
    <message>
      <source>Clay (%)</source>
      <translation>黏粒（%）</translation>
    </message>
    <message>
      <source>Clay loam</source>
      <translation>黏壤土</translation>
    </message>
    <message>
      <source>Clean a yield or sensor track</source>
      <translation>清理产量或传感器轨迹</translation>
    </message>
    <message>
      <source>Cleaned track</source>
      <translation>清理后的轨迹</translation>
    </message>
    <message>
      <source>Cleaned track of {field}</source>
      <translation>{field} 的清理后轨迹</translation>
    </message>
    <message>
      <source>Clearly of use, {count} of {total}: {names}.</source>
      <translation>{total} 个中有 {count} 个明显有用：{names}。</translation>
    </message>
    <message>
      <source>Clockwise from north. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>自正北顺时针计。留空时，若样点呈现方向性，则与变程一同拟合。</translation>
    </message>
    <message>
      <source>Clockwise from true north. By default the passes start from each parcel's longest straight edge.</source>
      <translation>自真北起顺时针计。默认从各地块最长的直边开始作业。</translation>
    </message>
    <message>
      <source>Cloud</source>
      <translation>云图</translation>
    </message>
    <message>
      <source>Cluster: address of a Dask scheduler</source>
      <translation>集群：Dask 调度器地址</translation>
    </message>
    <message>
      <source>Coarse</source>
      <translation>粗</translation>
    </message>
    <message>
      <source>Coarse fraction column (0 to 1)</source>
      <translation>砾石含量列（0 至 1）</translation>
    </message>
    <message>
      <source>Coarse fraction columns (0 to 1)</source>
      <translation>砾石含量列（0 至 1）</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Code (samples)</source>
      <translation>代码（样点数）</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <translation>系数</translation>
    </message>
    <message>
      <source>Column of classes</source>
      <translation>类别列</translation>
    </message>
    <message>
      <source>Column of groups to keep together</source>
      <translation>不可拆分的分组列</translation>
    </message>
    <message>
      <source>Column of machines</source>
      <translation>机器列</translation>
    </message>
    <message>
      <source>Column of speeds</source>
      <translation>速度列</translation>
    </message>
    <message>
      <source>Column of times</source>
      <translation>时间列</translation>
    </message>
    <message>
      <source>Column with the parcels' names</source>
      <translation>地块名称列</translation>
    </message>
    <message>
      <source>Column {number} has a blank or repeated header, and was named “{field}”.</source>
      <translation>第 {number} 列的表头为空或重复，已命名为“{field}”。</translation>
    </message>
    <message>
      <source>Column “{column}” holds {value:g}, which cannot be a measurement error (features {ids}).</source>
      <translation>“{column}”列含有 {value:g}，这不可能是测量误差（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Column “{column}” of layer “{layer}” states no error for any measured sample.</source>
      <translation>图层“{layer}”的“{column}”列未给出任何实测样本的误差。</translation>
    </message>
    <message>
      <source>Column “{column}”, samples with no error, given the median of {value:g}: {count} (features {ids}).</source>
      <translation>“{column}”列中没有误差的样本，采用中位数 {value:g}：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Column “{field}” has no time that can be read at {place}.</source>
      <translation>列“{field}”在{place}处没有可读取的时间。</translation>
    </message>
    <message>
      <source>Column “{field}” has no value in any layer below the surface.</source>
      <translation>列“{field}”在地表以下的各土层中都没有值。</translation>
    </message>
    <message>
      <source>Column “{field}” has none of the model's classes, such as “{name}”.</source>
      <translation>列“{field}”不含模型的任何类别，例如“{name}”。</translation>
    </message>
    <message>
      <source>Column “{field}” holds a date ({place}). Spreadsheets turn depths such as 10-20 into dates.</source>
      <translation>列“{field}”包含日期（{place}）。电子表格会把 10-20 这样的深度变成日期。</translation>
    </message>
    <message>
      <source>Column “{field}” holds dates or other things that are not amounts (feature {id}).</source>
      <translation>列“{field}”含有日期或其他非数量内容（要素 {id}）。</translation>
    </message>
    <message>
      <source>Column “{field}” holds ranges of depth, such as “{value}”.</source>
      <translation>列“{field}”包含深度范围，例如“{value}”。</translation>
    </message>
    <message>
      <source>Column “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).</source>
      <translation>列“{field}”含有 {value:g}，超出可能范围 {least:g} 至 {most:g}（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” (feature {id}), which is neither yes nor no.</source>
      <translation>列“{field}”含有“{value}”（要素 {id}），既不是“是”也不是“否”。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a number.</source>
      <translation>列“{field}”中的“{value}”（{place}）不是数值。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a range of depths.</source>
      <translation>列“{field}”包含“{value}”（{place}），它不是深度范围。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not an angle {positive} or {negative}.</source>
      <translation>列“{field}”中的“{value}”（{place}）不是 {positive} 或 {negative} 方向的角度。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which may be a negative number, or a value below the laboratory's limit.</source>
      <translation>列“{field}”含有“{value}”（{place}），它可能是负数，也可能是低于实验室检出限的值。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.</source>
      <translation>列“{field}”中有“{value}”（{place}）：其逗号可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.</source>
      <translation>列“{field}”中有“{value}”（{place}）：其点号可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
      <source>Column “{field}” is empty.</source>
      <translation>列“{field}”为空。</translation>
    </message>
    <message>
      <source>Column “{field}” is replaced in the output.</source>
      <translation>列“{field}”在输出中被替换。</translation>
    </message>
    <message>
      <source>Column “{field}” marks longitudes with O, which may mean west (oeste) or east (Ost).</source>
      <translation>列“{field}”用 O 标记经度，它可能表示西（oeste）或东（Ost）。</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has letters that could not be read.</source>
      <translation>图层“{layer}”的列“{field}”含有无法读取的字符。</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has no values.</source>
      <translation>图层“{layer}”的列“{field}”没有值。</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as amounts.</source>
      <translation>多边形的列“{field}”按数量读取。</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as class codes: {count}. If they are amounts, give it under POLYGON_AMOUNTS.</source>
      <translation>多边形的列“{field}”按类别代码读取：{count} 个。如果是数量，请在 POLYGON_AMOUNTS 中给出该列。</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as classes: {count}.</source>
      <translation>多边形的列“{field}”按类别读取：{count} 个。</translation>
    </message>
    <message>
      <source>Column “{field}”, polygons with no name, each taken as a parcel of its own: {count}.</source>
      <translation>列“{field}”中没有名称的多边形，各自视为一个田块：{count} 个。</translation>
    </message>
    <message>
      <source>Column “{field}”, samples with no value, left out: {count} (features {ids}).</source>
      <translation>列“{field}”中没有值的样点已略去：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values above a limit: {count} ({places}).</source>
      <translation>列“{field}”中高于限值的值：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values below a detection limit: {count} ({places}).</source>
      <translation>列“{field}”中低于检出限的值：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values between two limits: {count} ({places}).</source>
      <translation>列“{field}”中介于两个限值之间的值：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values marked {letter} by the header or next column, made negative: {count}.</source>
      <translation>列“{field}”中由表头或下一列标为 {letter} 的值已改为负数：{count} 个。</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as below the lowest measured value, {limit:g}: {count} ({places}). If they mean “no data”, empty them.</source>
      <translation>列“{field}”中“{value}”等值已视为低于最低实测值 {limit:g}：{count} 个（{places}）。如果它们表示“无数据”，请将其清空。</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as missing because no measured value is above 0: {count} ({places}).</source>
      <translation>列“{field}”中没有大于 0 的实测值，因此“{value}”等值已视为缺失值：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as not determined and so missing: {count} ({places}). If they mean “not detected”, write ND.</source>
      <translation>列“{field}”中“{value}”等值已视为未测定，即缺失值：{count} 个（{places}）。如果它们表示“未检出”，请写作 ND。</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not exact: {count}. The stock uses half of a detection limit, the middle between two limits, or the limit that a value is above.</source>
      <translation>列“{field}”中的非精确值：{count}。储量计算采用检出限的一半、两个界限的中点或该值所超过的界限。</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not numbers, such as “{value}”, left empty: {count} ({places}).</source>
      <translation>列“{field}”中的非数值（如“{value}”）已留空：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”, values that no longer match the limit in its text column, and are used as they are now: {count} ({places}).</source>
      <translation>列“{field}”中与其文本列的限值不再一致、按当前数值使用的值：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Column “{field}”: O was read as {letter}.</source>
      <translation>列“{field}”：O 已读作 {letter}。</translation>
    </message>
    <message>
      <source>Column “{field}”: based on the other values, “{value}” was read as {number} ({count} such).</source>
      <translation>列“{field}”：参照其他值，已将“{value}”读作 {number}（此类共 {count} 个）。</translation>
    </message>
    <message>
      <source>Column “{field}”: the unit {unit} was taken off its numbers.</source>
      <translation>列“{field}”：已去掉数值中的单位 {unit}。</translation>
    </message>
    <message>
      <source>Column “{field}”: {code} was taken to mean missing. Samples with it: {count} ({places}).</source>
      <translation>列“{field}”：{code} 已视为缺失值。含此值的样点：{count} 个（{places}）。</translation>
    </message>
    <message>
      <source>Columns of whole numbers or text that are amounts and not classes, such as clay in whole percent.</source>
      <translation>表示数量而非类别的整数列或文本列，例如以整数百分比表示的黏粒含量。</translation>
    </message>
    <message>
      <source>Commonest class</source>
      <translation>最常见类别</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>比较方法</translation>
    </message>
    <message>
      <source>Comparing methods on {count} samples of {field}…</source>
      <translation>正在用 {field} 的 {count} 个样点比较方法…</translation>
    </message>
    <message>
      <source>Comparison report</source>
      <translation>比较报告</translation>
    </message>
    <message>
      <source>Component</source>
      <translation>主成分</translation>
    </message>
    <message>
      <source>Components kept: {count} of {kept}, with {share} of the covariates' variance.</source>
      <translation>{kept} 个主成分中保留了 {count} 个，包含协变量 {share} 的方差。</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube</source>
      <translation>条件拉丁超立方</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube: span the covariates</source>
      <translation>条件拉丁超立方：覆盖协变量范围</translation>
    </message>
    <message>
      <source>Confirms that columns such as soc_0_30 were measured so, and are not means of thinner horizons.</source>
      <translation>确认 soc_0_30 等列是整段测得的，而不是较薄发生层的平均值。</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Contents:</source>
      <translation>目录：</translation>
    </message>
    <message>
      <source>Convert the column to other units, or empty any value that stands for missing.</source>
      <translation>请换算该列的单位，或清空表示缺失的值。</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that PROJ cannot get ({reason}).</source>
      <translation>从 {first} 转换到 {second} 需要基准面转换格网，但 PROJ 无法获取（{reason}）。</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that could not be downloaded.</source>
      <translation>从 {first} 转换到 {second} 需要基准面转换格网，但无法下载。</translation>
    </message>
    <message>
      <source>Coordinates cannot be converted from {first} to {second}.</source>
      <translation>无法将坐标从 {first} 转换到 {second}。</translation>
    </message>
    <message>
      <source>Copy it again from its source.</source>
      <translation>请从来源重新复制。</translation>
    </message>
    <message>
      <source>Correct that row, or delete it.</source>
      <translation>请更正或删除该行。</translation>
    </message>
    <message>
      <source>Correct that value, or empty it if it is missing.</source>
      <translation>请更正该值；若为缺失则清空。</translation>
    </message>
    <message>
      <source>Correlation filter</source>
      <translation>相关性过滤</translation>
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation>相关矩阵</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>相关性</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>数量</translation>
    </message>
    <message>
      <source>Covariate</source>
      <translation>协变量</translation>
    </message>
    <message>
      <source>Covariate “{name}” is nearly a copy of {field}. If it was made from that property, leave it out.</source>
      <translation>协变量“{name}”与 {field} 几乎相同。若它由该属性生成，请将其去掉。</translation>
    </message>
    <message>
      <source>Covariate “{name}” takes just {count} whole values at the samples. If they are class codes, give it as a categorical covariate.</source>
      <translation>协变量“{name}”在样点处只有 {count} 个整数取值。若为类别代码，请将其作为类别协变量。</translation>
    </message>
    <message>
      <source>Covariates</source>
      <translation>协变量</translation>
    </message>
    <message>
      <source>Covariates are found by name, in any order, and the log shows how they were paired.</source>
      <translation>协变量按名称匹配，顺序不限，日志会显示配对情况。</translation>
    </message>
    <message>
      <source>Covariates are taken at the samples. Variation is low under a CV of 15% and high over 35%; there is no CV where values are negative. Skewness and kurtosis are adjusted for n, and are 0 for a normal curve.</source>
      <translation>协变量取样点处的值。变异系数低于 15% 为低变异，高于 35% 为高变异；有负值时不计算变异系数。偏度和峰度已按 n 校正，正态分布时为 0。</translation>
    </message>
    <message>
      <source>Covariates for {fields}</source>
      <translation>{fields} 的协变量</translation>
    </message>
    <message>
      <source>Covariates in the trend</source>
      <translation>趋势中的协变量数</translation>
    </message>
    <message>
      <source>Covariates of {fields}</source>
      <translation>{fields} 的协变量</translation>
    </message>
    <message>
      <source>Covariates that pass the correlation filter feed a radial basis function network, whose residuals are kriged. The maps use all samples. Scores come from cross-validation, with everything learnt again in each fold.</source>
      <translation>将通过相关性过滤的协变量输入径向基函数网络，再对其残差做克里金插值。制图使用全部样点。指标来自交叉验证，每一折都全部重新训练。</translation>
    </message>
    <message>
      <source>Covariates: angles</source>
      <translation>协变量：角度</translation>
    </message>
    <message>
      <source>Covariates: names</source>
      <translation>协变量：名称</translation>
    </message>
    <message>
      <source>Covariates: pairing</source>
      <translation>协变量：配对</translation>
    </message>
    <message>
      <source>Covariates: resampling</source>
      <translation>协变量：重采样</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Coverage of the intervals against their level</source>
      <translation>区间覆盖率与置信水平的关系</translation>
    </message>
    <message>
      <source>Crawling, or a sudden change of speed</source>
      <translation>行进过慢或速度突变</translation>
    </message>
    <message>
      <source>Cross-validation on the {count} folds given by the column {field}.</source>
      <translation>按列 {field} 给定的 {count} 折进行交叉验证。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of square blocks, about {side} a side.</source>
      <translation>按边长约 {side} 的正方形分块进行 {count} 折交叉验证。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of whole passes, because the samples lie on {passes} lines about {spacing} apart. Readings on one pass share its errors, so they cannot test each other.</source>
      <translation>按整条测线分 {count} 折交叉验证，因为样点位于 {passes} 条间距约 {spacing} 的测线上。同一测线的读数误差相同，不能相互检验。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because no spatial folds were more like the map. The scores may be too optimistic: a map cell is on average {cells} from the nearest sample, but a held-out sample only {held_out}.</source>
      <translation>采用随机 {count} 折交叉验证，因为没有更接近制图情形的空间分折。指标可能偏乐观：像元距最近样点平均 {cells}，而留出样点仅为 {held_out}。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because the samples are not notably clustered: a map cell is on average {cells} from the nearest sample, and a held-out sample {held_out}.</source>
      <translation>采用随机 {count} 折交叉验证，因为样点没有明显聚集：像元距最近样点平均 {cells}，留出样点为 {held_out}。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, with samples at one place kept together.</source>
      <translation>随机 {count} 折交叉验证，同一位置的样点不分开。</translation>
    </message>
    <message>
      <source>Cross-validation on {count} spatial folds (kNNDM), because the samples are clustered: they are on average {samples} apart, while a map cell is {cells} from the nearest. In these folds a held-out sample is {held_out} from the nearest training sample.</source>
      <translation>采用空间 {count} 折交叉验证（kNNDM），因为样点聚集：样点平均相距 {samples}，而像元距最近样点 {cells}。在这些折中，留出样点距最近的训练样点 {held_out}。</translation>
    </message>
    <message>
      <source>Cumulative (%)</source>
      <translation>累积（%）</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>决策</translation>
    </message>
    <message>
      <source>Degrees from north</source>
      <translation>自正北起算的度数</translation>
    </message>
    <message>
      <source>Delay (readings)</source>
      <translation>延迟（读数个数）</translation>
    </message>
    <message>
      <source>Dependence</source>
      <translation>空间相关性</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>深度</translation>
    </message>
    <message>
      <source>Depth (cm)</source>
      <translation>深度（cm）</translation>
    </message>
    <message>
      <source>Depth report</source>
      <translation>深度报告</translation>
    </message>
    <message>
      <source>Depths (cm)</source>
      <translation>深度（cm）</translation>
    </message>
    <message>
      <source>Derive covariates, if asked</source>
      <translation>按需提取协变量</translation>
    </message>
    <message>
      <source>Derive terrain and vegetation covariates</source>
      <translation>提取地形和植被协变量</translation>
    </message>
    <message>
      <source>Derived covariates</source>
      <translation>派生协变量</translation>
    </message>
    <message>
      <source>Describe samples</source>
      <translation>样点描述统计</translation>
    </message>
    <message>
      <source>Describe the samples</source>
      <translation>对样点做描述统计</translation>
    </message>
    <message>
      <source>Description of {count} properties</source>
      <translation>{count} 个属性的描述统计</translation>
    </message>
    <message>
      <source>Description of {field}</source>
      <translation>{field} 的描述统计</translation>
    </message>
    <message>
      <source>Description report</source>
      <translation>描述统计报告</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <source>Difference in RMSE</source>
      <translation>RMSE 之差</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Direction, ratio</source>
      <translation>方向、比值</translation>
    </message>
    <message>
      <source>Directions</source>
      <translation>各方向</translation>
    </message>
    <message>
      <source>Distance (km)</source>
      <translation>距离（km）</translation>
    </message>
    <message>
      <source>Distance (m)</source>
      <translation>距离（m）</translation>
    </message>
    <message>
      <source>Distance along the major axis (m)</source>
      <translation>沿主轴的距离（m）</translation>
    </message>
    <message>
      <source>Distance from the samples, over its threshold</source>
      <translation>与样点的距离与其阈值之比</translation>
    </message>
    <message>
      <source>Distance to the nearest (km)</source>
      <translation>最近距离（km）</translation>
    </message>
    <message>
      <source>Distance to the nearest (m)</source>
      <translation>最近距离（m）</translation>
    </message>
    <message>
      <source>Distance to the nearest sample (m)</source>
      <translation>到最近样点的距离（m）</translation>
    </message>
    <message>
      <source>Distance to the river</source>
      <translation>距河流的距离</translation>
    </message>
    <message>
      <source>Distances are rescaled to their equivalent along the major axis.</source>
      <translation>距离已换算为沿主轴的等效距离。</translation>
    </message>
    <message>
      <source>Distances in this CRS cannot be measured without GDAL, which is not installed.</source>
      <translation>在此坐标参照系中量算距离需要 GDAL，但它尚未安装。</translation>
    </message>
    <message>
      <source>Distributions of the distance to the nearest sample</source>
      <translation>到最近样点距离的分布</translation>
    </message>
    <message>
      <source>Divides an area into zones that are alike in a set of rasters, as polygons large enough to manage.</source>
      <translation>按一组栅格的相似性划分区域，得到面积足以管理的多边形分区。</translation>
    </message>
    <message>
      <source>Done again in each validation fold. The joint fit needs none.</source>
      <translation>在验证的每一折中重新进行。联合拟合无需筛选。</translation>
    </message>
    <message>
      <source>Dots are lags, larger for more pairs; the line is the model.</source>
      <translation>圆点为各滞后距，点对越多圆点越大；曲线为模型。</translation>
    </message>
    <message>
      <source>Drag a handle, or use Space and the arrow keys. Numbers count the pairs. The band shows how far the lags stray by chance, and the dashed curve is the automatic fit.</source>
      <translation>拖动控制点，或使用空格键和方向键。数字为点对数。色带表示各滞后距的随机波动范围，虚线为自动拟合。</translation>
    </message>
    <message>
      <source>Drawing the report…</source>
      <translation>正在生成报告…</translation>
    </message>
    <message>
      <source>Draws a random share of the samples for testing, and leaves the rest for training.</source>
      <translation>随机抽取一定比例的样点用于测试，其余用于训练。</translation>
    </message>
    <message>
      <source>Draws many maps from a saved model. Each of these realisations agrees with the samples, and is as likely.</source>
      <translation>由已保存的模型生成多幅图。每个实现都与样点相符，且可能性相同。</translation>
    </message>
    <message>
      <source>Dropped: r = {r} with {name}</source>
      <translation>已剔除：与 {name} 的 r = {r}</translation>
    </message>
    <message>
      <source>Dropped: {reason}</source>
      <translation>已剔除：{reason}</translation>
    </message>
    <message>
      <source>Duplicates show a laboratory error with an SD of {sd} in {subject}. Any more nugget than that is soil that varies over less than the samples' spacing.</source>
      <translation>平行样显示 {subject} 的实验室误差标准差为 {sd}。块金值中超出的部分来自小于样本间距的土壤变异。</translation>
    </message>
    <message>
      <source>Durbin–Watson</source>
      <translation>Durbin–Watson</translation>
    </message>
    <message>
      <source>EARLIER has no column “{field}”.</source>
      <translation>EARLIER 中没有列“{field}”。</translation>
    </message>
    <message>
      <source>ELM-OK with stepwise selection and PCA</source>
      <translation>结合逐步筛选和 PCA 的 ELM-OK</translation>
    </message>
    <message>
      <source>ERROR_FIELD lists {count} columns, but the properties are: {fields}.</source>
      <translation>ERROR_FIELD 列出了 {count} 列，但属性为：{fields}。</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, and is kept within ±1. Negative reflectance counts as 0.</source>
      <translation>EVI 需要 0 至 1 的反射率，结果限制在 ±1 之内。负反射率按 0 计。</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, but most values of {name} lie from {low:.4g} to {high:.4g}.</source>
      <translation>EVI 需要 0 至 1 的反射率，但 {name} 的多数值介于 {low:.4g} 至 {high:.4g}。</translation>
    </message>
    <message>
      <source>Each cell holds what a new sample might measure there, or the smooth surface without the nugget.</source>
      <translation>每个像元为新样点在该处可能的测值，或不含块金值的平滑表面。</translation>
    </message>
    <message>
      <source>Each cell is one pass wide.</source>
      <translation>每个单元的宽度为一个作业行程。</translation>
    </message>
    <message>
      <source>Each cell is tested by itself, and a change there is significant beyond {size} on average. A smaller change can still be clear in the mean of a zone or of the whole area.</source>
      <translation>每个像元单独检验，平均而言变化超过 {size} 才显著。更小的变化仍可能在分区或整个区域的平均值中显现。</translation>
    </message>
    <message>
      <source>Each cell's area times its probability</source>
      <translation>各像元面积乘以其概率</translation>
    </message>
    <message>
      <source>Each covariate is cut into strata of equal area, one for each sample, or into its classes.</source>
      <translation>每个协变量划分为等面积的层（每个样点一层），或按其类别分层。</translation>
    </message>
    <message>
      <source>Each dot is a pair of samples. Click one to select them on the map.</source>
      <translation>每个点是一对样点。单击即可在地图上选中它们。</translation>
    </message>
    <message>
      <source>Each gain comes from leaving out one sample at a time, and is on top of the helpers before it. Plain ordinary kriging and the mean use no helper.</source>
      <translation>各项增益由留一法得出，是在前面的辅助变量基础上的增量。单纯普通克里金和均值不使用辅助变量。</translation>
    </message>
    <message>
      <source>Each hybrid of the stack has its own variogram. This is that of {code}; Methods gives them all.</source>
      <translation>堆叠集成中的每种混合方法各有变异函数。这里是 {code} 的；全部结果见“方法”部分。</translation>
    </message>
    <message>
      <source>Each interval is taken to be one sample. If these are means of horizons, give the horizons.</source>
      <translation>每个深度区间被视为一个样品。若这些是发生层的平均值，请提供发生层。</translation>
    </message>
    <message>
      <source>Each model predicts the same samples that it was fitted to, so these scores are too optimistic, most of all with kriging. Do not choose by them. Network is inputs, hidden nodes and outputs. Seconds are for that one fit and prediction, while other fits were running.</source>
      <translation>各模型预测的正是拟合所用的样点，因此这些指标偏乐观，含克里金时尤甚，请勿据此选择方法。“网络”为输入、隐含层节点和输出的数目。“秒数”为该次拟合与预测的耗时，其间还有其他拟合在运行。</translation>
    </message>
    <message>
      <source>Each of the {count} classes was coded as an indicator, which is 1 in that class and 0 elsewhere.</source>
      <translation>{count} 个类别各编码为一个指示变量：属于该类为 1，否则为 0。</translation>
    </message>
    <message>
      <source>Each parcel had its own level, as a random effect whose variance was estimated.</source>
      <translation>每个田块有各自的水平，作为随机效应并估计了其方差。</translation>
    </message>
    <message>
      <source>Each place was kriged from all the samples.</source>
      <translation>各位置用全部样点做克里金插值。</translation>
    </message>
    <message>
      <source>Each place was kriged from its {count} nearest samples.</source>
      <translation>各位置用最近的 {count} 个样点做克里金插值。</translation>
    </message>
    <message>
      <source>Each profile's stock is summed over its horizons, and the sums are mapped and totalled. Say whether short profiles end on rock. Give bulk density as a column or as numbers.</source>
      <translation>按发生层累加每个剖面的储量，再对总和制图并汇总。请说明深度不足的剖面是否止于基岩。容重可用列或数值给出。</translation>
    </message>
    <message>
      <source>Each property's maps are also saved here under its own name, such as clay.tif and clay_sd.tif.</source>
      <translation>每个属性的图还会以其名称保存在此处，例如 clay.tif 和 clay_sd.tif。</translation>
    </message>
    <message>
      <source>Each rate holds from its value up to the value of the next row. For zones, give each zone's number and rate.</source>
      <translation>每个用量适用于从本行的值到下一行的值。对于分区，请给出各分区的编号和用量。</translation>
    </message>
    <message>
      <source>Each residual is from a version of the trend that had not seen the sample.</source>
      <translation>每个残差都来自未使用该样点拟合的趋势。</translation>
    </message>
    <message>
      <source>Each row is a class that was found, and each column a class that was predicted, in the same order.</source>
      <translation>每行是实测类别，每列是预测类别，顺序相同。</translation>
    </message>
    <message>
      <source>Each sample against its prediction by a model that had not seen it.</source>
      <translation>各样点的实测值与未使用该样点的模型所得预测值的对比。</translation>
    </message>
    <message>
      <source>Each sample against the map's cell at its place.</source>
      <translation>各样点与其所在像元的对比。</translation>
    </message>
    <message>
      <source>Each sample is compared with the cell that holds it. Use samples that did not help to make the map. Where this plugin made it from the same samples, the scores are labelled as a fit to training data.</source>
      <translation>每个样点与其所在像元比较。请使用未参与制图的样点。若该图由本插件用相同样点生成，指标会标为对训练数据的拟合。</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. A less precise sample gets less weight in kriging. Give one column for all the properties, or one for each in their order.</source>
      <translation>每个样本自身的标准差，单位与属性相同。精度较低的样本在克里金中权重较小。可为所有属性指定一列，或按顺序各指定一列。</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. Both layers need this column.</source>
      <translation>每个样本自身的标准差，单位与属性相同。两个图层都需要此列。</translation>
    </message>
    <message>
      <source>Each sample's stated measurement error (median SD {error}) was added to the nugget as a variance.</source>
      <translation>每个样本所给的测量误差（标准差中位数 {error}）以方差形式加到块金值上。</translation>
    </message>
    <message>
      <source>Each survey was mapped, and the earlier map was subtracted from the later.</source>
      <translation>对每次调查分别制图，再用后期地图减去前期地图。</translation>
    </message>
    <message>
      <source>Each value is moved back along the track by so many readings. By default the delay is estimated.</source>
      <translation>每个值沿轨迹后移这么多个读数。默认自动估计延迟。</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>前期图</translation>
    </message>
    <message>
      <source>Earlier map's report</source>
      <translation>前期图的报告</translation>
    </message>
    <message>
      <source>Earlier map's standard deviation</source>
      <translation>前期图的标准差</translation>
    </message>
    <message>
      <source>Earlier samples</source>
      <translation>前期样点</translation>
    </message>
    <message>
      <source>Eigenvalue</source>
      <translation>特征值</translation>
    </message>
    <message>
      <source>Elevation model</source>
      <translation>高程模型</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空值</translation>
    </message>
    <message>
      <source>End of a pass</source>
      <translation>测线末段</translation>
    </message>
    <message>
      <source>End the output's name in .tif.</source>
      <translation>请让输出名称以 .tif 结尾。</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>Equal-area spline</source>
      <translation>等面积样条</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, in the property's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their interval. The interval score is the intervals' mean width plus a penalty for misses: lower is better.</source>
      <translation>误差为实测值减预测值。RMSE、MAE 和 ME 分别为均方根误差、平均绝对误差和平均误差，采用属性的单位。R² 为 1 − SSE/SST，r 为 Pearson 相关系数，CCC 为 Lin 一致性相关系数。RPD 为实测值标准差与 RMSE 之比：达到 2 为准确，高于 1.4 为可接受。覆盖率是落在各自区间内的样点比例。区间评分是区间的平均宽度加上未命中的罚分，越低越好。</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. R² is 1 − SSE/SST, r is Pearson's (* p &lt; 0.05, ** p &lt; 0.01) and CCC is Lin's concordance. RPD is the measured SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their {level:g}% interval.</source>
      <translation>误差为实测值减预测值。R² 为 1 − SSE/SST，r 为 Pearson 相关系数（* p &lt; 0.05，** p &lt; 0.01），CCC 为 Lin 一致性相关系数。RPD 为实测值标准差与 RMSE 之比：达到 2 为准确，高于 1.4 为可接受。覆盖率是落在各自 {level:g}% 区间内的样点比例。</translation>
    </message>
    <message>
      <source>Errors can be larger far from the samples. The map's report says where.</source>
      <translation>远离样点处的误差可能更大，具体位置见该图的报告。</translation>
    </message>
    <message>
      <source>Estimates how far, and how strongly, samples resemble their neighbours.</source>
      <translation>估计样点与邻近样点相似的距离和程度。</translation>
    </message>
    <message>
      <source>European Soil Database (HYPRES), 5 classes</source>
      <translation>欧洲土壤数据库（HYPRES），5 类</translation>
    </message>
    <message>
      <source>Every higher rate is cut to this.</source>
      <translation>高于此值的用量都降低到此值。</translation>
    </message>
    <message>
      <source>Every lower rate is raised to this, also a rate of 0.</source>
      <translation>低于此值的用量都提高到此值，用量为 0 时也是如此。</translation>
    </message>
    <message>
      <source>Every pair. Blue is positive, orange negative, and deeper is stronger.</source>
      <translation>所有变量对。蓝色为正，橙色为负，颜色越深相关越强。</translation>
    </message>
    <message>
      <source>Every removed reading keeps its reason, and the report shows the track before and after.</source>
      <translation>每个被剔除的读数都保留原因，报告显示清理前后的轨迹。</translation>
    </message>
    <message>
      <source>Every value of {name} falls in one row of the table, so the rate does not vary. Check FIELD and RATES.</source>
      <translation>{name} 的所有值都落在表的同一行，因此用量没有变化。请检查 FIELD 和 RATES。</translation>
    </message>
    <message>
      <source>Everything is learnt again in each fold. With repeats, the table has each score's mean and the report adds its SD. The report also has training scores, variograms, 1:1 plots and small maps side by side.</source>
      <translation>每一折都全部重新训练。重复验证时，表中给出各指标的均值，报告另附标准差。报告还并列给出训练指标、变异函数、1:1 图和预测小图。</translation>
    </message>
    <message>
      <source>Everything learnt from the data was learnt without the held-out samples.</source>
      <translation>所有从数据中学习的步骤均未使用留出样点。</translation>
    </message>
    <message>
      <source>Example data</source>
      <translation>示例数据</translation>
    </message>
    <message>
      <source>Existing points off the rasters or on nodata: {count:,}. They count only for distances.</source>
      <translation>位于栅格外或无数据处的已有点：{count:,} 个。它们只用于距离计算。</translation>
    </message>
    <message>
      <source>Existing samples</source>
      <translation>已有样点</translation>
    </message>
    <message>
      <source>Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).</source>
      <translation>位于区域外或无数据处的已有点位已略去：{count:,} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Expected (ha)</source>
      <translation>期望面积（ha）</translation>
    </message>
    <message>
      <source>Explained</source>
      <translation>解释比例</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>指数模型</translation>
    </message>
    <message>
      <source>Extrapolation</source>
      <translation>外推</translation>
    </message>
    <message>
      <source>Extreme learning machine</source>
      <translation>极限学习机</translation>
    </message>
    <message>
      <source>Extreme learning machine + ordinary kriging (ELM-OK)</source>
      <translation>极限学习机 + 普通克里金 (ELM-OK)</translation>
    </message>
    <message>
      <source>Extreme learning machine alone (ELM)</source>
      <translation>仅极限学习机 (ELM)</translation>
    </message>
    <message>
      <source>Fall in RMSE</source>
      <translation>RMSE 降幅</translation>
    </message>
    <message>
      <source>Far outside (over 2)</source>
      <translation>远在域外（大于 2）</translation>
    </message>
    <message>
      <source>Feature id</source>
      <translation>要素 ID</translation>
    </message>
    <message>
      <source>Feature ids</source>
      <translation>要素 ID</translation>
    </message>
    <message>
      <source>Feature {id} of layer “{layer}” is not a single point.</source>
      <translation>图层“{layer}”的要素 {id} 不是单点。</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>英尺</translation>
    </message>
    <message>
      <source>Few sites were revisited, so compaction is judged from the median soil masses of the two surveys. If they sampled different kinds of soil, give the same SOIL_MASS for both instead.</source>
      <translation>重访点位很少，因此压实程度按两次调查土壤质量的中位数判断。若两次采的土壤类型不同，请改为给两者相同的 SOIL_MASS。</translation>
    </message>
    <message>
      <source>Fewer than {count} readings with a value are left on the passes.</source>
      <translation>测线上剩下的有值读数少于 {count} 个。</translation>
    </message>
    <message>
      <source>Fill them in, or leave those rows out.</source>
      <translation>请补全这些值，或去掉这些行。</translation>
    </message>
    <message>
      <source>Finds how much a property has changed between two surveys, and where, from the samples of both.</source>
      <translation>根据两次调查的样点，确定属性变化了多少以及在何处变化。</translation>
    </message>
    <message>
      <source>Finds the mean change between two surveys and where it happened, and also maps each survey.</source>
      <translation>确定两次调查之间的平均变化及其发生位置，并对每次调查分别制图。</translation>
    </message>
    <message>
      <source>Finds where a property has changed between two surveys by more than the maps' errors explain.</source>
      <translation>找出某属性在两次调查之间的变化超出制图误差的位置。</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>细</translation>
    </message>
    <message>
      <source>Fit a model</source>
      <translation>拟合模型</translation>
    </message>
    <message>
      <source>Fit a trend</source>
      <translation>拟合趋势</translation>
    </message>
    <message>
      <source>Fit a variogram</source>
      <translation>拟合变异函数</translation>
    </message>
    <message>
      <source>Fit by REML</source>
      <translation>REML 拟合</translation>
    </message>
    <message>
      <source>Fit it again with the CRS of the samples.</source>
      <translation>请使用样本的坐标参照系重新拟合。</translation>
    </message>
    <message>
      <source>Fit one for this property.</source>
      <translation>请为此属性拟合一个。</translation>
    </message>
    <message>
      <source>Fit to the lags</source>
      <translation>按滞后距拟合</translation>
    </message>
    <message>
      <source>Fit to the training samples</source>
      <translation>对训练样点的拟合</translation>
    </message>
    <message>
      <source>Fits a trend, kriges its residuals and tests their sum, each in a step of its own that you can replace.</source>
      <translation>拟合趋势、对其残差做克里金插值并检验两者之和，每步独立，均可替换。</translation>
    </message>
    <message>
      <source>Fits and validates a model, and saves it without drawing a map.</source>
      <translation>拟合、验证并保存模型，不制图。</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the lags, by least squares.</source>
      <translation>用最小二乘法按各滞后距拟合基台值和变程。</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the samples themselves.</source>
      <translation>直接用样点拟合基台值和变程。</translation>
    </message>
    <message>
      <source>Fitting</source>
      <translation>拟合方法</translation>
    </message>
    <message>
      <source>Fitting {field} to {count} samples…</source>
      <translation>正在用 {count} 个样点拟合 {field}…</translation>
    </message>
    <message>
      <source>Fitting…</source>
      <translation>正在拟合…</translation>
    </message>
    <message>
      <source>Flooding class</source>
      <translation>洪水频率等级</translation>
    </message>
    <message>
      <source>Folder for one file a property</source>
      <translation>按属性分别保存文件的文件夹</translation>
    </message>
    <message>
      <source>Folder for the example</source>
      <translation>示例文件夹</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>分折</translation>
    </message>
    <message>
      <source>For a column of classes, the error is the Brier score, and the report has the ranking alone.</source>
      <translation>对于类别列，误差为 Brier 评分，报告只包含排序。</translation>
    </message>
    <message>
      <source>For a first survey, use the hypercube with covariates and spatial coverage without. Infill improves a map that you have. Revisit gives a probability sample with weights, for monitoring.</source>
      <translation>首次调查时，有协变量用超立方，没有则用空间覆盖。加密用于改进已有的图。复测给出带权重的概率样本，用于监测。</translation>
    </message>
    <message>
      <source>For a map of classes, it is the entropy. Left empty, the map's own is looked for in the project and in the map's folder.</source>
      <translation>对于类别图，则为熵。留空则在工程和该图所在的文件夹中查找。</translation>
    </message>
    <message>
      <source>For a map of classes: a band for each class, named after it.</source>
      <translation>用于类别图：每个类别一个波段，以类别命名。</translation>
    </message>
    <message>
      <source>For a map of organic matter, open “{tool}” in the toolbox and choose:</source>
      <translation>要制作有机质图，请在工具箱中打开“{tool}”并选择：</translation>
    </message>
    <message>
      <source>For a model in which the elevation model and the imagery are optional.</source>
      <translation>用于高程模型和影像均为可选项的处理模型。</translation>
    </message>
    <message>
      <source>For a model that should report the selection and carry on.</source>
      <translation>用于需报告筛选结果后继续运行的处理模型。</translation>
    </message>
    <message>
      <source>For a property at several depths, such as clay_0_30 and clay_30_60. By default it is the middle of the map.</source>
      <translation>用于有多个深度的属性，如 clay_0_30 和 clay_30_60。默认为地图中心。</translation>
    </message>
    <message>
      <source>For a raster of classes, the commonest class.</source>
      <translation>类别栅格取最常见的类别。</translation>
    </message>
    <message>
      <source>For a repeat survey: the stocks of the earlier survey</source>
      <translation>重复调查时：前期调查的储量</translation>
    </message>
    <message>
      <source>For a revisit: a predicted map, or zones.</source>
      <translation>用于复测：预测图或分区图。</translation>
    </message>
    <message>
      <source>For a single property. By default each property takes the band of its name.</source>
      <translation>用于单个属性。默认各属性使用同名波段。</translation>
    </message>
    <message>
      <source>For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval.</source>
      <translation>对以 t/ha 计的储量，添加各多边形已制图部分的吨数及其标准差和区间。</translation>
    </message>
    <message>
      <source>For classes, only METHOD and SEED set up the model. Its other settings were not used.</source>
      <translation>对于类别，只有 METHOD 和 SEED 用于设置模型，其他设置未被使用。</translation>
    </message>
    <message>
      <source>For classes: a band for each, named after it. In every cell they add up to 1.</source>
      <translation>用于类别：每个类别一个波段，以类别命名。每个像元中其和为 1。</translation>
    </message>
    <message>
      <source>For classes: the entropy, which is 0 where one class is certain and 1 where all are equally likely.</source>
      <translation>用于类别：熵。某一类别确定时为 0，各类别同样可能时为 1。</translation>
    </message>
    <message>
      <source>For comparison, the plain mean of the differences is {mean} (t interval: {low} to {high}).</source>
      <translation>作为对照，差值的简单平均值为 {mean}（t 区间：{low} 至 {high}）。</translation>
    </message>
    <message>
      <source>For comparison, the plain means of the surveys differ by {mean} (t interval: {low} to {high}).</source>
      <translation>作为对照，两次调查的简单平均值相差 {mean}（t 区间：{low} 至 {high}）。</translation>
    </message>
    <message>
      <source>For depths that are written without a unit.</source>
      <translation>用于未写单位的深度。</translation>
    </message>
    <message>
      <source>For horizons: the same for all layers of a profile.</source>
      <translation>用于发生层：同一剖面的各层取相同的值。</translation>
    </message>
    <message>
      <source>For pH, 20 gives more lime where the map is unsure, and 80 gives less.</source>
      <translation>对于 pH，取 20 会在地图不确定处多施石灰，取 80 则少施。</translation>
    </message>
    <message>
      <source>For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs.</source>
      <translation>用于名称与模型中不同的栅格：ndvi=ndvi_2024，各对之间用英文逗号分隔。</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, it is a third of the survey's diagonal.</source>
      <translation>用于绘图和最小二乘。留空则为调查区对角线的三分之一。</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, there are 15 lags.</source>
      <translation>用于绘图和最小二乘。留空则为 15 个滞后距。</translation>
    </message>
    <message>
      <source>For the holdout method.</source>
      <translation>用于留出法。</translation>
    </message>
    <message>
      <source>For the interval of each parcel's mean, give the saved model to “Means and totals over areas”.</source>
      <translation>如需每个田块均值的区间，请将保存的模型用于“区域均值与总量”。</translation>
    </message>
    <message>
      <source>For the mean, SD, shape, histogram and correlations, censored values were estimated from a normal or lognormal curve that was fitted to all the samples. These are rough if over half are censored.</source>
      <translation>计算均值、标准差、分布形状、直方图和相关性时，删失值由拟合全部样本的正态或对数正态曲线估计。若删失超过一半，这些结果较粗略。</translation>
    </message>
    <message>
      <source>For the slope. Automatic is feet where the file says so of its heights, and else metres.</source>
      <translation>用于计算坡度。自动时，若文件注明高程单位为英尺则用英尺，否则用米。</translation>
    </message>
    <message>
      <source>For {field}, give a value from {low:.3g} to {high:.3g}, or leave it empty. Check its units.</source>
      <translation>对于 {field}，请给出 {low:.3g} 到 {high:.3g} 之间的值，或留空。请检查其单位。</translation>
    </message>
    <message>
      <source>For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. The trend does not extrapolate beyond that range.</source>
      <translation>{field} 的预测值中有 {share} 的协变量超出样点的取值范围：{names}。趋势不会外推到该范围之外。</translation>
    </message>
    <message>
      <source>Format that column as text and type those depths again, or write them like 10-20 cm.</source>
      <translation>请将该列设为文本格式并重新输入这些深度，或写成 10-20 cm。</translation>
    </message>
    <message>
      <source>Formula for the rate per hectare</source>
      <translation>每公顷用量公式</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>实测</translation>
    </message>
    <message>
      <source>From 0 to 1.</source>
      <translation>取值 0 至 1。</translation>
    </message>
    <message>
      <source>From the correlation matrix. Components are kept until they hold {share} of the variance.</source>
      <translation>基于相关矩阵。依次保留主成分，直至包含 {share} 的方差。</translation>
    </message>
    <message>
      <source>From the top down, a covariate is dropped if it has |r| of {limit} or more with one already kept. Classes and angles are not filtered. Constant covariates and exact copies are left out beforehand.</source>
      <translation>自上而下，若某协变量与已保留协变量的 |r| 达到 {limit}，则将其剔除。类别和角度不参与过滤。常数协变量和完全重复的协变量已事先略去。</translation>
    </message>
    <message>
      <source>From the variogram window or “Fit a variogram”. It also sets the transform. If empty, a variogram is fitted.</source>
      <translation>来自变异函数窗口或“拟合变异函数”。它同时设定变换。留空则拟合变异函数。</translation>
    </message>
    <message>
      <source>From this value</source>
      <translation>起始值</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>高斯模型</translation>
    </message>
    <message>
      <source>Georeference it, or warp it to a regular grid.</source>
      <translation>请对其进行地理配准，或将其变换为规则格网。</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD or BULK_DENSITY.</source>
      <translation>请提供 BULK_DENSITY_FIELD 或 BULK_DENSITY。</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD, or leave EARLIER and SOIL_MASS empty.</source>
      <translation>请给出 BULK_DENSITY_FIELD，或将 EARLIER 和 SOIL_MASS 留空。</translation>
    </message>
    <message>
      <source>Give DEM, or both RED and NIR.</source>
      <translation>请提供 DEM，或同时提供 RED 和 NIR。</translation>
    </message>
    <message>
      <source>Give INPUT, INPUT_SD and QUANTILE, or leave the last two empty.</source>
      <translation>请提供 INPUT、INPUT_SD 和 QUANTILE，或将后两项留空。</translation>
    </message>
    <message>
      <source>Give INTERVAL a raster with the lower bound first.</source>
      <translation>请为 INTERVAL 提供下限波段在前的栅格。</translation>
    </message>
    <message>
      <source>Give MAP a predicted map, or zones.</source>
      <translation>请为 MAP 提供预测图或分区图。</translation>
    </message>
    <message>
      <source>Give MODEL a file saved by “Fit a model”.</source>
      <translation>请为 MODEL 提供由“拟合模型”保存的文件。</translation>
    </message>
    <message>
      <source>Give a CRS such as EPSG:32633.</source>
      <translation>请给出坐标参照系，如 EPSG:32633。</translation>
    </message>
    <message>
      <source>Give a code such as EPSG:32631, or WKT.</source>
      <translation>请给出 EPSG:32631 之类的代码或 WKT。</translation>
    </message>
    <message>
      <source>Give a file of points or polygons, such as a GeoPackage.</source>
      <translation>请提供点或多边形文件，例如 GeoPackage。</translation>
    </message>
    <message>
      <source>Give a fraction: divide a percentage by 100.</source>
      <translation>请给出小数比例：百分数需除以 100。</translation>
    </message>
    <message>
      <source>Give a larger cell size, in the units of the map's CRS, or a smaller extent.</source>
      <translation>请增大像元大小（采用图的坐标参照系单位），或缩小范围。</translation>
    </message>
    <message>
      <source>Give a larger cell size.</source>
      <translation>请增大像元大小。</translation>
    </message>
    <message>
      <source>Give a larger minimum area or cell size.</source>
      <translation>请增大最小面积或像元大小。</translation>
    </message>
    <message>
      <source>Give a longer CUTOFF or a smaller LAG_WIDTH, in metres, or leave them empty.</source>
      <translation>请增大 CUTOFF 或减小 LAG_WIDTH（米），或将其留空。</translation>
    </message>
    <message>
      <source>Give a lower limit that is less than the upper limit.</source>
      <translation>请给出小于上限的下限。</translation>
    </message>
    <message>
      <source>Give a map, or zones.</source>
      <translation>请提供地图或分区。</translation>
    </message>
    <message>
      <source>Give a mask, covariates, an extent or a model.</source>
      <translation>请提供掩膜、协变量、范围或模型。</translation>
    </message>
    <message>
      <source>Give a model from hk.fit or hk.load, or the path of a model file.</source>
      <translation>请提供来自 hk.fit 或 hk.load 的模型，或模型文件的路径。</translation>
    </message>
    <message>
      <source>Give a number from {least:g} to {most:g}, with a point for decimals.</source>
      <translation>请给出 {least:g} 至 {most:g} 之间的数值，小数用小数点。</translation>
    </message>
    <message>
      <source>Give a number of {least:g} or more, with a point for decimals.</source>
      <translation>请给出不小于 {least:g} 的数值，小数用小数点。</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g} and at most {most:g}.</source>
      <translation>请给出大于 {least:g} 且不超过 {most:g} 的数。</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g}.</source>
      <translation>请给出大于 {least:g} 的数。</translation>
    </message>
    <message>
      <source>Give a number, with a point for decimals.</source>
      <translation>请给出数值，小数用小数点。</translation>
    </message>
    <message>
      <source>Give a raster with a band for every class.</source>
      <translation>请提供每个类别各有一个波段的栅格。</translation>
    </message>
    <message>
      <source>Give a row for each place.</source>
      <translation>请为每个位置给出一行。</translation>
    </message>
    <message>
      <source>Give a size above 0, or leave it empty.</source>
      <translation>请给出大于 0 的值，或留空。</translation>
    </message>
    <message>
      <source>Give a standard deviation in the property's units, and leave an unknown one empty.</source>
      <translation>请按属性的单位给出标准差，未知的留空。</translation>
    </message>
    <message>
      <source>Give a value and a rate in each row, with rising values and decimal points: 0,30,5.5,20,6,0.</source>
      <translation>每行请给出一个值和一个用量，值须递增并使用小数点：0,30,5.5,20,6,0。</translation>
    </message>
    <message>
      <source>Give a whole number from {least:g} to {most:g}.</source>
      <translation>请给出 {least:g} 到 {most:g} 之间的整数。</translation>
    </message>
    <message>
      <source>Give a whole number of {least:g} or more.</source>
      <translation>请给出不小于 {least:g} 的整数。</translation>
    </message>
    <message>
      <source>Give an odd number for RELIEF_WINDOW.</source>
      <translation>请为 RELIEF_WINDOW 指定奇数。</translation>
    </message>
    <message>
      <source>Give as INPUT_SD the standard deviation that was made with the map.</source>
      <translation>请把与该地图一同生成的标准差作为 INPUT_SD。</translation>
    </message>
    <message>
      <source>Give both their CRS.</source>
      <translation>请为两者都指定坐标系。</translation>
    </message>
    <message>
      <source>Give both, or neither.</source>
      <translation>请两者都给出，或都不给。</translation>
    </message>
    <message>
      <source>Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.</source>
      <translation>请以 g/cm³ 给出容重：kg/m³ 需除以 1000，未知值留空。</translation>
    </message>
    <message>
      <source>Give clay, silt and sand of one depth, in one unit. Add fine and coarse fractions together first.</source>
      <translation>请提供同一深度、同一单位的黏粒、粉粒和砂粒。请先合并粗、细粒级。</translation>
    </message>
    <message>
      <source>Give deeper layers too, or leave EARLIER and SOIL_MASS empty for a fixed depth.</source>
      <translation>请同时给出更深的土层，或将 EARLIER 和 SOIL_MASS 留空以按固定深度计算。</translation>
    </message>
    <message>
      <source>Give each band a name of its own, or leave the names empty.</source>
      <translation>请为每个波段单独命名，或将名称留空。</translation>
    </message>
    <message>
      <source>Give each depth its own column with “Horizons to standard depths” (hybridkriging:depths), or filter the layer to one depth.</source>
      <translation>请用“发生层转标准深度”(hybridkriging:depths) 让每个深度各占一列，或将图层过滤为一个深度。</translation>
    </message>
    <message>
      <source>Give each its own raster in COVARIATE_MAP.</source>
      <translation>请在 COVARIATE_MAP 中为每个协变量单独指定栅格。</translation>
    </message>
    <message>
      <source>Give each its own, with name=.</source>
      <translation>请用 name= 为每个属性指定各自的名称。</translation>
    </message>
    <message>
      <source>Give each point the label of its area.</source>
      <translation>请为每个点给出其所属区域的标签。</translation>
    </message>
    <message>
      <source>Give each sample an SD of 0 or more.</source>
      <translation>请为每个样点给出不小于 0 的标准差。</translation>
    </message>
    <message>
      <source>Give each site an id of its own, in both tables.</source>
      <translation>请在两张表中为每个样点指定唯一的编号。</translation>
    </message>
    <message>
      <source>Give each worker more memory or fewer threads, and see their logs.</source>
      <translation>请为各工作节点增加内存或减少线程，并查看其日志。</translation>
    </message>
    <message>
      <source>Give every sample a fold, or filter those out.</source>
      <translation>请为每个样点指定所在折，或过滤掉这些样点。</translation>
    </message>
    <message>
      <source>Give from 1 to {limit:,}.</source>
      <translation>请提供 1 至 {limit:,} 个。</translation>
    </message>
    <message>
      <source>Give horizons, with their profile id, top and bottom. If every profile was sampled at the same depths, you can give a column for each depth instead.</source>
      <translation>请提供发生层及其剖面编号、上界和下界。若所有剖面的采样深度相同，也可改为每个深度提供一列。</translation>
    </message>
    <message>
      <source>Give it as an ordinary covariate, or group its values into classes.</source>
      <translation>请将其作为普通协变量，或将其取值归并为类别。</translation>
    </message>
    <message>
      <source>Give it as hk.Given(...).</source>
      <translation>请以 hk.Given(...) 的形式给出。</translation>
    </message>
    <message>
      <source>Give it as hk.Structure(...).</source>
      <translation>请以 hk.Structure(...) 的形式给出。</translation>
    </message>
    <message>
      <source>Give it at least two different values, or leave the fold column empty.</source>
      <translation>请使其至少有两个不同的值，或将分折列留空。</translation>
    </message>
    <message>
      <source>Give its profile ids as SITE_ID_FIELD. Its columns are: {fields}.</source>
      <translation>请将其剖面编号列指定为 SITE_ID_FIELD。它的列有：{fields}。</translation>
    </message>
    <message>
      <source>Give just one.</source>
      <translation>请只给出一个。</translation>
    </message>
    <message>
      <source>Give longer cells, or fewer parcels.</source>
      <translation>请加长单元，或减少地块。</translation>
    </message>
    <message>
      <source>Give more samples.</source>
      <translation>请提供更多样点。</translation>
    </message>
    <message>
      <source>Give numbers with commas between them, and a point for decimals.</source>
      <translation>请用英文逗号分隔各数值，小数用小数点。</translation>
    </message>
    <message>
      <source>Give numbers, with NaN for a missing value.</source>
      <translation>请给出数值，缺失值用 NaN 表示。</translation>
    </message>
    <message>
      <source>Give one column for all the properties, or one for each in that order.</source>
      <translation>请为所有属性指定一列，或按该顺序各指定一列。</translation>
    </message>
    <message>
      <source>Give one column for each of ID_FIELD, TOP_FIELD, BOTTOM_FIELD and FIELD.</source>
      <translation>请为 ID_FIELD、TOP_FIELD、BOTTOM_FIELD 和 FIELD 各提供一列。</translation>
    </message>
    <message>
      <source>Give one for each interval.</source>
      <translation>请为每个深度区间给出一个。</translation>
    </message>
    <message>
      <source>Give one of RATES and FORMULA, from your own advice.</source>
      <translation>请根据您自己的推荐方案，提供 RATES 和 FORMULA 中的一个。</translation>
    </message>
    <message>
      <source>Give one of ZONES and WIDTH.</source>
      <translation>请提供 ZONES 和 WIDTH 中的一个。</translation>
    </message>
    <message>
      <source>Give one of them a value, or leave it empty to fit it.</source>
      <translation>请为其中一个赋值，或留空以自动拟合。</translation>
    </message>
    <message>
      <source>Give one or more models as they were fitted.</source>
      <translation>请提供一个或多个拟合后未经改动的模型。</translation>
    </message>
    <message>
      <source>Give one property and a raster of one band, or name the bands after the properties.</source>
      <translation>请只指定一个属性并提供单波段栅格，或以属性名命名波段。</translation>
    </message>
    <message>
      <source>Give one property, or leave BAND empty.</source>
      <translation>请只指定一个属性，或将 BAND 留空。</translation>
    </message>
    <message>
      <source>Give one unit for all the properties, or one for each in that order.</source>
      <translation>请为所有属性给出一个单位，或按该顺序各给一个。</translation>
    </message>
    <message>
      <source>Give rasters that cover the samples, in the CRS of their coordinates. Or fit it again with a CRS.</source>
      <translation>请提供覆盖样点且与其坐标使用同一坐标参照系的栅格，或指定坐标参照系后重新拟合。</translation>
    </message>
    <message>
      <source>Give samples from hk.make_samples or hk.read_samples.</source>
      <translation>请使用 hk.make_samples 或 hk.read_samples 生成的样点。</translation>
    </message>
    <message>
      <source>Give some, or set STRATEGY to coverage.</source>
      <translation>请提供协变量，或将 STRATEGY 设为 coverage。</translation>
    </message>
    <message>
      <source>Give t/ha for each interval: 30 cm of mineral soil weigh about 4000.</source>
      <translation>请为每个区间给出 t/ha：30 cm 矿质土壤约重 4000。</translation>
    </message>
    <message>
      <source>Give that layer as POLYGON_COVARIATE. Pair a column of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>请将该图层作为 POLYGON_COVARIATE 给出。名称不同的列请在 COVARIATE_MAP 中配对（{name}=…）。</translation>
    </message>
    <message>
      <source>Give that raster under COVARIATES, or fit the model again.</source>
      <translation>请在 COVARIATES 中给出该栅格，或重新拟合模型。</translation>
    </message>
    <message>
      <source>Give the DEPTHS that these columns were made for, or rename the columns.</source>
      <translation>请给出这些列对应的 DEPTHS，或重命名列。</translation>
    </message>
    <message>
      <source>Give the SCALE and OFFSET of the product, such as 0.0000275 and -0.2 for Landsat Collection 2 Level-2, or 0.0001 and 0 for MODIS. A scale stored in the file is already applied. For NDVI alone, leave BLUE empty.</source>
      <translation>请给出该产品的 SCALE 和 OFFSET，如 Landsat Collection 2 Level-2 为 0.0000275 和 -0.2，MODIS 为 0.0001 和 0。文件中存储的比例系数已被应用。只需 NDVI 时，请将 BLUE 留空。</translation>
    </message>
    <message>
      <source>Give the area to map as polygons.</source>
      <translation>请用多边形给出制图区域。</translation>
    </message>
    <message>
      <source>Give the cell size in degrees (0.001 is about 100 m), or a TARGET_CRS in metres.</source>
      <translation>请以度为单位给出像元大小（0.001 约为 100 m），或指定以米为单位的 TARGET_CRS。</translation>
    </message>
    <message>
      <source>Give the column of times as TIME_FIELD, and with several machines also MACHINE_FIELD. Scattered samples need no cleaning.</source>
      <translation>请用 TIME_FIELD 指定时间列；有多台机器时还需指定 MACHINE_FIELD。分散的样点无需清理。</translation>
    </message>
    <message>
      <source>Give the columns that the model was fitted on.</source>
      <translation>请给出拟合模型时所用的列。</translation>
    </message>
    <message>
      <source>Give the full path.</source>
      <translation>请给出完整路径。</translation>
    </message>
    <message>
      <source>Give the horizons themselves as INPUT, with ID_FIELD, TOP_FIELD and BOTTOM_FIELD. If each interval was really sampled as a whole, set WHOLE_INTERVALS.</source>
      <translation>请将发生层本身作为 INPUT，并提供 ID_FIELD、TOP_FIELD 和 BOTTOM_FIELD。若每个深度区间确为整段采样，请启用 WHOLE_INTERVALS。</translation>
    </message>
    <message>
      <source>Give the layer a standard CRS in its properties.</source>
      <translation>请在图层属性中指定标准坐标参照系。</translation>
    </message>
    <message>
      <source>Give the lower and upper limit in the property's units, or leave them empty.</source>
      <translation>请按属性的单位给出上下限，或将其留空。</translation>
    </message>
    <message>
      <source>Give the map of predicted values.</source>
      <translation>请提供预测值图。</translation>
    </message>
    <message>
      <source>Give the nugget, the partial sill of both structures together, and the longer range.</source>
      <translation>请给出块金值、两个结构合计的偏基台值以及较长的变程。</translation>
    </message>
    <message>
      <source>Give the output a file of its own.</source>
      <translation>请将输出保存到单独的文件。</translation>
    </message>
    <message>
      <source>Give the parcels as MASK.</source>
      <translation>请将田块作为 MASK 给出。</translation>
    </message>
    <message>
      <source>Give the prediction as INPUT.</source>
      <translation>请把预测图作为 INPUT。</translation>
    </message>
    <message>
      <source>Give the product's scale, or 1 for bands that are reflectance.</source>
      <translation>请给出该产品的比例系数；波段已是反射率时填 1。</translation>
    </message>
    <message>
      <source>Give the samples the map's names or codes. Bands of probabilities must be named after their classes.</source>
      <translation>请让样点使用地图的名称或代码。概率波段必须以其类别命名。</translation>
    </message>
    <message>
      <source>Give the smaller x and y before the larger.</source>
      <translation>请先给出较小的 x 和 y，再给出较大的。</translation>
    </message>
    <message>
      <source>Give the standard deviation that was made together with {key}.</source>
      <translation>请提供与 {key} 一同生成的标准差。</translation>
    </message>
    <message>
      <source>Give the two maps. Those from this plugin record their own uncertainty. The report has the hectares of loss and gain, and the smallest change that could be detected.</source>
      <translation>请给出两幅图。本插件生成的图自带不确定性记录。报告给出减少和增加的公顷数，以及可检出的最小变化。</translation>
    </message>
    <message>
      <source>Give the “Standard deviation” output of the run that made the map.</source>
      <translation>请提供生成该图的那次运行的“标准差”输出。</translation>
    </message>
    <message>
      <source>Give their CRS, such as crs=4326 for GPS positions.</source>
      <translation>请给出其坐标参照系，例如 GPS 位置用 crs=4326。</translation>
    </message>
    <message>
      <source>Give this algorithm's output for the earlier survey, with the same DEPTHS and BULK_DENSITY_FIELD.</source>
      <translation>请给出本算法对前期调查的输出，DEPTHS 和 BULK_DENSITY_FIELD 须相同。</translation>
    </message>
    <message>
      <source>Give true or false for each sample, and one side at most.</source>
      <translation>请为每个样点给出真或假，且最多只标一侧。</translation>
    </message>
    <message>
      <source>Give two columns in X_FIELD and Y_FIELD, both by header or both by number, such as 1 and 2. The likeliest header row has: {names}.</source>
      <translation>请在 X_FIELD 和 Y_FIELD 中指定两列，都用表头或都用列号（如 1 和 2）。最可能的表头行包含：{names}。</translation>
    </message>
    <message>
      <source>Give two or more depths in cm, from the top down, such as 0,30,60,100.</source>
      <translation>请自上而下给出两个或更多深度（cm），如 0,30,60,100。</translation>
    </message>
    <message>
      <source>Give zones, or give the parcels and the machine's width for a grid along the direction of work. Each polygon gets its rate from your table or formula. The plugin supplies no agronomic rates.</source>
      <translation>请提供分区，或提供地块和机具幅宽以生成沿作业方向的格网。每个多边形的用量来自您的表或公式。本插件不提供农艺推荐用量。</translation>
    </message>
    <message>
      <source>Gives elevation, slope, aspect and relief.</source>
      <translation>生成高程、坡度、坡向和起伏度。</translation>
    </message>
    <message>
      <source>Gives the mean of a property in each polygon, with its SD and interval, from a saved model.</source>
      <translation>用已保存的模型给出各多边形内某属性的均值及其标准差和区间。</translation>
    </message>
    <message>
      <source>Gives the statistics, histograms and correlations of the measured properties and of the covariates.</source>
      <translation>给出实测属性和协变量的统计量、直方图和相关性。</translation>
    </message>
    <message>
      <source>Go online, install the grid, or start QGIS with PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>请联网、安装该格网，或以 PROJ_NETWORK=OFF 启动 QGIS 以接受精度较低的转换。</translation>
    </message>
    <message>
      <source>Goes back to the automatic fit.</source>
      <translation>恢复为自动拟合。</translation>
    </message>
    <message>
      <source>Goes on from a variogram file.</source>
      <translation>从变异函数文件继续。</translation>
    </message>
    <message>
      <source>Grid: CRS</source>
      <translation>格网：坐标参照系</translation>
    </message>
    <message>
      <source>Grid: direction of work (degrees)</source>
      <translation>格网：作业方向（度）</translation>
    </message>
    <message>
      <source>Grid: extent</source>
      <translation>格网：范围</translation>
    </message>
    <message>
      <source>Grid: keep every cell that the mask touches</source>
      <translation>格网：保留掩膜触及的所有像元</translation>
    </message>
    <message>
      <source>Grid: length of a cell (m)</source>
      <translation>格网：单元长度（m）</translation>
    </message>
    <message>
      <source>Grid: mask raster</source>
      <translation>格网：掩膜栅格</translation>
    </message>
    <message>
      <source>Grid: template raster</source>
      <translation>格网：模板栅格</translation>
    </message>
    <message>
      <source>Grid: working width of the machine (m)</source>
      <translation>格网：机具作业幅宽（m）</translation>
    </message>
    <message>
      <source>HELPER_POINT_FIELDS names columns, but there is no layer in HELPER_POINTS.</source>
      <translation>HELPER_POINT_FIELDS 指定了列，但 HELPER_POINTS 中没有图层。</translation>
    </message>
    <message>
      <source>HTML files</source>
      <translation>HTML 文件</translation>
    </message>
    <message>
      <source>Hectares of each zone in each parcel</source>
      <translation>各地块中各分区的公顷数</translation>
    </message>
    <message>
      <source>Held-out R² of each trend as covariates are added, the most important first, and as they are removed from the full set in the same order. Each fold finds that order on its own training samples, so the curves are not too optimistic; the table gives the usual order. Only the first repeat is used, and its folds are joined into at most five.</source>
      <translation>按重要性从高到低逐个加入协变量，以及按同样顺序从全集中逐个移除时，各趋势的留出 R²。每一折用自己的训练样点确定顺序，因此不会使曲线偏乐观；表中给出通常的顺序。只使用第一次重复，其各折合并为至多五折。</translation>
    </message>
    <message>
      <source>Held-out predictions</source>
      <translation>留出预测值</translation>
    </message>
    <message>
      <source>Held-out predictions, with the 1:1 line. Any beyond the axes are drawn at the edge.</source>
      <translation>留出预测值，附 1:1 线。超出坐标轴的点绘在边缘。</translation>
    </message>
    <message>
      <source>Held-out samples are blue, and training samples grey.</source>
      <translation>蓝色为留出样点，灰色为训练样点。</translation>
    </message>
    <message>
      <source>Held-out scores</source>
      <translation>留出验证指标</translation>
    </message>
    <message>
      <source>Helper</source>
      <translation>辅助变量</translation>
    </message>
    <message>
      <source>Helpers</source>
      <translation>辅助变量</translation>
    </message>
    <message>
      <source>Helpers need the joint fit, so they cannot be used with two steps or with textbook kriging.</source>
      <translation>辅助变量需要联合拟合，不能用于两步拟合或经典克里金。</translation>
    </message>
    <message>
      <source>Helpers: another point layer</source>
      <translation>辅助变量：另一个点图层</translation>
    </message>
    <message>
      <source>Helpers: columns of that layer</source>
      <translation>辅助变量：该图层的列</translation>
    </message>
    <message>
      <source>Helpers: other columns of the samples</source>
      <translation>辅助变量：样点的其他列</translation>
    </message>
    <message>
      <source>Higher means more distinct zones.</source>
      <translation>越高表示分区越分明。</translation>
    </message>
    <message>
      <source>Highest at a point</source>
      <translation>点位最高值</translation>
    </message>
    <message>
      <source>Highest cell</source>
      <translation>最高像元值</translation>
    </message>
    <message>
      <source>Histogram of the residuals</source>
      <translation>残差直方图</translation>
    </message>
    <message>
      <source>Histogram of {field}</source>
      <translation>{field} 的直方图</translation>
    </message>
    <message>
      <source>Hold out fewer samples at a time.</source>
      <translation>请减少每次留出的样点。</translation>
    </message>
    <message>
      <source>Holdout</source>
      <translation>留出法</translation>
    </message>
    <message>
      <source>Horizons</source>
      <translation>发生层</translation>
    </message>
    <message>
      <source>Horizons need one column as {key}.</source>
      <translation>发生层需要一列作为 {key}。</translation>
    </message>
    <message>
      <source>Horizons or profiles</source>
      <translation>发生层或剖面</translation>
    </message>
    <message>
      <source>Horizons to standard depths</source>
      <translation>发生层转标准深度</translation>
    </message>
    <message>
      <source>How many groups.</source>
      <translation>分成多少组。</translation>
    </message>
    <message>
      <source>How many times the samples are divided again at random.</source>
      <translation>重新随机划分样点的次数。</translation>
    </message>
    <message>
      <source>How many zones?</source>
      <translation>分多少个区？</translation>
    </message>
    <message>
      <source>How much land is past the threshold. Quote this.</source>
      <translation>有多少土地越过阈值。请引用此数。</translation>
    </message>
    <message>
      <source>How the interval was found</source>
      <translation>区间是如何得到的</translation>
    </message>
    <message>
      <source>How the surveys were compared</source>
      <translation>两次调查的比较方法</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>混合方法</translation>
    </message>
    <message>
      <source>Hybrid Kriging models</source>
      <translation>Hybrid Kriging 模型</translation>
    </message>
    <message>
      <source>Hybrid kriging, step by step</source>
      <translation>分步混合克里金</translation>
    </message>
    <message>
      <source>INTERVAL has no bands {field}_lower and {field}_upper. Its bands are {bands}.</source>
      <translation>INTERVAL 中没有波段 {field}_lower 和 {field}_upper。其波段为 {bands}。</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>理想值</translation>
    </message>
    <message>
      <source>Ids used at places far apart, where each place became a profile: {count} ({ids}).</source>
      <translation>在相距很远的位置重复使用的编号（各位置分别作为一个剖面）：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Ids written in more than one way, taken as one profile: {count} ({ids}).</source>
      <translation>写法不一而视为同一剖面的编号：{count}（{ids}）。</translation>
    </message>
    <message>
      <source>If empty, it is the column with the same name as in the horizons.</source>
      <translation>留空则使用与发生层表中同名的列。</translation>
    </message>
    <message>
      <source>If empty, longitude and latitude are taken as WGS 84, and other coordinates as distances within a plot.</source>
      <translation>留空则将经纬度视为 WGS 84，将其他坐标视为样地内的距离。</translation>
    </message>
    <message>
      <source>If it holds several rasters, add one of them as a layer.</source>
      <translation>若其中包含多个栅格，请将其中一个添加为图层。</translation>
    </message>
    <message>
      <source>If the column holds the names of classes, use “Map soil classes” (hybridkriging:mapclasses).</source>
      <translation>如果该列是类别名称，请使用“土壤类别制图”（hybridkriging:mapclasses）。</translation>
    </message>
    <message>
      <source>If the model is right, a lag falls in the band in 95% of surveys like this one.</source>
      <translation>如果模型正确，在 95% 的同类调查中，滞后距的值会落在色带内。</translation>
    </message>
    <message>
      <source>If the positions are in another table, give that as SITES.</source>
      <translation>如果位置在另一张表中，请将其指定为 SITES。</translation>
    </message>
    <message>
      <source>If they are amounts, use “Map a soil property”. Otherwise join them into at most {limit} classes, with several samples in each.</source>
      <translation>如果它们是数量，请使用“土壤属性制图”。否则请合并为至多 {limit} 个类别，每类有若干样点。</translation>
    </message>
    <message>
      <source>If they are class codes, their average means nothing: use “Map soil classes” (hybridkriging:mapclasses). If they are amounts or ordered scores, say so by giving a unit, such as “score”, in UNITS.</source>
      <translation>如果它们是类别代码，其平均值没有意义：请使用“土壤类别制图”（hybridkriging:mapclasses）。如果是数量或有序评分，请在 UNITS 中给出单位（如“分”）加以说明。</translation>
    </message>
    <message>
      <source>If they do, set SHORT_PROFILES to 1 (rock). If the soil goes deeper, set it to 2 (omit), or choose shallower DEPTHS. If only some do, mark those in a column and give it as ROCK_FIELD.</source>
      <translation>若是，请将 SHORT_PROFILES 设为 1（rock）。若土壤更深，请设为 2（omit），或选择较浅的 DEPTHS。若只有部分如此，请用一列标出，并将其作为 ROCK_FIELD。</translation>
    </message>
    <message>
      <source>If you have no data yet, run “Load the example data” first.</source>
      <translation>手头没有数据？请先运行“加载示例数据”。</translation>
    </message>
    <message>
      <source>If you measured something related at more places, such as EC, give it as a helper (advanced parameters).</source>
      <translation>如果在更多位置测量了相关指标（如电导率），可将其设为辅助变量（高级参数）。</translation>
    </message>
    <message>
      <source>Imagery: band of blue</source>
      <translation>影像：蓝光波段</translation>
    </message>
    <message>
      <source>Imagery: band of near infrared</source>
      <translation>影像：近红外波段</translation>
    </message>
    <message>
      <source>Imagery: band of red</source>
      <translation>影像：红光波段</translation>
    </message>
    <message>
      <source>Imagery: blue</source>
      <translation>影像：蓝光</translation>
    </message>
    <message>
      <source>Imagery: near infrared</source>
      <translation>影像：近红外</translation>
    </message>
    <message>
      <source>Imagery: red</source>
      <translation>影像：红光</translation>
    </message>
    <message>
      <source>Import samples from a table</source>
      <translation>从表格导入样点</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>重要性</translation>
    </message>
    <message>
      <source>Importance is not cause, and covariates that resemble each other share it.</source>
      <translation>重要性不代表因果，相似的协变量会分摊重要性。</translation>
    </message>
    <message>
      <source>Importance is not cause. Covariates that resemble each other share it, and kriging can hide it.</source>
      <translation>重要性不代表因果。相似的协变量会分摊重要性，克里金也可能掩盖它。</translation>
    </message>
    <message>
      <source>Importance of the covariates</source>
      <translation>协变量重要性</translation>
    </message>
    <message>
      <source>Importance report</source>
      <translation>重要性报告</translation>
    </message>
    <message>
      <source>In SITES, the same id is at places far apart: {ids}.</source>
      <translation>在 SITES 中，同一编号出现在相距很远的位置：{ids}。</translation>
    </message>
    <message>
      <source>In a terminal, run: {command}. Then restart QGIS.</source>
      <translation>请在终端中运行：{command}。然后重启 QGIS。</translation>
    </message>
    <message>
      <source>In any unit. By default the distance between readings stands in for the speed.</source>
      <translation>单位不限。默认用读数间距代替速度。</translation>
    </message>
    <message>
      <source>In cross-validation, a helper's measurements at held-out sites were held out too, unless it was dense.</source>
      <translation>交叉验证中，辅助变量在留出点位的测值也一并留出，密集测量的除外。</translation>
    </message>
    <message>
      <source>In ground metres, between new points and from them to existing samples.</source>
      <translation>新点之间及新点与已有样点之间的地面距离，单位为米。</translation>
    </message>
    <message>
      <source>In the OSGeo4W Shell that came with this QGIS, run: {command}. Then restart QGIS.</source>
      <translation>请在此 QGIS 自带的 OSGeo4W Shell 中运行：{command}。然后重启 QGIS。</translation>
    </message>
    <message>
      <source>In the property's own units.</source>
      <translation>采用属性自身的单位。</translation>
    </message>
    <message>
      <source>In the property's units. By default the samples' mean.</source>
      <translation>采用属性的单位。默认为样点均值。</translation>
    </message>
    <message>
      <source>In the property's units. Lines span one SD between folds, each way.</source>
      <translation>采用属性的单位。线段表示两侧各一个折间标准差。</translation>
    </message>
    <message>
      <source>In the property's units. The report says how many sites would detect a mean change of this size.</source>
      <translation>单位与属性相同。报告会给出检出这一平均变化所需的点位数。</translation>
    </message>
    <message>
      <source>In the rest of the map, the {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>在图的其余部分，{level}% 区间可靠：{share} 的未参与建模样点落在其中。</translation>
    </message>
    <message>
      <source>In the same unit as the top. For ranges such as 0-20 cm, choose the same column as for the top.</source>
      <translation>单位与上界相同。对于 0-20 cm 这样的范围，请选择与上界相同的列。</translation>
    </message>
    <message>
      <source>In the same units. Its grid and CRS may differ.</source>
      <translation>单位须相同。格网和坐标参照系可以不同。</translation>
    </message>
    <message>
      <source>In the units of the map's CRS. By default the finest covariate's, or else a round size.</source>
      <translation>采用图的坐标参照系单位。默认同分辨率最高的协变量，否则取一个规整值。</translation>
    </message>
    <message>
      <source>In the {level} interval</source>
      <translation>落在 {level} 区间内</translation>
    </message>
    <message>
      <source>In their order, the points do not follow passes.</source>
      <translation>按现有顺序，这些点不构成测线。</translation>
    </message>
    <message>
      <source>Inches</source>
      <translation>英寸</translation>
    </message>
    <message>
      <source>Infill</source>
      <translation>加密</translation>
    </message>
    <message>
      <source>Infill needs a model.</source>
      <translation>加密需要模型。</translation>
    </message>
    <message>
      <source>Infill: where a model is most uncertain</source>
      <translation>加密：在模型最不确定处布点</translation>
    </message>
    <message>
      <source>Inside</source>
      <translation>区间内</translation>
    </message>
    <message>
      <source>Inside (0.5 to 1)</source>
      <translation>域内（0.5 至 1）</translation>
    </message>
    <message>
      <source>Inside (up to 0.5)</source>
      <translation>域内（不超过 0.5）</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is better than one mean for each parcel: RMSE {ours} against {flat}.</source>
      <translation>在田块内部，该图优于每个田块取一个均值：RMSE 为 {ours}，后者为 {flat}。</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is little or no better than one mean for each parcel: RMSE {ours} against {flat}. Do not rely on its pattern within a parcel.</source>
      <translation>在田块内部，该图并不明显优于每个田块取一个均值：RMSE 为 {ours}，后者为 {flat}。不要依赖田块内部的空间格局。</translation>
    </message>
    <message>
      <source>Install GDAL and the hybrid-kriging {version} wheel on the scheduler and workers. Restart them.</source>
      <translation>请在调度器和工作节点上安装 GDAL 及 hybrid-kriging {version} 的 wheel 包，然后重启它们。</translation>
    </message>
    <message>
      <source>Install GDAL for Python, or fit on coordinates in a local projection such as UTM.</source>
      <translation>请安装 Python 版 GDAL，或使用 UTM 等局部投影的坐标进行拟合。</translation>
    </message>
    <message>
      <source>Install it for the Python that QGIS uses, and keep numpy at {version}. Then restart QGIS.</source>
      <translation>请为 QGIS 所用的 Python 安装该库，并将 numpy 保持在 {version} 版本。然后重启 QGIS。</translation>
    </message>
    <message>
      <source>Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.</source>
      <translation>请用包管理器安装（Debian 和 Ubuntu：{command}）。然后重启 QGIS。</translation>
    </message>
    <message>
      <source>Install the grid, or give all the layers the same CRS. If PROJ is set to download grids, go online, or set PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>请安装该格网，或让所有图层使用同一坐标参照系。若 PROJ 设为下载格网，请联网，或设置 PROJ_NETWORK=OFF 以接受精度较低的转换。</translation>
    </message>
    <message>
      <source>Install the grid, or give the layer a standard CRS.</source>
      <translation>请安装该格网，或为图层指定标准坐标参照系。</translation>
    </message>
    <message>
      <source>Interval score</source>
      <translation>区间评分</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>区间</translation>
    </message>
    <message>
      <source>Intervals assume normal errors with the kriging variance.</source>
      <translation>区间假定误差服从正态分布，方差为克里金方差。</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and standardised errors of five inner folds.</source>
      <translation>区间由模型方差和内部五折的标准化误差得出。</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and the standardised leave-one-out errors.</source>
      <translation>区间由模型方差和留一法标准化误差得出。</translation>
    </message>
    <message>
      <source>Intervals: least coverage (%)</source>
      <translation>深度区间：最低覆盖比例（%）</translation>
    </message>
    <message>
      <source>Is the advantage more than chance?</source>
      <translation>优势是否超出随机波动？</translation>
    </message>
    <message>
      <source>It also gives the hectares that are past the threshold, with an interval, for the whole map and for each zone. Quote that area: counting the cells of a map gives too much or too little.</source>
      <translation>它还给出整幅图和每个分区越过阈值的公顷数及其区间。请引用该面积：数图上的像元会偏多或偏少。</translation>
    </message>
    <message>
      <source>It also gives the mean and the total of all the polygons together, with their own interval.</source>
      <translation>它还给出所有多边形合计的均值和总量及其区间。</translation>
    </message>
    <message>
      <source>It does not shape the zones.</source>
      <translation>它不参与分区。</translation>
    </message>
    <message>
      <source>It finds the passes, corrects the delay of the readings, and removes turns, the ramps at the ends of passes, overlaps, zeros, spikes and local outliers. Then it levels offsets between passes.</source>
      <translation>它识别测线，校正读数延迟，剔除转弯、测线两端的渐变段、重叠、零值、尖峰和局部异常值，然后调平测线间的偏差。</translation>
    </message>
    <message>
      <source>It had the nugget {nugget} and two nested structures: {short}, and {long}.</source>
      <translation>其块金值为 {nugget}，含两个套合结构：{short}，以及{long}。</translation>
    </message>
    <message>
      <source>It has edits or settings that only this QGIS project holds.</source>
      <translation>它含有仅保存在此 QGIS 工程中的编辑或设置。</translation>
    </message>
    <message>
      <source>It is needed for a quantile.</source>
      <translation>使用分位数时需要。</translation>
    </message>
    <message>
      <source>It is not clear which are clay, silt and sand. The model has: {fields}.</source>
      <translation>无法确定哪些是黏粒、粉粒和砂粒。模型包含：{fields}。</translation>
    </message>
    <message>
      <source>It is temporary.</source>
      <translation>它是临时的。</translation>
    </message>
    <message>
      <source>It is the model's mask. Give it under MASK_RASTER, or give MASK.</source>
      <translation>它是模型的掩膜。请在 MASK_RASTER 中给出它，或给出 MASK。</translation>
    </message>
    <message>
      <source>It is turned so that the maps come out largest.</source>
      <translation>自动选择使地图最大的方向。</translation>
    </message>
    <message>
      <source>It reads decimal commas, detection limits and degrees with minutes and seconds, and skips titles, units and totals. The log says what was changed or left out, by line.</source>
      <translation>可识别小数逗号、检出限和度分秒，并跳过标题、单位和合计。日志按行说明更改或略去的内容。</translation>
    </message>
    <message>
      <source>It tells apart machines or days, which are then levelled against each other where their passes meet.</source>
      <translation>用于区分机器或日期，并在其测线相邻处相互调平。</translation>
    </message>
    <message>
      <source>Its accuracy is not known.</source>
      <translation>其精度未知。</translation>
    </message>
    <message>
      <source>Its bands pair with those of the later map by name.</source>
      <translation>其波段按名称与后期图的波段配对。</translation>
    </message>
    <message>
      <source>Its header, or its number if the table has no header. If empty, usual headers are looked for.</source>
      <translation>该列的表头；表格没有表头时填列号。留空则查找常见表头。</translation>
    </message>
    <message>
      <source>Its intervals cover the kriged residual alone, so expect them to be too narrow.</source>
      <translation>其区间只涵盖克里金残差，因此预计会偏窄。</translation>
    </message>
    <message>
      <source>Its model was {family}, with nugget {nugget}, partial sill {psill} and practical range {range}.</source>
      <translation>其模型为{family}，块金值 {nugget}，偏基台值 {psill}，有效变程 {range}。</translation>
    </message>
    <message>
      <source>Its stated accuracy is {metres:g} m.</source>
      <translation>其标称精度为 {metres:g} 米。</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>JSON 文件</translation>
    </message>
    <message>
      <source>Judge by Lilliefors' p, which allows for the mean and SD coming from these samples: under 0.05, the property is not normal. Many studies print the uncorrected p, which accepts normality too easily.</source>
      <translation>请以 Lilliefors 的 p 值判断，它考虑了均值和标准差由这些样点估计：小于 0.05 则该属性非正态。许多研究报告未校正的 p 值，这会把过多数据判为正态。</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa 系数</translation>
    </message>
    <message>
      <source>Kappa is 0 for chance and 1 for a perfect map. The Brier score is the squared error of the probabilities, summed over the classes: 0 is perfect, and 2 is the worst.</source>
      <translation>Kappa 在纯属偶然时为 0，地图完美时为 1。Brier 评分是概率的平方误差对各类别求和：0 为完美，2 为最差。</translation>
    </message>
    <message>
      <source>Keep all</source>
      <translation>全部保留</translation>
    </message>
    <message>
      <source>Keep all samples</source>
      <translation>保留全部样点</translation>
    </message>
    <message>
      <source>Keep this draw: trying seeds for a better score makes the weights invalid.</source>
      <translation>请保留本次抽样：为求更好评分而反复更换种子会使权重失效。</translation>
    </message>
    <message>
      <source>Keeps the covariates that matter, or condenses them into principal components, as one raster.</source>
      <translation>保留重要的协变量，或将其浓缩为主成分，输出为一个栅格。</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Kept: {names}.</source>
      <translation>保留：{names}。</translation>
    </message>
    <message>
      <source>Kolmogorov–Smirnov D</source>
      <translation>Kolmogorov–Smirnov D</translation>
    </message>
    <message>
      <source>Krige</source>
      <translation>克里金插值</translation>
    </message>
    <message>
      <source>Krige and add them</source>
      <translation>克里金插值后加上</translation>
    </message>
    <message>
      <source>Krige them and add the trend</source>
      <translation>对残差做克里金插值并加上趋势</translation>
    </message>
    <message>
      <source>Kriged residual</source>
      <translation>克里金残差</translation>
    </message>
    <message>
      <source>Kriging was done in overlapping subdomains of nearby samples, blended so that the map has no jumps.</source>
      <translation>克里金插值在由邻近样点构成的重叠子域中进行，并经融合消除接缝。</translation>
    </message>
    <message>
      <source>Kriging will gain little over the mean. Covariates or closer samples may help.</source>
      <translation>克里金相对均值的改进不大。增加协变量或加密样点可能有帮助。</translation>
    </message>
    <message>
      <source>Kurtosis</source>
      <translation>峰度</translation>
    </message>
    <message>
      <source>Laboratory variance, from duplicates</source>
      <translation>实验室方差（来自平行样）</translation>
    </message>
    <message>
      <source>Lag width, cutoff</source>
      <translation>滞后距、最大距离</translation>
    </message>
    <message>
      <source>Lags</source>
      <translation>滞后距</translation>
    </message>
    <message>
      <source>Landsat Collection 2 Level-2 has -0.2.</source>
      <translation>Landsat Collection 2 Level-2 为 -0.2。</translation>
    </message>
    <message>
      <source>Largest |r| with a property</source>
      <translation>与属性的最大 |r|</translation>
    </message>
    <message>
      <source>Later map</source>
      <translation>后期图</translation>
    </message>
    <message>
      <source>Later map's report</source>
      <translation>后期图的报告</translation>
    </message>
    <message>
      <source>Later map's standard deviation</source>
      <translation>后期图的标准差</translation>
    </message>
    <message>
      <source>Later samples</source>
      <translation>后期样点</translation>
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation>纬度或北坐标列</translation>
    </message>
    <message>
      <source>Layer “{layer}” cannot be split: all its samples are at one place or in one group.</source>
      <translation>无法划分图层“{layer}”：其样点都在同一位置或同一组。</translation>
    </message>
    <message>
      <source>Layer “{layer}” has more than the limit of {limit:,} points.</source>
      <translation>图层“{layer}”的点数超过上限 {limit:,}。</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no CRS, so its hectares take its units for metres.</source>
      <translation>图层“{layer}”没有坐标参照系，计算公顷数时将其单位视为米。</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no points.</source>
      <translation>图层“{layer}”没有点。</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no polygons.</source>
      <translation>图层“{layer}”没有多边形。</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no rows.</source>
      <translation>图层“{layer}”没有任何行。</translation>
    </message>
    <message>
      <source>Layer “{layer}” holds lines or polygons, not points.</source>
      <translation>图层“{layer}”包含线或多边形，而不是点。</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry, and no columns of longitude and latitude.</source>
      <translation>图层“{layer}”是没有几何图形的表，也没有经度和纬度列。</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry.</source>
      <translation>图层“{layer}”是没有几何图形的表格。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, exact copies of a sample of {field}, counted once: {count} (features {ids}).</source>
      <translation>图层“{layer}”中完全重复的 {field} 样本，只计一次：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, features with no position, left out: {count} (features {ids}).</source>
      <translation>图层“{layer}”中没有位置的要素已略去：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, invalid polygons, repaired for the calculation: {count} (features {ids}).</source>
      <translation>图层“{layer}”中的无效多边形已在计算时修复：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points off the rasters or on nodata, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>图层“{layer}”中位于栅格外或无数据处的点已略去：{count} 个（要素 {ids}）。各协变量导致损失的点数：{costs}。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points too far from the map to help, left out: {count} (features {ids}).</source>
      <translation>图层“{layer}”中离制图范围太远而未使用的点：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points where a covariate has no polygon or no value, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>图层“{layer}”中协变量没有多边形或没有值的点，已略去：{count} 个（要素 {ids}）。各协变量损失的点数：{costs}。</translation>
    </message>
    <message>
      <source>Layer “{layer}”, stray points far from all the others, left out: {count} (features {ids}).</source>
      <translation>图层“{layer}”中远离其他点的孤立点已略去：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layer “{layer}”: the stated errors of {field} have a root mean square of {error}.</source>
      <translation>图层“{layer}”：{field} 所给误差的均方根为 {error}。</translation>
    </message>
    <message>
      <source>Layers counted upwards, taken as litter above the surface: {count} (features {ids}).</source>
      <translation>向上计深、视为地表以上凋落物层的土层：{count}（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layers were averaged between the depths {depths} cm, weighted by their thickness in each interval.</source>
      <translation>在深度 {depths} cm 之间对土层取平均，以其在各深度区间内的厚度加权。</translation>
    </message>
    <message>
      <source>Layers whose part above depth 0 was left out: {count} (features {ids}).</source>
      <translation>深度 0 以上部分被略去的土层：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layers with an open end, taken as {cm:g} cm thick: {count} (features {ids}).</source>
      <translation>下界开放、按 {cm:g} cm 厚处理的土层：{count}（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Layers with top and bottom swapped, corrected: {count} (features {ids}).</source>
      <translation>上下界颠倒的土层已对调：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Least spacing</source>
      <translation>最小间距</translation>
    </message>
    <message>
      <source>Leave it at 0. It affects only the test in each cell, and only where the two surveys have other sites.</source>
      <translation>请保持为 0。它只影响每个像元的检验，且仅在两次调查的点位不同时起作用。</translation>
    </message>
    <message>
      <source>Leave one out</source>
      <translation>留一法</translation>
    </message>
    <message>
      <source>Leave out that property, or the covariates that cover least of the survey.</source>
      <translation>请去掉该属性，或去掉对调查区覆盖最少的协变量。</translation>
    </message>
    <message>
      <source>Leave out the covariates that cover least of the survey.</source>
      <translation>请去掉对调查区覆盖最少的协变量。</translation>
    </message>
    <message>
      <source>Leave out the rasters with the largest gaps, or check their nodata settings.</source>
      <translation>请去掉空缺最多的栅格，或检查其无数据值设置。</translation>
    </message>
    <message>
      <source>Leave some out, or merge similar bands.</source>
      <translation>请去掉一部分，或合并相似的波段。</translation>
    </message>
    <message>
      <source>Leave the other variogram parameters and the transform at their defaults, or give no file.</source>
      <translation>请将其他变异函数参数和变换保持默认，或不提供文件。</translation>
    </message>
    <message>
      <source>Leave the partial sill and the range empty, or fit one structure.</source>
      <translation>请将偏基台值和变程留空，或只拟合一个结构。</translation>
    </message>
    <message>
      <source>Leave the rest as it is, and press Run. The report is then in Processing &gt; Results Viewer.</source>
      <translation>其余保持不变，点击“运行”。报告随后可在“数据处理 &gt; 结果查看器”中查看。</translation>
    </message>
    <message>
      <source>Leave those rows out, or use their centroids.</source>
      <translation>请去掉这些行，或使用其质心。</translation>
    </message>
    <message>
      <source>Leave those rows out.</source>
      <translation>请去掉这些行。</translation>
    </message>
    <message>
      <source>Leave-one-out cross-validation, with samples at one place left out together.</source>
      <translation>留一法交叉验证，同一位置的样点一同留出。</translation>
    </message>
    <message>
      <source>Leave-one-out scores</source>
      <translation>留一法评分</translation>
    </message>
    <message>
      <source>Left empty, it is the band that the layer shows.</source>
      <translation>留空则使用图层当前显示的波段。</translation>
    </message>
    <message>
      <source>Left empty, it names the property.</source>
      <translation>留空则使用属性名称。</translation>
    </message>
    <message>
      <source>Left out because they are constant at the samples, or repeat another covariate: {names}.</source>
      <translation>因在样点处为常数或与其他协变量重复而略去：{names}。</translation>
    </message>
    <message>
      <source>Left out, as only one of the maps has them: {names}.</source>
      <translation>因只有一幅图包含而略去：{names}。</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <translation>略去：{names}。</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>置信水平</translation>
    </message>
    <message>
      <source>Level of the interval (%)</source>
      <translation>区间置信水平（%）</translation>
    </message>
    <message>
      <source>Level the passes</source>
      <translation>调平测线</translation>
    </message>
    <message>
      <source>Likeliest class</source>
      <translation>最可能的类别</translation>
    </message>
    <message>
      <source>Likely gross errors in {field} of layer “{layer}”, kept as you asked: {samples}. They are far from all other values, and their neighbours do not support them.</source>
      <translation>图层“{layer}”中 {field} 的疑似粗差，已按要求保留：{samples}。它们远离所有其他值，且得不到邻近样本的支持。</translation>
    </message>
    <message>
      <source>Line {line} has {count} cells, but the header has {width}: “{text}”.</source>
      <translation>第 {line} 行有 {count} 个单元格，而表头有 {width} 个：“{text}”。</translation>
    </message>
    <message>
      <source>Line {line} of {file} cannot be split into cells ({reason}).</source>
      <translation>{file} 的第 {line} 行无法拆分为单元格（{reason}）。</translation>
    </message>
    <message>
      <source>Lines span one SD between folds, each way.</source>
      <translation>线段向两侧各延伸一个折间标准差。</translation>
    </message>
    <message>
      <source>Load the example data</source>
      <translation>加载示例数据</translation>
    </message>
    <message>
      <source>Loadings after varimax rotation with Kaiser's normalisation: each covariate's r with each component. At the samples, each component has a mean of 0 and an SD of 1.</source>
      <translation>经 Kaiser 标准化最大方差法旋转后的载荷，即各协变量与各主成分的 r。在样点处，各主成分的均值为 0，标准差为 1。</translation>
    </message>
    <message>
      <source>Loadings of the components</source>
      <translation>主成分载荷</translation>
    </message>
    <message>
      <source>Loads a small real survey to try the tools on: 155 topsoil samples and three covariates.</source>
      <translation>加载一份小型真实调查数据以试用工具：155 个表土样点和三个协变量。</translation>
    </message>
    <message>
      <source>Loads the example survey and maps its organic matter, with the uncertainty and an accuracy report.</source>
      <translation>加载示例调查数据并对其有机质制图，附不确定性和精度报告。</translation>
    </message>
    <message>
      <source>Loam</source>
      <translation>壤土</translation>
    </message>
    <message>
      <source>Loamy sand</source>
      <translation>壤质砂土</translation>
    </message>
    <message>
      <source>Logarithm</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Longest distance of the lags (m)</source>
      <translation>滞后距的最大距离（m）</translation>
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation>经度或东坐标列</translation>
    </message>
    <message>
      <source>Look for where it stops rising quickly.</source>
      <translation>注意曲线趋于平缓之处。</translation>
    </message>
    <message>
      <source>Look there for a quotation mark that is not closed, or text after a closing one.</source>
      <translation>请检查该处是否有未闭合的引号，或闭合引号后是否还有文本。</translation>
    </message>
    <message>
      <source>Lower COUNT or MIN_SPACING, or give a larger area or more places to choose from.</source>
      <translation>请减小 COUNT 或 MIN_SPACING，或提供更大的区域或更多候选位置。</translation>
    </message>
    <message>
      <source>Lower bound</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>Lowest at a point</source>
      <translation>点位最低值</translation>
    </message>
    <message>
      <source>Lowest cell</source>
      <translation>最低像元值</translation>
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
      <translation>MIN_SPACING 留下的余地很小，它对方案的影响超过了策略。</translation>
    </message>
    <message>
      <source>Made on {date} with Hybrid Kriging {version}</source>
      <translation>由 Hybrid Kriging {version} 于 {date} 生成</translation>
    </message>
    <message>
      <source>Major axis, clockwise from north</source>
      <translation>主轴方向（自正北顺时针）</translation>
    </message>
    <message>
      <source>Make a map sheet</source>
      <translation>制作图幅</translation>
    </message>
    <message>
      <source>Make all from one table, with NaN for missing values. Or fit each by itself.</source>
      <translation>请从同一张表生成全部属性，缺失值用 NaN 表示；或分别拟合。</translation>
    </message>
    <message>
      <source>Make fewer at a time, each time with another seed.</source>
      <translation>请分批生成，每批使用不同的随机种子。</translation>
    </message>
    <message>
      <source>Make points from its file with “Import samples from a table” (hybridkriging:importsamples).</source>
      <translation>请用“从表格导入样点”（hybridkriging:importsamples）由其文件生成点。</translation>
    </message>
    <message>
      <source>Make points of them with “Centroids”.</source>
      <translation>请用“质心”将其转为点。</translation>
    </message>
    <message>
      <source>Make their maps add up</source>
      <translation>使各图之和等于总量</translation>
    </message>
    <message>
      <source>Makes elevation, slope, aspect, relief, NDVI and EVI on one grid, from an elevation model and imagery.</source>
      <translation>由高程模型和影像在同一格网上生成高程、坡度、坡向、起伏度、NDVI 和 EVI。</translation>
    </message>
    <message>
      <source>Manage each parcel as one, or add a raster of yield, conductivity or terrain.</source>
      <translation>请把每个地块作为整体管理，或添加产量、电导率或地形栅格。</translation>
    </message>
    <message>
      <source>Management zones</source>
      <translation>管理分区</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>制图</translation>
    </message>
    <message>
      <source>Map a soil property</source>
      <translation>土壤属性制图</translation>
    </message>
    <message>
      <source>Map all three in one run. If their names differ, list them in PARTS in that order.</source>
      <translation>请在一次运行中对三者制图。若名称不同，请按此顺序列在 PARTS 中。</translation>
    </message>
    <message>
      <source>Map by {method}</source>
      <translation>{method} 的预测图</translation>
    </message>
    <message>
      <source>Map clay, silt and sand in one run, and save that model.</source>
      <translation>请在一次运行中对黏粒、粉粒和砂粒制图，并保存该模型。</translation>
    </message>
    <message>
      <source>Map each by itself</source>
      <translation>分别制图</translation>
    </message>
    <message>
      <source>Map of significant loss and gain</source>
      <translation>显著增减分布图</translation>
    </message>
    <message>
      <source>Map of the area of applicability</source>
      <translation>适用域分布图</translation>
    </message>
    <message>
      <source>Map of the difference</source>
      <translation>差值图</translation>
    </message>
    <message>
      <source>Map of the folds</source>
      <translation>分折分布图</translation>
    </message>
    <message>
      <source>Map of the residuals</source>
      <translation>残差分布图</translation>
    </message>
    <message>
      <source>Map of the sampling points</source>
      <translation>采样点分布图</translation>
    </message>
    <message>
      <source>Map of the zones</source>
      <translation>分区图</translation>
    </message>
    <message>
      <source>Map of {field}</source>
      <translation>{field} 预测图</translation>
    </message>
    <message>
      <source>Map on exactly this raster's cells. By default the finest covariate's grid is used.</source>
      <translation>严格按此栅格的像元制图。默认使用分辨率最高的协变量的格网。</translation>
    </message>
    <message>
      <source>Map organic matter</source>
      <translation>有机质制图</translation>
    </message>
    <message>
      <source>Map properties of the same names in both surveys, or give rasters of one band each.</source>
      <translation>请对两次调查中的同名属性制图，或各提供一个单波段栅格。</translation>
    </message>
    <message>
      <source>Map report</source>
      <translation>制图报告</translation>
    </message>
    <message>
      <source>Map sheet</source>
      <translation>图幅</translation>
    </message>
    <message>
      <source>Map sheet: {name}</source>
      <translation>图幅：{name}</translation>
    </message>
    <message>
      <source>Map soil classes</source>
      <translation>土壤类别制图</translation>
    </message>
    <message>
      <source>Map the change</source>
      <translation>绘制变化图</translation>
    </message>
    <message>
      <source>Map the change between two surveys</source>
      <translation>绘制两次调查之间的变化图</translation>
    </message>
    <message>
      <source>Map the earlier survey</source>
      <translation>对前期调查制图</translation>
    </message>
    <message>
      <source>Map the example in one click</source>
      <translation>一键示例制图</translation>
    </message>
    <message>
      <source>Map the later survey</source>
      <translation>对后期调查制图</translation>
    </message>
    <message>
      <source>Map the summed stock</source>
      <translation>对储量总和制图</translation>
    </message>
    <message>
      <source>Map the three in one run of “Map a soil property” first, and save the model. It may hold several depths.</source>
      <translation>请先在“土壤属性制图”的一次运行中对三者制图并保存模型。模型可包含多个深度。</translation>
    </message>
    <message>
      <source>Map to stratify on</source>
      <translation>分层依据图</translation>
    </message>
    <message>
      <source>Map with a saved model</source>
      <translation>用已保存的模型制图</translation>
    </message>
    <message>
      <source>Map with two-step ELM-OK</source>
      <translation>用两步法 ELM-OK 制图</translation>
    </message>
    <message>
      <source>Map with two-step RBF-OK</source>
      <translation>用两步法 RBF-OK 制图</translation>
    </message>
    <message>
      <source>Map: band</source>
      <translation>图：波段</translation>
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation>已制图（ha）</translation>
    </message>
    <message>
      <source>Mapping {columns} × {rows} cells…</source>
      <translation>正在对 {columns} × {rows} 个像元制图…</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>预测图</translation>
    </message>
    <message>
      <source>Maps a measured property from samples and covariate rasters, with its uncertainty and an accuracy report.</source>
      <translation>用样点和协变量栅格对实测属性制图，并给出不确定性和精度报告。</translation>
    </message>
    <message>
      <source>Maps a whole farm in one run. The parcels share the trend and the variogram, but each may have its own level. The report gives each one's statistics and scores. Polygons with the same name are one parcel.</source>
      <translation>一次运行即可为整个农场制图。各田块共用趋势和变异函数，但可有各自的水平。报告给出每个田块的统计量和精度指标。同名多边形视为一个田块。</translation>
    </message>
    <message>
      <source>Maps from this plugin need none. For other maps, give that of the smooth surface, without the nugget.</source>
      <translation>本插件生成的图不需要。其他图请给出不含块金值的平滑表面的标准差。</translation>
    </message>
    <message>
      <source>Maps of {count} properties</source>
      <translation>{count} 个属性的预测图</translation>
    </message>
    <message>
      <source>Maps soil types or other classes from samples and covariates, with the probability of each class.</source>
      <translation>根据样点和协变量绘制土壤类型或其他类别，并给出各类别的概率。</translation>
    </message>
    <message>
      <source>Maps the probability that a property is above or below a threshold, from a saved model.</source>
      <translation>用已保存的模型绘制某属性高于或低于阈值的概率图。</translation>
    </message>
    <message>
      <source>Maps the texture class and its probability, from a saved model of clay, silt and sand.</source>
      <translation>根据已保存的黏粒、粉粒和砂粒模型，绘制质地类别及其概率图。</translation>
    </message>
    <message>
      <source>Matérn (smoothness 1.5)</source>
      <translation>Matérn 模型（平滑度 1.5）</translation>
    </message>
    <message>
      <source>Max</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Maximum rate</source>
      <translation>最大用量</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Mean SD</source>
      <translation>平均标准差</translation>
    </message>
    <message>
      <source>Mean change</source>
      <translation>平均变化</translation>
    </message>
    <message>
      <source>Mean change by zone</source>
      <translation>各分区的平均变化</translation>
    </message>
    <message>
      <source>Mean change: lower bound</source>
      <translation>平均变化：下限</translation>
    </message>
    <message>
      <source>Mean change: upper bound</source>
      <translation>平均变化：上限</translation>
    </message>
    <message>
      <source>Mean difference</source>
      <translation>平均差值</translation>
    </message>
    <message>
      <source>Mean distance (m)</source>
      <translation>平均距离（m）</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>平均误差</translation>
    </message>
    <message>
      <source>Mean error, measured minus predicted</source>
      <translation>平均误差（实测值减预测值）</translation>
    </message>
    <message>
      <source>Mean of all areas</source>
      <translation>所有区域的均值</translation>
    </message>
    <message>
      <source>Mean of all areas: lower bound</source>
      <translation>所有区域的均值：下限</translation>
    </message>
    <message>
      <source>Mean of all areas: upper bound</source>
      <translation>所有区域的均值：上限</translation>
    </message>
    <message>
      <source>Mean of the earlier samples</source>
      <translation>前期样点的平均值</translation>
    </message>
    <message>
      <source>Mean of the map</source>
      <translation>图的均值</translation>
    </message>
    <message>
      <source>Mean of the samples</source>
      <translation>样点均值</translation>
    </message>
    <message>
      <source>Mean prediction variance</source>
      <translation>平均预测方差</translation>
    </message>
    <message>
      <source>Mean weighted by thickness</source>
      <translation>厚度加权平均</translation>
    </message>
    <message>
      <source>Mean ± SD over the {count} repeats.</source>
      <translation>{count} 次重复的均值 ± 标准差。</translation>
    </message>
    <message>
      <source>Means and totals over areas</source>
      <translation>区域均值与总量</translation>
    </message>
    <message>
      <source>Means by zone</source>
      <translation>各分区均值</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>实测值</translation>
    </message>
    <message>
      <source>Measured against predicted</source>
      <translation>实测值与预测值</translation>
    </message>
    <message>
      <source>Measured minus held-out prediction, with a normal curve.</source>
      <translation>实测值减留出预测值，附正态曲线。</translation>
    </message>
    <message>
      <source>Measured minus the map's value, with a normal curve.</source>
      <translation>实测值减图上数值，附正态曲线。</translation>
    </message>
    <message>
      <source>Measured minus trend at the training samples, with a normal curve.</source>
      <translation>训练样点的实测值减趋势值，附正态曲线。</translation>
    </message>
    <message>
      <source>Measured properties</source>
      <translation>实测属性</translation>
    </message>
    <message>
      <source>Measured property</source>
      <translation>实测属性</translation>
    </message>
    <message>
      <source>Measured {field}</source>
      <translation>{field} 实测值</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>Medium fine</source>
      <translation>中细</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Method: {value}</source>
      <translation>方法：{value}</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Methods compared for {fields}</source>
      <translation>{fields} 的方法比较</translation>
    </message>
    <message>
      <source>Methods to compare</source>
      <translation>要比较的方法</translation>
    </message>
    <message>
      <source>Metres</source>
      <translation>米</translation>
    </message>
    <message>
      <source>Meuse samples</source>
      <translation>默兹河样点</translation>
    </message>
    <message>
      <source>Millimetres</source>
      <translation>毫米</translation>
    </message>
    <message>
      <source>Min</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Minimum area of a patch (ha)</source>
      <translation>斑块最小面积（ha）</translation>
    </message>
    <message>
      <source>Minimum rate</source>
      <translation>最小用量</translation>
    </message>
    <message>
      <source>Minimum spacing (m)</source>
      <translation>最小间距（m）</translation>
    </message>
    <message>
      <source>Minor range / major range</source>
      <translation>次轴变程 / 主轴变程</translation>
    </message>
    <message>
      <source>Mismatch with the map's values</source>
      <translation>与图上数值的偏离度</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model of {field}</source>
      <translation>{field} 的模型</translation>
    </message>
    <message>
      <source>Model, for infill</source>
      <translation>模型（用于加密）</translation>
    </message>
    <message>
      <source>Model: fitting</source>
      <translation>模型：拟合方式</translation>
    </message>
    <message>
      <source>Model: hidden nodes</source>
      <translation>模型：隐含层节点数</translation>
    </message>
    <message>
      <source>Model: lower limit</source>
      <translation>模型：下限</translation>
    </message>
    <message>
      <source>Model: mean, for simple kriging</source>
      <translation>模型：均值（用于简单克里金）</translation>
    </message>
    <message>
      <source>Model: property</source>
      <translation>模型：属性</translation>
    </message>
    <message>
      <source>Model: selection of covariates</source>
      <translation>模型：协变量筛选</translation>
    </message>
    <message>
      <source>Model: transform</source>
      <translation>模型：变换</translation>
    </message>
    <message>
      <source>Model: upper limit</source>
      <translation>模型：上限</translation>
    </message>
    <message>
      <source>Models of {count} properties</source>
      <translation>{count} 个属性的模型</translation>
    </message>
    <message>
      <source>Most often taken for</source>
      <translation>最常被误判为</translation>
    </message>
    <message>
      <source>Much of the track was removed. Check the reasons before you map it.</source>
      <translation>轨迹的很大部分被剔除。制图前请检查原因。</translation>
    </message>
    <message>
      <source>Multilayer perceptron</source>
      <translation>多层感知机</translation>
    </message>
    <message>
      <source>Multilayer perceptron + ordinary kriging (MLP-OK)</source>
      <translation>多层感知机 + 普通克里金 (MLP-OK)</translation>
    </message>
    <message>
      <source>Multilayer perceptron alone (MLP)</source>
      <translation>仅多层感知机 (MLP)</translation>
    </message>
    <message>
      <source>Multiple linear regression</source>
      <translation>多元线性回归</translation>
    </message>
    <message>
      <source>Multiple linear regression + ordinary kriging (MLR-OK)</source>
      <translation>多元线性回归 + 普通克里金 (MLR-OK)</translation>
    </message>
    <message>
      <source>Multiple linear regression alone (MLR)</source>
      <translation>仅多元线性回归 (MLR)</translation>
    </message>
    <message>
      <source>NDVI and EVI need both RED and NIR. Not used: {names}.</source>
      <translation>NDVI 和 EVI 同时需要 RED 和 NIR。未使用：{names}。</translation>
    </message>
    <message>
      <source>Name of the summed column</source>
      <translation>总和列的名称</translation>
    </message>
    <message>
      <source>Name one in SHEET.</source>
      <translation>请在 SHEET 中指定一个。</translation>
    </message>
    <message>
      <source>Name or number two different columns.</source>
      <translation>请给出两个不同列的名称或序号。</translation>
    </message>
    <message>
      <source>Name the bands so, or give one property and a raster of just its two bounds.</source>
      <translation>请照此命名波段，或只指定一个属性并提供仅含其上下限的栅格。</translation>
    </message>
    <message>
      <source>Name two of them in X_FIELD and Y_FIELD.</source>
      <translation>请在 X_FIELD 和 Y_FIELD 中指定其中两列。</translation>
    </message>
    <message>
      <source>Names of clay, silt and sand</source>
      <translation>黏粒、粉粒和砂粒的名称</translation>
    </message>
    <message>
      <source>Names of the new columns</source>
      <translation>新列的名称</translation>
    </message>
    <message>
      <source>Names of the parcels</source>
      <translation>地块名称</translation>
    </message>
    <message>
      <source>Names or codes, such as soil types, drainage classes, or 0 and 1 for absence and presence.</source>
      <translation>名称或代码，如土壤类型、排水等级，或以 0 和 1 表示有无。</translation>
    </message>
    <message>
      <source>Names or numbers, such as ph,clay. The numbers run on from raster to raster. By default all are used.</source>
      <translation>名称或编号，例如 ph,clay。编号在各栅格间连续。默认使用全部波段。</translation>
    </message>
    <message>
      <source>Naming the commonest class everywhere would be right for {share}.</source>
      <translation>若处处取最常见的类别，正确率为 {share}。</translation>
    </message>
    <message>
      <source>Near infrared</source>
      <translation>近红外</translation>
    </message>
    <message>
      <source>Near infrared: band</source>
      <translation>近红外：波段</translation>
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation>最邻近</translation>
    </message>
    <message>
      <source>Needed only if several sheets hold coordinates.</source>
      <translation>仅在多个工作表含有坐标时需要。</translation>
    </message>
    <message>
      <source>Needed only if they are not found by name. List them in that order with commas, three for each depth.</source>
      <translation>仅在无法按名称识别时需要。按此顺序列出并用逗号分隔，每个深度三个。</translation>
    </message>
    <message>
      <source>Needed only where the file has several properties.</source>
      <translation>仅在文件含多个属性时需要。</translation>
    </message>
    <message>
      <source>Needed only where the map has several.</source>
      <translation>仅在图含多个波段时需要。</translation>
    </message>
    <message>
      <source>Needed only where the model file has several properties.</source>
      <translation>仅在模型文件含多个属性时需要。</translation>
    </message>
    <message>
      <source>Needed where the raster has several bands.</source>
      <translation>栅格有多个波段时需要。</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>New points complement them. A revisit chooses among them instead.</source>
      <translation>新点用于补充它们。复测则从中选点。</translation>
    </message>
    <message>
      <source>New sites, in each survey</source>
      <translation>新点位（每次调查）</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326).</source>
      <translation>未指定坐标参照系，已将经纬度视为 WGS 84（EPSG:4326）。</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address} ({reason}).</source>
      <translation>{address} 处没有 Dask 调度器响应（{reason}）。</translation>
    </message>
    <message>
      <source>No band of BEFORE ({before}) has the name of a band of AFTER ({after}).</source>
      <translation>BEFORE 的波段（{before}）与 AFTER 的波段（{after}）没有同名的。</translation>
    </message>
    <message>
      <source>No cell has a value in both maps.</source>
      <translation>没有像元在两幅图中都有值。</translation>
    </message>
    <message>
      <source>No cell has both standard deviations.</source>
      <translation>没有像元同时具有两个标准差。</translation>
    </message>
    <message>
      <source>No cell in the area has values of all the rasters, so no point fits.</source>
      <translation>区域内没有像元在所有栅格中都有值，因此无法布点。</translation>
    </message>
    <message>
      <source>No cell within the area has values of all the rasters.</source>
      <translation>区域内没有像元在所有栅格中都有值。</translation>
    </message>
    <message>
      <source>No class of {field} ({found}) is on the map ({mapped}).</source>
      <translation>{field} 的类别（{found}）都不在地图（{mapped}）中。</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>无明显变化</translation>
    </message>
    <message>
      <source>No column is given for {key}.</source>
      <translation>未为 {key} 指定列。</translation>
    </message>
    <message>
      <source>No coordinates were found, so this is a table of horizons without points. Import the table of sites too. Then give this one as INPUT and that one as SITES to hybridkriging:depths. If this table does have coordinates, name them in X_FIELD and Y_FIELD.</source>
      <translation>未找到坐标，因此这是不含点的发生层表。请再导入样点表，然后在 hybridkriging:depths 中将本表作为 INPUT，将样点表作为 SITES。如果本表确有坐标，请在 X_FIELD 和 Y_FIELD 中指定。</translation>
    </message>
    <message>
      <source>No covariate entered at p &lt; {enter}.</source>
      <translation>在 p &lt; {enter} 下没有协变量被引入。</translation>
    </message>
    <message>
      <source>No covariate is left, so the trend is a constant and any kriging is ordinary kriging.</source>
      <translation>没有剩余的协变量，因此趋势为常数，克里金即普通克里金。</translation>
    </message>
    <message>
      <source>No covariate was kept, so there is no raster.</source>
      <translation>未保留任何协变量，因此没有栅格。</translation>
    </message>
    <message>
      <source>No delay was applied.</source>
      <translation>未应用延迟。</translation>
    </message>
    <message>
      <source>No delay was found.</source>
      <translation>未发现延迟。</translation>
    </message>
    <message>
      <source>No existing site lies in the area and on the map.</source>
      <translation>没有已有点位同时位于区域内和图上。</translation>
    </message>
    <message>
      <source>No horizon reaches deeper than {depth:g} cm.</source>
      <translation>没有发生层深于 {depth:g} cm。</translation>
    </message>
    <message>
      <source>No input has a CRS, so distances are in plain map units.</source>
      <translation>所有输入都没有坐标参照系，因此距离直接采用地图单位。</translation>
    </message>
    <message>
      <source>No method is chosen.</source>
      <translation>未选择方法。</translation>
    </message>
    <message>
      <source>No method predicts {field} better than the samples' mean.</source>
      <translation>没有方法对 {field} 的预测优于样点均值。</translation>
    </message>
    <message>
      <source>No one covariate clearly matters for {field}.</source>
      <translation>没有哪个协变量对 {field} 明显重要。</translation>
    </message>
    <message>
      <source>No passes lie side by side, so they could not be compared.</source>
      <translation>没有并排的测线，因此无法比较。</translation>
    </message>
    <message>
      <source>No point belongs to an area.</source>
      <translation>没有任何点属于某个区域。</translation>
    </message>
    <message>
      <source>No point of layer “{layer}” has all the covariates. Points lost to each: {costs}.</source>
      <translation>图层“{layer}”中没有点具备全部协变量。各协变量导致损失的点数：{costs}。</translation>
    </message>
    <message>
      <source>No polygon of the rate map has a value to take its rate from.</source>
      <translation>处方图中没有任何多边形具有可用于确定用量的值。</translation>
    </message>
    <message>
      <source>No polygon of “{layer}” ({extent} in {crs}) lies on the map ({bounds} in {map_crs}).</source>
      <translation>“{layer}”（{crs} 中的 {extent}）没有多边形位于图上（{map_crs} 中的 {bounds}）。</translation>
    </message>
    <message>
      <source>No prediction of {field} passes {limit:g}, so the probability is the same everywhere.</source>
      <translation>{field} 的预测值都不会越过 {limit:g}，因此各处概率相同。</translation>
    </message>
    <message>
      <source>No profile covers any of the intervals: “{field}” was measured from {top:g} to {bottom:g} cm.</source>
      <translation>没有剖面覆盖任何深度区间：“{field}”的实测深度为 {top:g} 至 {bottom:g} cm。</translation>
    </message>
    <message>
      <source>No profile id of the horizons ({ids}) is among those of SITES ({sites}).</source>
      <translation>发生层的剖面编号（{ids}）均不在 SITES 的编号（{sites}）之中。</translation>
    </message>
    <message>
      <source>No profile of layer “{layer}” has all that a stock needs at any depth.</source>
      <translation>图层“{layer}”中没有剖面在任一深度具备计算储量所需的全部数据。</translation>
    </message>
    <message>
      <source>No profile was sampled in two layers or more, and deep enough to reach the reference soil mass.</source>
      <translation>没有剖面既分两层以上采样，又深到足以达到参考土壤质量。</translation>
    </message>
    <message>
      <source>No raster varies within the area.</source>
      <translation>区域内所有栅格都没有变化。</translation>
    </message>
    <message>
      <source>No reading was removed.</source>
      <translation>未剔除任何读数。</translation>
    </message>
    <message>
      <source>No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.</source>
      <translation>没有哪一行含表头 X_FIELD“{x}”和 Y_FIELD“{y}”。</translation>
    </message>
    <message>
      <source>No row has usual headers for coordinates, such as longitude and latitude or X and Y.</source>
      <translation>没有哪一行含常见的坐标表头，如 longitude 和 latitude，或 X 和 Y。</translation>
    </message>
    <message>
      <source>No row under the header on line {line} has coordinates.</source>
      <translation>第 {line} 行表头之下没有含坐标的行。</translation>
    </message>
    <message>
      <source>No sample has both a value of {field} and all the covariates.</source>
      <translation>没有样点同时具备 {field} 值和全部协变量。</translation>
    </message>
    <message>
      <source>No sample is suspiciously far from its held-out prediction.</source>
      <translation>没有样点异常偏离其留出预测值。</translation>
    </message>
    <message>
      <source>No sample lies in a parcel of layer “{layer}”.</source>
      <translation>没有样点位于图层“{layer}”的田块内。</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions are better than the mean, or that the intervals are reliable.</source>
      <translation>没有留出样点，因此无法证明预测优于均值，也无法证明区间可靠。</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions beat the commonest class.</source>
      <translation>没有留出样点，因此无法证明预测优于最常见类别。</translation>
    </message>
    <message>
      <source>No spatial structure found beyond the trend: kriging adds little to it.</source>
      <translation>趋势之外未发现空间结构：克里金的改进不大。</translation>
    </message>
    <message>
      <source>No spatial structure found: the map is close to the mean everywhere.</source>
      <translation>未发现空间结构：图上各处都接近均值。</translation>
    </message>
    <message>
      <source>No spatial structure found: the map's small peaks and hollows follow single samples.</source>
      <translation>未发现空间结构：图中的小峰和小谷只是跟随单个样点。</translation>
    </message>
    <message>
      <source>No test point has both a value of {field} and all the covariates.</source>
      <translation>没有测试点同时具备 {field} 值和全部协变量。</translation>
    </message>
    <message>
      <source>No value</source>
      <translation>无值</translation>
    </message>
    <message>
      <source>Non-calcareous meadow soil</source>
      <translation>非石灰性草甸土</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of the existing points lies on the grid. If some should, check their CRS.</source>
      <translation>已有点都不在格网上。若应有点在其上，请检查其坐标参照系。</translation>
    </message>
    <message>
      <source>None of the maps has a pattern that can be relied on, so their zones would be chance.</source>
      <translation>没有一幅地图具有可靠的格局，其分区只会是偶然的。</translation>
    </message>
    <message>
      <source>Normality</source>
      <translation>正态性</translation>
    </message>
    <message>
      <source>Northness and eastness</source>
      <translation>北向度和东向度</translation>
    </message>
    <message>
      <source>Northness and eastness keep 359° next to 1°. Degrees are a plain number, unless given to a model as ANGLES.</source>
      <translation>北向度和东向度使 359° 与 1° 相邻。度数只是普通数值，除非作为 ANGLES 提供给模型。</translation>
    </message>
    <message>
      <source>Not on the map</source>
      <translation>不在地图上</translation>
    </message>
    <message>
      <source>Not tested: no standard deviation</source>
      <translation>未检验：没有标准差</translation>
    </message>
    <message>
      <source>Not used by this kind of validation: {keys}.</source>
      <translation>此类验证不使用：{keys}。</translation>
    </message>
    <message>
      <source>Not used by {methods}: {keys}.</source>
      <translation>{methods} 不使用：{keys}。</translation>
    </message>
    <message>
      <source>Not written for a model of amounts: {keys}.</source>
      <translation>数量模型不输出：{keys}。</translation>
    </message>
    <message>
      <source>Not written for a model of classes: {keys}. Its uncertainty is in OUTPUT_PROBABILITY.</source>
      <translation>类别模型不输出：{keys}。其不确定性在 OUTPUT_PROBABILITY 中。</translation>
    </message>
    <message>
      <source>Notes from the run</source>
      <translation>运行提示</translation>
    </message>
    <message>
      <source>Nothing above {limit:g} was predicted.</source>
      <translation>预测值不高于 {limit:g}。</translation>
    </message>
    <message>
      <source>Nothing below {limit:g} was predicted.</source>
      <translation>预测值不低于 {limit:g}。</translation>
    </message>
    <message>
      <source>Nothing higher is predicted. By default 100 where the unit, the name or the values show a percentage.</source>
      <translation>预测值不会高于此值。若单位、名称或数值表明是百分数，默认为 100。</translation>
    </message>
    <message>
      <source>Nothing higher is predicted: 100 for a percentage.</source>
      <translation>预测值不会高于此值：百分比可设为 100。</translation>
    </message>
    <message>
      <source>Nothing is extrapolated above or below a profile. Layers are averaged where they overlap, and a missing value is a gap. Litter above depth 0 is left out unless the depths begin above 0.</source>
      <translation>不向剖面以上或以下外推。土层重叠处取平均，缺失值视为空缺。除非深度从 0 以上开始，否则略去深度 0 以上的凋落物层。</translation>
    </message>
    <message>
      <source>Nothing lower is predicted.</source>
      <translation>预测值不会低于此值。</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. By default 0 where no sample is negative.</source>
      <translation>预测值不会低于此值。没有负值样点时默认为 0。</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. Give 0 for a concentration.</source>
      <translation>预测值不会低于此值。含量类属性请填 0。</translation>
    </message>
    <message>
      <source>Nothing says where to sample.</source>
      <translation>没有输入可确定采样区域。</translation>
    </message>
    <message>
      <source>Nugget</source>
      <translation>块金值</translation>
    </message>
    <message>
      <source>Nugget / sill</source>
      <translation>块基比</translation>
    </message>
    <message>
      <source>Nugget / total sill</source>
      <translation>块金值 / 总基台值</translation>
    </message>
    <message>
      <source>Nugget and sills are in squared units of {subject}. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>块金值和基台值的单位为 {subject} 单位的平方。块金值不超过基台值的 25% 时空间相关性强，超过 75% 时弱。</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Number of realisations</source>
      <translation>模拟实现的个数</translation>
    </message>
    <message>
      <source>Number of zones</source>
      <translation>分区数</translation>
    </message>
    <message>
      <source>Number of zones (0 for automatic)</source>
      <translation>分区数（0 为自动）</translation>
    </message>
    <message>
      <source>OK follows this run's settings, and its R² is {own}. Plain ordinary kriging always has an exponential variogram and no transform, and its R² is {plain}.</source>
      <translation>OK 采用本次运行的设置，R² 为 {own}。单纯普通克里金始终采用指数变异函数且不做变换，R² 为 {plain}。</translation>
    </message>
    <message>
      <source>OK has a variogram fitted by least squares, as in the published studies, and its R² is {own}. Plain ordinary kriging has one fitted by likelihood (REML), and its R² is {plain}. Judge a hybrid against the better of the two.</source>
      <translation>OK 的变异函数与已发表研究一样用最小二乘拟合，R² 为 {own}。单纯普通克里金用似然法（REML）拟合，R² 为 {plain}。评价混合方法时请与两者中较好的比较。</translation>
    </message>
    <message>
      <source>Observed shares against stated probabilities</source>
      <translation>观测比例与所给概率的对比</translation>
    </message>
    <message>
      <source>Of each horizon's fine earth.</source>
      <translation>各发生层细土的值。</translation>
    </message>
    <message>
      <source>Of each horizon's volume.</source>
      <translation>占各发生层体积的比例。</translation>
    </message>
    <message>
      <source>Of each horizon.</source>
      <translation>各发生层的值。</translation>
    </message>
    <message>
      <source>Of each method's residuals, in squared units of the transformed property. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>针对各方法的残差，单位为变换后属性单位的平方。块金值不超过基台值的 25% 时空间相关性强，超过 75% 时弱。</translation>
    </message>
    <message>
      <source>Of the fine earth: one column, or for profiles one for each interval.</source>
      <translation>指细土：一列；剖面也可每个深度区间一个。</translation>
    </message>
    <message>
      <source>Of the two nested structures, the one with the shorter range is named first.</source>
      <translation>两个套合结构中，变程较短的列在前面。</translation>
    </message>
    <message>
      <source>Omit them for another year, when the samples no longer describe the soil. The uncertainty is then larger.</source>
      <translation>用于其他年份、样点已不能代表土壤状况时，请略去残差。不确定性会相应增大。</translation>
    </message>
    <message>
      <source>Omit them: the trend alone</source>
      <translation>略去：仅用趋势</translation>
    </message>
    <message>
      <source>On a map, only {shown} of the {count} dots are drawn, chosen at random.</source>
      <translation>图上只随机绘出 {count} 个点中的 {shown} 个。</translation>
    </message>
    <message>
      <source>On average, a sample is {samples} from the next, and {held_out} from a training one when held out.</source>
      <translation>平均而言，样点距最近的样点 {samples}，被留出时距训练样点 {held_out}。</translation>
    </message>
    <message>
      <source>On the map, they are for a new sample with the median stated error.</source>
      <translation>图上的区间针对误差为所给误差中位数的新样本。</translation>
    </message>
    <message>
      <source>Once in 10 years</source>
      <translation>10 年一遇</translation>
    </message>
    <message>
      <source>Once in 2 years</source>
      <translation>2 年一遇</translation>
    </message>
    <message>
      <source>Once in 50 years</source>
      <translation>50 年一遇</translation>
    </message>
    <message>
      <source>One</source>
      <translation>一个</translation>
    </message>
    <message>
      <source>One BAND cannot serve several properties.</source>
      <translation>一个 BAND 不能用于多个属性。</translation>
    </message>
    <message>
      <source>One for each interval, or one for all. With neither columns nor numbers, there are no stones.</source>
      <translation>每个深度区间一个，或共用一个。列和数值都未给出时，视为没有砾石。</translation>
    </message>
    <message>
      <source>One for each interval, such as 1.2,1.4,1.5, or one for all.</source>
      <translation>每个深度区间一个，如 1.2,1.4,1.5，或共用一个。</translation>
    </message>
    <message>
      <source>One for horizons. For profiles, one for each interval, from the top down. In a script, soc stands for soc_0_30, soc_30_60 and so on.</source>
      <translation>发生层只需一个。剖面则每个深度区间一个，自上而下。在脚本中，soc 代表 soc_0_30、soc_30_60 等。</translation>
    </message>
    <message>
      <source>One or several columns of measured numbers.</source>
      <translation>一列或多列实测数值。</translation>
    </message>
    <message>
      <source>One or several columns, such as depths or nutrients. Text columns that hold numbers are accepted.</source>
      <translation>一列或多列，如不同深度或养分。内容为数值的文本列也可以。</translation>
    </message>
    <message>
      <source>One or several, such as carbon and bulk density.</source>
      <translation>一个或多个，如碳含量和容重。</translation>
    </message>
    <message>
      <source>One rate for each parcel would do as well.</source>
      <translation>每个地块用一个用量效果相同。</translation>
    </message>
    <message>
      <source>One self-contained HTML page.</source>
      <translation>单个独立的 HTML 页面。</translation>
    </message>
    <message>
      <source>Only one of BEFORE_SD and AFTER_SD is given.</source>
      <translation>BEFORE_SD 和 AFTER_SD 只给出了一个。</translation>
    </message>
    <message>
      <source>Only one of the samples and the helper has a CRS.</source>
      <translation>样点与辅助变量中只有一方有坐标系。</translation>
    </message>
    <message>
      <source>Only some of its features were used.</source>
      <translation>只使用了其中的部分要素。</translation>
    </message>
    <message>
      <source>Only the broad pattern: {fields}.</source>
      <translation>仅反映大致格局：{fields}。</translation>
    </message>
    <message>
      <source>Only the first {count} of {total} parcels are listed.</source>
      <translation>仅列出 {total} 个田块中的前 {count} 个。</translation>
    </message>
    <message>
      <source>Only the first {count} properties are plotted.</source>
      <translation>只绘出前 {count} 个属性。</translation>
    </message>
    <message>
      <source>Only the {count} commonest classes are shown.</source>
      <translation>仅显示最常见的 {count} 个类别。</translation>
    </message>
    <message>
      <source>Only the {limit} parcels with the most samples get a level of their own. The others share one.</source>
      <translation>只有样点最多的 {limit} 个田块有各自的水平，其余田块共用一个水平。</translation>
    </message>
    <message>
      <source>Only {count} of the samples lie on the map with a value of {field}. Scores need {fewest}.</source>
      <translation>只有 {count} 个样点位于图上且有 {field} 值。计算指标需要 {fewest} 个。</translation>
    </message>
    <message>
      <source>Opens the algorithm with these samples and this variogram.</source>
      <translation>用这些样点和此变异函数打开算法。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Or a column that says which end on rock</source>
      <translation>或标明哪些剖面止于基岩的列</translation>
    </message>
    <message>
      <source>Or a reference soil mass (t/ha)</source>
      <translation>或参考土壤质量（t/ha）</translation>
    </message>
    <message>
      <source>Or bulk density as numbers (g/cm³)</source>
      <translation>或容重数值（g/cm³）</translation>
    </message>
    <message>
      <source>Or coarse fraction as numbers (0 to 1)</source>
      <translation>或砾石含量数值（0 至 1）</translation>
    </message>
    <message>
      <source>Orange cells are outside the area of applicability.</source>
      <translation>橙色像元位于适用域之外。</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample, and black dots are existing samples.</source>
      <translation>橙色菱形为待采样点，黑点为已有样点。</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample.</source>
      <translation>橙色菱形为待采样点。</translation>
    </message>
    <message>
      <source>Ordinary kriging</source>
      <translation>普通克里金</translation>
    </message>
    <message>
      <source>Ordinary kriging (OK)</source>
      <translation>普通克里金 (OK)</translation>
    </message>
    <message>
      <source>Ordinary kriging estimates the mean. Simple kriging takes it as known.</source>
      <translation>普通克里金估计均值，简单克里金视均值为已知。</translation>
    </message>
    <message>
      <source>Organic carbon, %</source>
      <translation>有机碳，%</translation>
    </message>
    <message>
      <source>Organic carbon, g/kg</source>
      <translation>有机碳，g/kg</translation>
    </message>
    <message>
      <source>Organic matter, %</source>
      <translation>有机质，%</translation>
    </message>
    <message>
      <source>Organic matter, g/kg</source>
      <translation>有机质，g/kg</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Output: give no raster if nothing is kept</source>
      <translation>输出：未保留任何协变量时不输出栅格</translation>
    </message>
    <message>
      <source>Output: give none if there is no input</source>
      <translation>输出：没有输入时不输出</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Outside (1 to 2)</source>
      <translation>域外（1 至 2）</translation>
    </message>
    <message>
      <source>Outside the parcels</source>
      <translation>在地块之外</translation>
    </message>
    <message>
      <source>Over all the hectares together, that is {mean} ({low} to {high}).</source>
      <translation>全部面积合计为 {mean}（{low} 至 {high}）。</translation>
    </message>
    <message>
      <source>Overlap with an earlier pass</source>
      <translation>与先前的测线重叠</translation>
    </message>
    <message>
      <source>Overlaps, or outside</source>
      <translation>重叠或在范围外</translation>
    </message>
    <message>
      <source>PARCEL_FIELD is a column of the area to map, which is missing.</source>
      <translation>PARCEL_FIELD 是制图区域的一列，但未给出制图区域。</translation>
    </message>
    <message>
      <source>PREDICTION has no single band named {field}. Its bands are {bands}.</source>
      <translation>PREDICTION 中没有唯一名为 {field} 的波段。其波段为 {bands}。</translation>
    </message>
    <message>
      <source>PREDICTION is a map of uncertainty. Choose the map of predicted values.</source>
      <translation>PREDICTION 是不确定性图。请选择预测值图。</translation>
    </message>
    <message>
      <source>PROFILE_POINT is not on the map, so the depth profile is that of the map's middle.</source>
      <translation>PROFILE_POINT 不在地图上，因此深度剖面取自地图中心。</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>点对数</translation>
    </message>
    <message>
      <source>Pairs of covariates that largely repeat each other, with |r| of {limit} or more: {count}.</source>
      <translation>|r| 达到 {limit}、基本相互重复的协变量：{count} 对。</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>纸张</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Parcel</source>
      <translation>地块</translation>
    </message>
    <message>
      <source>Parcels</source>
      <translation>地块</translation>
    </message>
    <message>
      <source>Parcels left out, as they have no value anywhere: {names}.</source>
      <translation>因完全没有值而被略去的地块：{names}。</translation>
    </message>
    <message>
      <source>Parcels that overlap an earlier parcel, which keeps the shared ground: {names}.</source>
      <translation>与前面的地块重叠的地块（重叠部分归前者）：{names}。</translation>
    </message>
    <message>
      <source>Parcels with no sample that can be used: {names}.</source>
      <translation>没有可用样点的地块：{names}。</translation>
    </message>
    <message>
      <source>Parcels with no zones, as they have no cell with values: {names}.</source>
      <translation>因没有含值像元而无分区的地块：{names}。</translation>
    </message>
    <message>
      <source>Parcels with samples: {count} of {total}.</source>
      <translation>有样点的田块：{total} 个中的 {count} 个。</translation>
    </message>
    <message>
      <source>Part of the mask has no place in {crs}.</source>
      <translation>部分掩膜在 {crs} 中没有有效位置。</translation>
    </message>
    <message>
      <source>Partial dependence</source>
      <translation>偏依赖</translation>
    </message>
    <message>
      <source>Partial sill</source>
      <translation>偏基台值</translation>
    </message>
    <message>
      <source>Past the threshold (ha)</source>
      <translation>越过阈值（ha）</translation>
    </message>
    <message>
      <source>Past the threshold: lower bound (ha)</source>
      <translation>越过阈值：下限（ha）</translation>
    </message>
    <message>
      <source>Past the threshold: upper bound (ha)</source>
      <translation>越过阈值：上限（ha）</translation>
    </message>
    <message>
      <source>Patches</source>
      <translation>斑块数</translation>
    </message>
    <message>
      <source>Pearson's r. * p &lt; 0.05, ** p &lt; 0.01, for independent samples: where neighbours are alike, the marks overstate the evidence.</source>
      <translation>Pearson 相关系数 r。* p &lt; 0.05，** p &lt; 0.01，假定样点独立：相邻样点相似时，这些标记会夸大显著性。</translation>
    </message>
    <message>
      <source>Percent of the held-out samples. The last column is what each tail should hold. The interval score at {level:g}% is {score}: the mean width, plus a penalty for each miss.</source>
      <translation>占留出样点的百分比。最后一列是每侧尾部应有的比例。{level:g}% 水平的区间评分为 {score}：即平均宽度加上每次未命中的罚分。</translation>
    </message>
    <message>
      <source>Percent, for groups of similar probabilities. Each sample has a probability for every class.</source>
      <translation>百分数，按相近概率分组。每个样点对每个类别都有一个概率。</translation>
    </message>
    <message>
      <source>Places and groups are drawn whole, so {share:.0f}% of the samples are for testing, not {asked:g}%.</source>
      <translation>位置和组整体抽取，因此测试样点占 {share:.0f}%，而非 {asked:g}%。</translation>
    </message>
    <message>
      <source>Places considered</source>
      <translation>候选位置数</translation>
    </message>
    <message>
      <source>Places whose samples are of different classes: {count}. Each class gets its share of the place.</source>
      <translation>样点类别不一致的位置：{count} 个。各类别按比例分得该位置。</translation>
    </message>
    <message>
      <source>Plain ordinary kriging</source>
      <translation>单纯普通克里金</translation>
    </message>
    <message>
      <source>Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.</source>
      <translation>单纯普通克里金的效果相当（{rmse}），因此该方法在此并无优势。</translation>
    </message>
    <message>
      <source>Plan where to sample</source>
      <translation>规划采样位置</translation>
    </message>
    <message>
      <source>Plot carbon against depth</source>
      <translation>绘制碳含量随深度的变化</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>点</translation>
    </message>
    <message>
      <source>Points far outside the area of {crs}: {count} ({places}). Check their coordinates.</source>
      <translation>远在 {crs} 适用区域之外的点：{count} 个（{places}）。请检查其坐标。</translation>
    </message>
    <message>
      <source>Polygon covariates</source>
      <translation>多边形协变量</translation>
    </message>
    <message>
      <source>Polygon covariates: columns</source>
      <translation>多边形协变量：列</translation>
    </message>
    <message>
      <source>Polygon covariates: columns of amounts</source>
      <translation>多边形协变量：数量列</translation>
    </message>
    <message>
      <source>Polygons in WGS 84, with rate, parcel, area_ha, total and value. For a terminal, end the name in .shp.</source>
      <translation>WGS 84 多边形，含 rate、parcel、area_ha、total 和 value。用于农机终端时，文件名请以 .shp 结尾。</translation>
    </message>
    <message>
      <source>Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and totals are of the rest, whose share is in the column “mapped”.</source>
      <translation>部分位于图外、掩膜外或无数据处的多边形：{count} 个（要素 {ids}）。其均值和总量按其余部分计算，该部分的比例见“mapped”列。</translation>
    </message>
    <message>
      <source>Polygons that are empty or off the map, and have no mean: {count} (features {ids}).</source>
      <translation>为空或位于图外、没有均值的多边形：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Polygons that each get one rate, such as those from “Management zones”. Leave it empty for a grid.</source>
      <translation>各取一个用量的多边形，例如“管理分区”的结果。使用格网时请留空。</translation>
    </message>
    <message>
      <source>Polygons with the same name are one parcel. Each result stays inside one parcel, and carries its name.</source>
      <translation>同名多边形属于同一地块。每个结果都位于一个地块内，并带有其名称。</translation>
    </message>
    <message>
      <source>Polygons, such as parcels or wetlands, in any CRS. They may overlap.</source>
      <translation>多边形，如田块或湿地，坐标参照系不限，可以重叠。</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own area past the threshold, with an interval.</source>
      <translation>任意坐标参照系的多边形，如地块。每个多边形都会得到越过阈值的面积及其区间。</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own mean change, and the map may step at their borders.</source>
      <translation>多边形（如地块），坐标参照系不限。每个多边形都有各自的平均变化，地图在其边界处可以突变。</translation>
    </message>
    <message>
      <source>Polygons. Cells outside them are left empty; samples outside them are still used.</source>
      <translation>多边形。其外的像元留空；其外的样点仍会使用。</translation>
    </message>
    <message>
      <source>Polygons. No point is placed outside them.</source>
      <translation>多边形。不在其外布点。</translation>
    </message>
    <message>
      <source>Polygons. Readings outside them are removed, and passes are compared only within one polygon.</source>
      <translation>多边形。其外的读数会被剔除，测线只在同一多边形内比较。</translation>
    </message>
    <message>
      <source>Position far from the track</source>
      <translation>位置远离轨迹</translation>
    </message>
    <message>
      <source>Positive downwards. Litter above the surface is negative.</source>
      <translation>向下为正。地表以上的凋落物层为负。</translation>
    </message>
    <message>
      <source>Practical range</source>
      <translation>有效变程</translation>
    </message>
    <message>
      <source>Practical range (m)</source>
      <translation>有效变程（m）</translation>
    </message>
    <message>
      <source>Predict at points</source>
      <translation>点位预测</translation>
    </message>
    <message>
      <source>Predict the trend</source>
      <translation>预测趋势</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Predicted {field}</source>
      <translation>{field} 预测值</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>预测图</translation>
    </message>
    <message>
      <source>Prediction interval</source>
      <translation>预测区间</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Predictions are acceptable or better for {count} of {total} properties.</source>
      <translation>{total} 个属性中有 {count} 个的预测达到可接受或更好。</translation>
    </message>
    <message>
      <source>Predictions are smoother than the soil, so they span a narrower range than the measurements.</source>
      <translation>预测值比实际土壤更平滑，因此取值范围比实测值窄。</translation>
    </message>
    <message>
      <source>Predictions were transformed back to means in the property's units.</source>
      <translation>预测值已反变换为以属性单位表示的均值。</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>准备</translation>
    </message>
    <message>
      <source>Press Run. The log then says what to choose for your first map.</source>
      <translation>点击“运行”。日志随后会说明制作第一幅图时如何选择。</translation>
    </message>
    <message>
      <source>Press Run. The report is then in the Results Viewer. For your own samples, use “Map a soil property”.</source>
      <translation>点击“运行”。报告随后可在“结果查看器”中查看。对自己的样点，请使用“土壤属性制图”。</translation>
    </message>
    <message>
      <source>Principal components</source>
      <translation>主成分</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probability of being</source>
      <translation>概率类型</translation>
    </message>
    <message>
      <source>Probability of each class</source>
      <translation>各类别的概率</translation>
    </message>
    <message>
      <source>Probability of loss</source>
      <translation>减少的概率</translation>
    </message>
    <message>
      <source>Probability of loss or gain</source>
      <translation>减少或增加的概率</translation>
    </message>
    <message>
      <source>Probability of passing a threshold</source>
      <translation>越过阈值的概率</translation>
    </message>
    <message>
      <source>Probability of the class</source>
      <translation>类别的概率</translation>
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation>生产者精度</translation>
    </message>
    <message>
      <source>Producer's accuracy: of the samples found in a class, the share predicted as it. User's accuracy: of the samples predicted as a class, the share found in it.</source>
      <translation>生产者精度：实测属于某类别的样点中被预测为该类的比例。用户精度：被预测为某类别的样点中实测属于该类的比例。</translation>
    </message>
    <message>
      <source>Profile id</source>
      <translation>剖面编号</translation>
    </message>
    <message>
      <source>Profile id in the sites</source>
      <translation>样点表中的剖面编号</translation>
    </message>
    <message>
      <source>Profile stocks</source>
      <translation>剖面储量</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>剖面</translation>
    </message>
    <message>
      <source>Profiles continued a little to reach an interval's limit: {count} ({ids}).</source>
      <translation>略作延伸以达到深度区间界限的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles left out, as in a single layer compaction looks like a loss of carbon: {count} ({ids}).</source>
      <translation>因只有一层、压实会被误认为碳损失而未使用的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles left out, as they have too little soil to reach the reference mass: {count} ({ids}).</source>
      <translation>因土壤不足以达到参考质量而未使用的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles that end above the last depth</source>
      <translation>未达到最大深度的剖面</translation>
    </message>
    <message>
      <source>Profiles that lack a value at some depth, and so a summed stock: {count} ({ids}).</source>
      <translation>因某深度缺值而没有储量总和的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles whose horizons overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>发生层重叠或重复、已在该处取平均的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles with a bulk density estimated from another depth: {count} ({ids}).</source>
      <translation>容重由其他深度估算的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles with a gap, filled from the horizons on either side: {count} ({ids}).</source>
      <translation>有间断、已用上下发生层填补的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles with an empty coarse fraction, taken as no stones: {count} ({ids}).</source>
      <translation>砾石含量为空、按无砾石处理的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles with no position in SITES, left out: {count} ({ids}).</source>
      <translation>在 SITES 中没有位置而略去的剖面：{count}（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles with rows a little apart, placed at their first row: {count} ({ids}).</source>
      <translation>各行位置略有差异的剖面已定位到其第一行：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>Profiles: each interval was sampled as a whole</source>
      <translation>剖面：每个深度区间均为整段采样</translation>
    </message>
    <message>
      <source>Properties such as clay, silt and sand, which add up to a constant at the samples, can do so in every cell.</source>
      <translation>黏粒、粉粒和砂粒等在样点处总和恒定的属性，可在每个像元中也保持该总和。</translation>
    </message>
    <message>
      <source>Properties that add up</source>
      <translation>总和恒定的属性</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Property in the earlier samples</source>
      <translation>前期样点的属性</translation>
    </message>
    <message>
      <source>Property in the later samples</source>
      <translation>后期样点的属性</translation>
    </message>
    <message>
      <source>Put quotes around values that hold the separator, such as decimal commas, or add a header.</source>
      <translation>请给含分隔符（如小数逗号）的值加引号，或补上表头。</translation>
    </message>
    <message>
      <source>Put the rasters where every worker sees the same files at the same paths, such as a shared drive.</source>
      <translation>请将栅格放在所有工作节点都能以相同路径访问相同文件的位置，如共享盘。</translation>
    </message>
    <message>
      <source>Puts a map on one page to print or send, with its uncertainty, a legend, a scale bar and its verdict.</source>
      <translation>将地图连同其不确定性、图例、比例尺和结论排在一页上，便于打印或发送。</translation>
    </message>
    <message>
      <source>Quote this area with its {level:g}% interval: {low} to {high} ha.</source>
      <translation>引用此面积时请附上其 {level:g}% 区间：{low} 至 {high} ha。</translation>
    </message>
    <message>
      <source>RBF-OK by depth</source>
      <translation>分深度 RBF-OK</translation>
    </message>
    <message>
      <source>REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does.</source>
      <translation>REML 直接使用样点，更准确。最小二乘与 gstat 一样，依据图中的各滞后距拟合。</translation>
    </message>
    <message>
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>RMSE in unseen samples: {value:.3g}</source>
      <translation>未参与建模样点的 RMSE：{value:.3g}</translation>
    </message>
    <message>
      <source>RMSE of the trend</source>
      <translation>趋势的 RMSE</translation>
    </message>
    <message>
      <source>RMSE, mean</source>
      <translation>RMSE（均值）</translation>
    </message>
    <message>
      <source>RMSE, parcel's mean</source>
      <translation>RMSE，田块均值</translation>
    </message>
    <message>
      <source>RMSE, plain kriging</source>
      <translation>RMSE（单纯克里金）</translation>
    </message>
    <message>
      <source>RPD</source>
      <translation>RPD</translation>
    </message>
    <message>
      <source>Radial basis function network</source>
      <translation>径向基函数网络</translation>
    </message>
    <message>
      <source>Radial basis function network + ordinary kriging (RBF-OK)</source>
      <translation>径向基函数网络 + 普通克里金 (RBF-OK)</translation>
    </message>
    <message>
      <source>Radial basis function network alone (RBF)</source>
      <translation>仅径向基函数网络 (RBF)</translation>
    </message>
    <message>
      <source>Raised to the minimum rate: {raised} ha. Cut to the maximum rate: {cut} ha.</source>
      <translation>提高到最小用量：{raised} ha。降低到最大用量：{cut} ha。</translation>
    </message>
    <message>
      <source>Random designs</source>
      <translation>随机方案</translation>
    </message>
    <message>
      <source>Random designs have as many points, in the same area and with the same spacing. Lower is better.</source>
      <translation>随机方案的点数、区域和间距均相同。越低越好。</translation>
    </message>
    <message>
      <source>Random folds</source>
      <translation>随机分折</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>随机森林</translation>
    </message>
    <message>
      <source>Random forest + ordinary kriging (RF-OK)</source>
      <translation>随机森林 + 普通克里金 (RF-OK)</translation>
    </message>
    <message>
      <source>Random forest alone (RF)</source>
      <translation>仅随机森林 (RF)</translation>
    </message>
    <message>
      <source>Rank the covariates</source>
      <translation>协变量重要性排序</translation>
    </message>
    <message>
      <source>Ranks the covariates by how much worse unseen samples are predicted when each is shuffled.</source>
      <translation>逐个随机置换协变量，按未参与建模样点的预测变差程度排序。</translation>
    </message>
    <message>
      <source>Rare classes, with their numbers of samples: {classes}. Each keeps its own probability, but may seldom or never be the likeliest. To map them better, sample them more, or join them to related classes.</source>
      <translation>稀有类别及其样点数：{classes}。每类都保留自己的概率，但可能很少或从不成为最可能的类别。要更好地制图，请增加采样或并入相近类别。</translation>
    </message>
    <message>
      <source>Raster</source>
      <translation>栅格</translation>
    </message>
    <message>
      <source>Raster to show</source>
      <translation>要显示的栅格</translation>
    </message>
    <message>
      <source>Raster “{name}” has cells of {value}, a code for missing data. They were read as nodata.</source>
      <translation>栅格“{name}”中有值为 {value} 的像元，这是缺失数据的代码。已将其作为无数据读取。</translation>
    </message>
    <message>
      <source>Raster “{name}” has zeros at its border, far from its other values. If they stand for missing data, set 0 as its nodata value.</source>
      <translation>栅格“{name}”的边缘有零值，与其他值相差很大。如果它们表示缺失数据，请将 0 设为其无数据值。</translation>
    </message>
    <message>
      <source>Rasters</source>
      <translation>栅格</translation>
    </message>
    <message>
      <source>Rasters of class codes, such as land use or geology.</source>
      <translation>类别代码栅格，如土地利用或地质。</translation>
    </message>
    <message>
      <source>Rasters of directions in degrees, such as aspect, so that 359° is next to 1°.</source>
      <translation>以度表示方向的栅格，如坡向，使 359° 与 1° 相邻。</translation>
    </message>
    <message>
      <source>Rasters of numbers, such as terrain, imagery or climate. Every band is used. Grids and CRSs may differ.</source>
      <translation>数值栅格，如地形、影像或气候。使用所有波段。格网和坐标参照系可以不同。</translation>
    </message>
    <message>
      <source>Rasters that the rates follow. Each polygon takes their means. Zones can do without, as they have columns.</source>
      <translation>用量所依据的栅格。每个多边形取其均值。分区自带属性列，可不提供栅格。</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>用量</translation>
    </message>
    <message>
      <source>Rate map</source>
      <translation>处方图</translation>
    </message>
    <message>
      <source>Rate map (prescription)</source>
      <translation>处方图（变量作业）</translation>
    </message>
    <message>
      <source>Rate where the map has no value</source>
      <translation>地图无值处的用量</translation>
    </message>
    <message>
      <source>Rates are per hectare, in any unit. The total of the product for each parcel is in the same unit.</source>
      <translation>用量按每公顷计，单位不限。每个地块的产品总量使用同一单位。</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>比值</translation>
    </message>
    <message>
      <source>Ratio of the measured SD to the RMSE</source>
      <translation>实测值标准差与 RMSE 之比</translation>
    </message>
    <message>
      <source>Raw track</source>
      <translation>原始轨迹</translation>
    </message>
    <message>
      <source>Reading of the map</source>
      <translation>读图方式</translation>
    </message>
    <message>
      <source>Readings kept</source>
      <translation>保留的读数个数</translation>
    </message>
    <message>
      <source>Readings removed</source>
      <translation>剔除的读数个数</translation>
    </message>
    <message>
      <source>Realisations</source>
      <translation>模拟实现</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Reclassify them to numbers under 16 million, or give that raster to the next step directly.</source>
      <translation>请将其重分类为小于 1600 万的数，或将该栅格直接提供给下一步。</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>红光</translation>
    </message>
    <message>
      <source>Red brick soil</source>
      <translation>红砖土</translation>
    </message>
    <message>
      <source>Red rings mark the gross errors that the verdict names.</source>
      <translation>红圈标出结论中提到的粗差。</translation>
    </message>
    <message>
      <source>Red was predicted too low, blue too high. Areas of one colour show a pattern that the model missed.</source>
      <translation>红色为预测偏低，蓝色为偏高。同色成片表示模型遗漏的空间格局。</translation>
    </message>
    <message>
      <source>Red: band</source>
      <translation>红光：波段</translation>
    </message>
    <message>
      <source>Reflectance is the band's value × scale + offset. Landsat Collection 2 Level-2 has 0.0000275.</source>
      <translation>反射率 = 波段值 × 比例系数 + 偏移量。Landsat Collection 2 Level-2 为 0.0000275。</translation>
    </message>
    <message>
      <source>Reflectance: offset</source>
      <translation>反射率：偏移量</translation>
    </message>
    <message>
      <source>Reflectance: scale</source>
      <translation>反射率：比例系数</translation>
    </message>
    <message>
      <source>Related properties that were measured at more places, such as a cheap test or a shallower depth. They are cokriged if that lowers the errors. Rows with a helper alone count too.</source>
      <translation>在更多位置测量的相关属性，如廉价的测试或较浅的土层。若能降低误差则用于协同克里金。只有辅助变量的行也会使用。</translation>
    </message>
    <message>
      <source>Reliability of the probabilities</source>
      <translation>概率的可靠性</translation>
    </message>
    <message>
      <source>Reliable intervals follow the dashed lines. Too few samples inside means that they are too narrow.</source>
      <translation>可靠的区间应贴合虚线。区间内样点过少说明区间过窄。</translation>
    </message>
    <message>
      <source>Reliable probabilities follow the dashed line. By chance, a dot leaves its pale bar once in twenty.</source>
      <translation>可靠的概率沿虚线分布。由于偶然，每二十个点中会有一个落在浅色条之外。</translation>
    </message>
    <message>
      <source>Relief is the range of elevation in a square with this odd number of the output's cells on a side.</source>
      <translation>起伏度是正方形窗口内高程的极差，窗口边长为此数目（奇数）的输出像元。</translation>
    </message>
    <message>
      <source>Remove its layers from the project and close it in other programs, or choose another name.</source>
      <translation>请从工程中移除其图层并在其他程序中关闭该文件，或另选名称。</translation>
    </message>
    <message>
      <source>Removed readings</source>
      <translation>剔除的读数</translation>
    </message>
    <message>
      <source>Removes steps, specks and necks, and ends the zones at the edge of the area. Otherwise they follow the cells.</source>
      <translation>去除锯齿、碎点和细颈，并使分区止于区域边界。否则分区沿像元边界。</translation>
    </message>
    <message>
      <source>Removes the faulty readings of a yield monitor, or of an EC or gamma survey, before you map them.</source>
      <translation>在制图前，剔除产量监测仪、电导率或伽马调查中的错误读数。</translation>
    </message>
    <message>
      <source>Rename one of them.</source>
      <translation>请重命名其中一列。</translation>
    </message>
    <message>
      <source>Repeatability: random seed</source>
      <translation>可重复性：随机种子</translation>
    </message>
    <message>
      <source>Replace O with W for west, or with E for east.</source>
      <translation>请将 O 改为 W（西）或 E（东）。</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Report the selection</source>
      <translation>报告筛选结果</translation>
    </message>
    <message>
      <source>Report: change to detect</source>
      <translation>报告：要检出的变化</translation>
    </message>
    <message>
      <source>Report: further trends to add covariates to</source>
      <translation>报告：用于逐个加入协变量的其他趋势</translation>
    </message>
    <message>
      <source>Report: place of the depth profile</source>
      <translation>报告：深度剖面的位置</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Residual of {field}</source>
      <translation>{field} 残差</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Residuals from a trend raster cannot be transformed.</source>
      <translation>趋势栅格的残差不能变换。</translation>
    </message>
    <message>
      <source>Restricted maximum likelihood (REML)</source>
      <translation>限制最大似然（REML）</translation>
    </message>
    <message>
      <source>Revisit: random within strata of a map</source>
      <translation>复测：按图分层随机抽样</translation>
    </message>
    <message>
      <source>Revisited profiles, which take their own earlier soil mass: {count} of {total}.</source>
      <translation>采用各自前期土壤质量的重访剖面：{count} 个，共 {total} 个。</translation>
    </message>
    <message>
      <source>Revisited sites</source>
      <translation>重访点位</translation>
    </message>
    <message>
      <source>Revisited sites: {both}. Sites of the earlier survey alone: {earlier}, and of the later: {later}.</source>
      <translation>重访点位：{both}。仅前期调查的点位：{earlier}；仅后期调查的点位：{later}。</translation>
    </message>
    <message>
      <source>Right class</source>
      <translation>类别正确</translation>
    </message>
    <message>
      <source>Right class in unseen samples: {value:.0%}</source>
      <translation>未参与建模样点的类别正确率：{value:.0%}</translation>
    </message>
    <message>
      <source>Rise</source>
      <translation>增量</translation>
    </message>
    <message>
      <source>Rise in Brier score when shuffled</source>
      <translation>置换后 Brier 评分的增量</translation>
    </message>
    <message>
      <source>Rise in RMSE when shuffled</source>
      <translation>置换后 RMSE 的增量</translation>
    </message>
    <message>
      <source>Room was found for only {found:,} of the {count:,} points, at least {spacing:g} m apart.</source>
      <translation>在间距至少 {spacing:g} m 的条件下，{count:,} 个点中只能布下 {found:,} 个。</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>均方根误差</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, set aside as gross errors: {rows}. outliers='keep' keeps them.</source>
      <translation>远超其余各行、作为粗差剔除的行：{rows}。outliers='keep' 可保留它们。</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, which shape only the map around them: {rows}.</source>
      <translation>远超其余各行、只影响其周围图面的行：{rows}。</translation>
    </message>
    <message>
      <source>Rows left out because they have no position: {count} ({places}).</source>
      <translation>因没有位置而略去的行：{count} 行（{places}）。</translation>
    </message>
    <message>
      <source>Rows of the helper {field}, set aside as gross errors: {rows}.</source>
      <translation>辅助变量 {field} 中作为粗差剔除的行：{rows}。</translation>
    </message>
    <message>
      <source>Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”.</source>
      <translation>合计行、单位行、备注行及没有位置的行已略去：{count} 行（第 {ids} 行）。其中首行为：“{text}”。</translation>
    </message>
    <message>
      <source>Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).</source>
      <translation>比表头短的行，其末尾各列已留空：{count} 行（第 {ids} 行）。</translation>
    </message>
    <message>
      <source>Rows that repeat another exactly, counted once: {count}.</source>
      <translation>与其他行完全相同、只计一次的行：{count}。</translation>
    </message>
    <message>
      <source>Rows that took the position of their profile, by column “{name}”: {count} (lines {ids}).</source>
      <translation>按列“{name}”采用所属剖面位置的行：{count}（第 {ids} 行）。</translation>
    </message>
    <message>
      <source>Rows with a missing depth or no thickness, left out: {count} (features {ids}).</source>
      <translation>缺少深度或厚度为零的行已略去：{count} 行（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Rows with no position, which took that of their profile: {count}.</source>
      <translation>没有位置而采用其剖面位置的行：{count}。</translation>
    </message>
    <message>
      <source>Rows with no profile id, left out: {count} (features {ids}).</source>
      <translation>没有剖面编号的行已略去：{count} 行（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Run again with validation before you rely on them.</source>
      <translation>使用结果之前，请启用验证重新运行。</translation>
    </message>
    <message>
      <source>Run that property on its own, or leave the limits empty.</source>
      <translation>请单独运行该属性，或将上下限留空。</translation>
    </message>
    <message>
      <source>Run the properties one at a time, or leave it empty.</source>
      <translation>请逐个属性运行，或将其留空。</translation>
    </message>
    <message>
      <source>Runs the published ELM-OK study on your samples: description, selection, map, comparison and importance.</source>
      <translation>用您的样点运行已发表的 ELM-OK 研究流程：描述统计、筛选、制图、比较和重要性分析。</translation>
    </message>
    <message>
      <source>Runs the published RBF-OK study on a column for each depth: description, filter, maps, scores, importance.</source>
      <translation>对各深度对应的列运行已发表的 RBF-OK 研究流程：描述统计、过滤、制图、精度评价和重要性分析。</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>R² against the number of covariates</source>
      <translation>R² 随协变量数的变化</translation>
    </message>
    <message>
      <source>R² in unseen samples: {value:.2f}</source>
      <translation>未参与建模样点的 R²：{value:.2f}</translation>
    </message>
    <message>
      <source>R² of the trend</source>
      <translation>趋势的 R²</translation>
    </message>
    <message>
      <source>R² with only these</source>
      <translation>仅用这些时的 R²</translation>
    </message>
    <message>
      <source>R² without</source>
      <translation>不用这些时的 R²</translation>
    </message>
    <message>
      <source>R², fit to training data</source>
      <translation>R²（训练数据拟合）</translation>
    </message>
    <message>
      <source>R², held out</source>
      <translation>R²（留出）</translation>
    </message>
    <message>
      <source>SCALE is 0.</source>
      <translation>SCALE 为 0。</translation>
    </message>
    <message>
      <source>SCHEDULER is not the address of a Dask scheduler.</source>
      <translation>SCHEDULER 不是 Dask 调度器的地址。</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>SD of the surface, before the new points</source>
      <translation>加点前平滑表面的标准差</translation>
    </message>
    <message>
      <source>SITES has no column “{field}”.</source>
      <translation>SITES 没有列“{field}”。</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>样点</translation>
    </message>
    <message>
      <source>Samples are alike up to about {range} apart.</source>
      <translation>相距约 {range} 以内的样点彼此相似。</translation>
    </message>
    <message>
      <source>Samples at one place stay together, and so do those of one group. Groups that share a place go together.</source>
      <translation>同一位置的样点不会分开，同组的样点也是如此。有共同位置的组划在一起。</translation>
    </message>
    <message>
      <source>Samples at or beyond a limit are seldom missed, so they raise the share inside.</source>
      <translation>位于或超出限值的样本很少被漏掉，因此会提高区间内的比例。</translation>
    </message>
    <message>
      <source>Samples at {count} places cannot fill {folds} folds.</source>
      <translation>{count} 个位置的样本不足以分成 {folds} 折。</translation>
    </message>
    <message>
      <source>Samples far from all the others, which the map leaves out: {count}. One is at {x:.8g}, {y:.8g}.</source>
      <translation>远离其他样点、未纳入图幅的样点：{count} 个。其中一个位于 {x:.8g}, {y:.8g}。</translation>
    </message>
    <message>
      <source>Samples far from their held-out prediction: {count}. None was removed: they may be real. Check their values, units and coordinates.</source>
      <translation>远离其留出预测值的样点：{count} 个。均未剔除：它们可能是真实值。请检查其数值、单位和坐标。</translation>
    </message>
    <message>
      <source>Samples in no parcel, which are used with a level of their own: {count} (features {ids}).</source>
      <translation>不在任何田块内的样点，以单独的水平参与计算：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>Samples marked by fold. Several folds share each mark.</source>
      <translation>样点按所在折标记。每种标记由多个折共用。</translation>
    </message>
    <message>
      <source>Samples of one colour and shape were held out together.</source>
      <translation>颜色和形状相同的样点一同留出。</translation>
    </message>
    <message>
      <source>Samples of {field}</source>
      <translation>{field} 的样点</translation>
    </message>
    <message>
      <source>Samples of {field} beyond the limits: {count} of {total}. Check that the limits are in the property's units.</source>
      <translation>{field} 的 {total} 个样点中有 {count} 个超出限值。请确认限值采用该属性的单位。</translation>
    </message>
    <message>
      <source>Samples with the same value are held out together. It overrides the method.</source>
      <translation>值相同的样点一同留出。优先于验证方法。</translation>
    </message>
    <message>
      <source>Samples: column of measurement errors</source>
      <translation>样本：测量误差列</translation>
    </message>
    <message>
      <source>Samples: distance of a revisit (m)</source>
      <translation>样本：重访距离（m）</translation>
    </message>
    <message>
      <source>Samples: gross errors</source>
      <translation>样本：粗差</translation>
    </message>
    <message>
      <source>Samples: {value}</source>
      <translation>样点：{value}</translation>
    </message>
    <message>
      <source>Sampling design</source>
      <translation>采样方案</translation>
    </message>
    <message>
      <source>Sampling points</source>
      <translation>采样点</translation>
    </message>
    <message>
      <source>Sand</source>
      <translation>砂土</translation>
    </message>
    <message>
      <source>Sand (%)</source>
      <translation>砂粒（%）</translation>
    </message>
    <message>
      <source>Sandy clay</source>
      <translation>砂质黏土</translation>
    </message>
    <message>
      <source>Sandy clay loam</source>
      <translation>砂质黏壤土</translation>
    </message>
    <message>
      <source>Sandy loam</source>
      <translation>砂质壤土</translation>
    </message>
    <message>
      <source>Save and map each model by itself.</source>
      <translation>请分别保存每个模型并分别制图。</translation>
    </message>
    <message>
      <source>Save as CSV</source>
      <translation>另存为 CSV</translation>
    </message>
    <message>
      <source>Save as SVG</source>
      <translation>另存为 SVG</translation>
    </message>
    <message>
      <source>Save it with Export &gt; Save As, and use that.</source>
      <translation>请用“导出 &gt; 另存为”保存，再使用该文件。</translation>
    </message>
    <message>
      <source>Save just the rows and columns of the samples as a new CSV file.</source>
      <translation>请只将样点所在的行和列另存为新的 CSV 文件。</translation>
    </message>
    <message>
      <source>Save the part that you need with Export &gt; Save As, and use that.</source>
      <translation>请用“导出 &gt; 另存为”保存所需部分，再使用该文件。</translation>
    </message>
    <message>
      <source>Save the table as UTF-8, or set its encoding in the layer's properties.</source>
      <translation>请将表另存为 UTF-8，或在图层属性中设置其编码。</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>已保存为 {path}。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Scale (gstat's range)</source>
      <translation>尺度参数（gstat 的 range）</translation>
    </message>
    <message>
      <source>Scatter plot of measured against predicted {field}</source>
      <translation>{field} 实测值与预测值的散点图</translation>
    </message>
    <message>
      <source>Scatter plot of residuals against predictions</source>
      <translation>残差与预测值的散点图</translation>
    </message>
    <message>
      <source>Score on the test samples</source>
      <translation>用测试样点评价</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>精度指标</translation>
    </message>
    <message>
      <source>Scores a prediction raster from any tool, and its intervals, against measured samples.</source>
      <translation>用实测样点评价任意工具生成的预测栅格及其区间。</translation>
    </message>
    <message>
      <source>Scores are of held-out samples. Coverage is the share of them inside their interval.</source>
      <translation>指标基于留出样点。覆盖率是其中落在各自区间内的比例。</translation>
    </message>
    <message>
      <source>Scores are the mean ± SD of {count} repeats.</source>
      <translation>指标为 {count} 次重复的均值 ± 标准差。</translation>
    </message>
    <message>
      <source>Scores from the samples that made the selection are too optimistic. Select on training samples and test on others, or set the selection in “Map a soil property”, which repeats it in each fold.</source>
      <translation>用参与筛选的样点算出的指标会偏乐观。请用训练样点筛选、用其他样点测试，或在“土壤属性制图”中设置筛选，它会在每一折中重新筛选。</translation>
    </message>
    <message>
      <source>Scores of each parcel's held-out samples, beside the RMSE of giving them the mean of its other samples. With few samples in a parcel, they vary much by chance.</source>
      <translation>各田块留出样点的精度指标，并列出以该田块其他样点的均值作预测时的 RMSE。田块内样点较少时，精度指标的随机波动很大。</translation>
    </message>
    <message>
      <source>Scores of the methods</source>
      <translation>各方法的精度指标</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒数</translation>
    </message>
    <message>
      <source>Seconds, or dates with times. It is needed only if the points are not in recorded order.</source>
      <translation>秒数，或带时间的日期。仅当点未按记录顺序排列时才需要。</translation>
    </message>
    <message>
      <source>See in its log that the scheduler still runs, with the same Python and Dask as here.</source>
      <translation>请查看日志，确认调度器仍在运行，且 Python 和 Dask 版本与本机相同。</translation>
    </message>
    <message>
      <source>Select covariates</source>
      <translation>筛选协变量</translation>
    </message>
    <message>
      <source>Selected covariates</source>
      <translation>筛选出的协变量</translation>
    </message>
    <message>
      <source>Selected on the map: features {ids}.</source>
      <translation>已在地图上选中：要素 {ids}。</translation>
    </message>
    <message>
      <source>Selected: {names}</source>
      <translation>已选出：{names}</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>筛选方法</translation>
    </message>
    <message>
      <source>Selection of covariates: {selection}.</source>
      <translation>协变量筛选：{selection}。</translation>
    </message>
    <message>
      <source>Selection report</source>
      <translation>筛选报告</translation>
    </message>
    <message>
      <source>Semivariance</source>
      <translation>半方差</translation>
    </message>
    <message>
      <source>Semivariance against distance in four directions</source>
      <translation>四个方向上半方差随距离的变化</translation>
    </message>
    <message>
      <source>Semivariance against distance, with the model's curve</source>
      <translation>半方差随距离的变化，附模型曲线</translation>
    </message>
    <message>
      <source>Semivariance of the residuals of {subject}</source>
      <translation>{subject} 残差的半方差</translation>
    </message>
    <message>
      <source>Semivariance of {subject}</source>
      <translation>{subject} 的半方差</translation>
    </message>
    <message>
      <source>Semivariance of {subject}, in ({unit})²</source>
      <translation>{subject} 的半方差，单位 ({unit})²</translation>
    </message>
    <message>
      <source>Separation to the east (m)</source>
      <translation>东向间距（m）</translation>
    </message>
    <message>
      <source>Separation to the north (m)</source>
      <translation>北向间距（m）</translation>
    </message>
    <message>
      <source>Set CRS to the one that they were recorded in, such as their UTM zone.</source>
      <translation>请将 CRS 设为记录坐标时所用的参照系，如相应的 UTM 分带。</translation>
    </message>
    <message>
      <source>Set ENCODING to the file's own, such as cp1252, UTF-16 or GB18030, or save it as CSV UTF-8.</source>
      <translation>请将 ENCODING 设为文件的实际编码，如 cp1252、UTF-16 或 GB18030，或另存为 CSV UTF-8。</translation>
    </message>
    <message>
      <source>Set aside as gross errors in the helper {field} of layer “{layer}”: {samples}.</source>
      <translation>图层“{layer}”的辅助变量 {field} 中作为粗差剔除：{samples}。</translation>
    </message>
    <message>
      <source>Set aside as gross errors in {field} of layer “{layer}”: {samples}. They are far from all other values, and their neighbours do not support them. Correct them, or set OUTLIERS to keep if they are real.</source>
      <translation>图层“{layer}”中 {field} 的以下样本已作为粗差剔除：{samples}。它们远离所有其他值，且得不到邻近样本的支持。请更正；若数值属实，请将 OUTLIERS 设为 keep。</translation>
    </message>
    <message>
      <source>Set gross errors aside, and name them</source>
      <translation>剔除粗差并列出</translation>
    </message>
    <message>
      <source>Set its CRS in the layer's properties.</source>
      <translation>请在图层属性中设置其坐标参照系。</translation>
    </message>
    <message>
      <source>Set the CRS of both, or of neither.</source>
      <translation>请为两者都设置坐标参照系，或都不设置。</translation>
    </message>
    <message>
      <source>Set the layer's CRS to EPSG:4326, without reprojecting. For local plot coordinates, set no CRS.</source>
      <translation>请将图层的坐标参照系设为 EPSG:4326，不要重投影。若为样地局部坐标，请不要设置坐标参照系。</translation>
    </message>
    <message>
      <source>Set the transform to automatic or none.</source>
      <translation>请将变换设为“自动”或“无”。</translation>
    </message>
    <message>
      <source>Set the transform to none.</source>
      <translation>请将变换设为“无”。</translation>
    </message>
    <message>
      <source>Set {key} to one of: {bands}.</source>
      <translation>请将 {key} 设为以下之一：{bands}。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Several bands of probabilities have the same name.</source>
      <translation>多个概率波段同名。</translation>
    </message>
    <message>
      <source>Several columns may hold the coordinates: {names}.</source>
      <translation>多个列可能是坐标：{names}。</translation>
    </message>
    <message>
      <source>Several properties have the same name.</source>
      <translation>多个属性的名称相同。</translation>
    </message>
    <message>
      <source>Several sheets may hold the samples: {names}.</source>
      <translation>多个工作表可能含有样本：{names}。</translation>
    </message>
    <message>
      <source>Several workers at {address} died on the same tile.</source>
      <translation>{address} 处的多个工作节点在处理同一分块时崩溃。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Share for testing (%)</source>
      <translation>测试比例（%）</translation>
    </message>
    <message>
      <source>Share of samples inside their interval</source>
      <translation>落在各自区间内的样点比例</translation>
    </message>
    <message>
      <source>Share of samples surplus to their stratum</source>
      <translation>所在层中多余样点的比例</translation>
    </message>
    <message>
      <source>Share of samples whose class was predicted rightly</source>
      <translation>类别预测正确的样点比例</translation>
    </message>
    <message>
      <source>Share of the samples (%)</source>
      <translation>样点比例（%）</translation>
    </message>
    <message>
      <source>Share of the variance explained</source>
      <translation>解释方差的比例</translation>
    </message>
    <message>
      <source>Share that came true (%)</source>
      <translation>实际发生的比例（%）</translation>
    </message>
    <message>
      <source>Share them among several runs.</source>
      <translation>请分多次运行。</translation>
    </message>
    <message>
      <source>Share within it (%)</source>
      <translation>累积比例（%）</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Sheet: {name}.</source>
      <translation>工作表：{name}。</translation>
    </message>
    <message>
      <source>Short structure</source>
      <translation>短程结构</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>全部显示</translation>
    </message>
    <message>
      <source>Shuffling the covariates of {field}…</source>
      <translation>正在随机置换 {field} 的协变量…</translation>
    </message>
    <message>
      <source>Significance at the {level:g}% level, cell by cell.</source>
      <translation>{level:g}% 置信水平下的逐像元显著性。</translation>
    </message>
    <message>
      <source>Significant change</source>
      <translation>显著变化</translation>
    </message>
    <message>
      <source>Significant gain</source>
      <translation>显著增加</translation>
    </message>
    <message>
      <source>Significant loss</source>
      <translation>显著减少</translation>
    </message>
    <message>
      <source>Significant loss on {loss} ha, and significant gain on {gain} ha.</source>
      <translation>{loss} ha 显著减少，{gain} ha 显著增加。</translation>
    </message>
    <message>
      <source>Silhouette</source>
      <translation>轮廓系数</translation>
    </message>
    <message>
      <source>Sill and range</source>
      <translation>基台值与变程</translation>
    </message>
    <message>
      <source>Silt</source>
      <translation>粉土</translation>
    </message>
    <message>
      <source>Silt (%)</source>
      <translation>粉粒（%）</translation>
    </message>
    <message>
      <source>Silt loam</source>
      <translation>粉壤土</translation>
    </message>
    <message>
      <source>Silty clay</source>
      <translation>粉质黏土</translation>
    </message>
    <message>
      <source>Silty clay loam</source>
      <translation>粉质黏壤土</translation>
    </message>
    <message>
      <source>Simple kriging</source>
      <translation>简单克里金</translation>
    </message>
    <message>
      <source>Simple kriging (SK)</source>
      <translation>简单克里金 (SK)</translation>
    </message>
    <message>
      <source>Simulate possible maps</source>
      <translation>模拟可能的分布图</translation>
    </message>
    <message>
      <source>Sites needed to detect a change</source>
      <translation>检出变化所需的点位数</translation>
    </message>
    <message>
      <source>Sites with no horizons, left out: {count} ({ids}).</source>
      <translation>没有发生层而略去的样点：{count}（{ids}）。</translation>
    </message>
    <message>
      <source>Sites, if the positions are in another table</source>
      <translation>样点（位置在另一张表中时）</translation>
    </message>
    <message>
      <source>Skewness</source>
      <translation>偏度</translation>
    </message>
    <message>
      <source>Skip the model, or give the raster as a covariate to “Map a soil property”.</source>
      <translation>请跳过模型输出，或将该栅格作为协变量提供给“土壤属性制图”。</translation>
    </message>
    <message>
      <source>Slope is in degrees, by Horn's method on the output's cells. It is measured on the ground in any CRS, and aspect is from true north. Flat cells have an aspect, northness and eastness of 0.</source>
      <translation>坡度以度为单位，用 Horn 法在输出像元上计算。任何坐标参照系下均按地面距离量算，坡向自真北起算。平坦像元的坡向、北向度和东向度为 0。</translation>
    </message>
    <message>
      <source>Smaller patches join a neighbour. Those that have none are kept.</source>
      <translation>更小的斑块并入相邻斑块。没有相邻斑块的则保留。</translation>
    </message>
    <message>
      <source>Smallest detectable change</source>
      <translation>最小可检测变化</translation>
    </message>
    <message>
      <source>Smooth the edges</source>
      <translation>平滑边界</translation>
    </message>
    <message>
      <source>So many random sites would find a mean change of each size in {power} of surveys, at the {level:g}% level. The numbers come from the variation among these samples.</source>
      <translation>在 {level:g}% 水平下，这么多随机点位可在 {power} 的调查中检出相应大小的平均变化。这些数字依据现有样点的变异得出。</translation>
    </message>
    <message>
      <source>Soil class</source>
      <translation>土壤类型</translation>
    </message>
    <message>
      <source>Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones.</source>
      <translation>土壤图、产量、地形或影像。各波段权重相同，第一个波段决定分区的顺序。</translation>
    </message>
    <message>
      <source>Soil mass is counted from the surface.</source>
      <translation>土壤质量从地表算起。</translation>
    </message>
    <message>
      <source>Some places lack a coordinate or a covariate.</source>
      <translation>部分位置缺少坐标或协变量。</translation>
    </message>
    <message>
      <source>Some profiles of {field}</source>
      <translation>{field} 的部分剖面</translation>
    </message>
    <message>
      <source>Some rows have no geometry, or one that is not a single point.</source>
      <translation>有些行没有几何图形，或其几何图形不是单个点。</translation>
    </message>
    <message>
      <source>Spatial blocks</source>
      <translation>空间分块</translation>
    </message>
    <message>
      <source>Spatial coverage</source>
      <translation>空间覆盖</translation>
    </message>
    <message>
      <source>Spatial coverage: spread evenly</source>
      <translation>空间覆盖：均匀布点</translation>
    </message>
    <message>
      <source>Spatial dependence</source>
      <translation>空间相关性</translation>
    </message>
    <message>
      <source>Spherical</source>
      <translation>球状模型</translation>
    </message>
    <message>
      <source>Spike</source>
      <translation>尖峰</translation>
    </message>
    <message>
      <source>Spikes and outliers</source>
      <translation>尖峰和异常值</translation>
    </message>
    <message>
      <source>Spline: smoothing (λ)</source>
      <translation>样条：平滑系数（λ）</translation>
    </message>
    <message>
      <source>Split it, or delete the columns that you do not need.</source>
      <translation>请拆分表格，或删除不需要的列。</translation>
    </message>
    <message>
      <source>Split samples for training and testing</source>
      <translation>划分训练和测试样点</translation>
    </message>
    <message>
      <source>Split the samples</source>
      <translation>划分样点</translation>
    </message>
    <message>
      <source>Square root</source>
      <translation>平方根</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids</source>
      <translation>ELM 与随机森林混合方法的堆叠集成</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids (Stack)</source>
      <translation>ELM 与随机森林混合方法的堆叠集成 (Stack)</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Standard deviation of {field}</source>
      <translation>{field} 的标准差</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>Standardised</source>
      <translation>标准化系数</translation>
    </message>
    <message>
      <source>Standardised error</source>
      <translation>标准化误差</translation>
    </message>
    <message>
      <source>Standing, or a repeated position</source>
      <translation>停车或位置重复</translation>
    </message>
    <message>
      <source>Start here. Choose the samples, the measured property and the covariates, and run. A trend on the covariates is fitted together with the variogram of what it leaves, and those residuals are kriged.</source>
      <translation>从这里开始。选择样点、实测属性和协变量，然后运行。工具会同时拟合基于协变量的趋势及其残差的变异函数，再对残差做克里金插值。</translation>
    </message>
    <message>
      <source>Start it, check the address and any TLS settings, or leave SCHEDULER empty.</source>
      <translation>请启动调度器，检查地址和 TLS 设置，或将 SCHEDULER 留空。</translation>
    </message>
    <message>
      <source>Start of a pass</source>
      <translation>测线起始段</translation>
    </message>
    <message>
      <source>Start some with: {command}</source>
      <translation>请用此命令启动：{command}</translation>
    </message>
    <message>
      <source>Stated</source>
      <translation>所给概率</translation>
    </message>
    <message>
      <source>Stated probability (%)</source>
      <translation>所给概率（%）</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计量</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Steps that cannot take limits used each censored sample's expected value.</source>
      <translation>不能处理限值的步骤使用了每个删失样本的期望值。</translation>
    </message>
    <message>
      <source>Stepwise regression</source>
      <translation>逐步回归</translation>
    </message>
    <message>
      <source>Stepwise regression and principal components feed an extreme learning machine, whose residuals are kriged. The map uses all samples. Scores come from a random 70/30 split, with everything learnt again from the 70%.</source>
      <translation>将逐步回归和主成分的结果输入极限学习机，再对其残差做克里金插值。制图使用全部样点。指标来自 70/30 随机划分，所有步骤均用其中的 70% 重新训练。</translation>
    </message>
    <message>
      <source>Stepwise regression of {field}</source>
      <translation>{field} 的逐步回归</translation>
    </message>
    <message>
      <source>Stepwise regression, then principal components</source>
      <translation>先逐步回归，再取主成分</translation>
    </message>
    <message>
      <source>Stock of each profile</source>
      <translation>各剖面的储量</translation>
    </message>
    <message>
      <source>Stop and ask if there are many</source>
      <translation>数量较多时停止并询问</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>分层</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Stratified revisit</source>
      <translation>分层复测</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>层</translation>
    </message>
    <message>
      <source>Structures</source>
      <translation>结构</translation>
    </message>
    <message>
      <source>Such as a profile or a farm. A sample with no value is in no group.</source>
      <translation>如剖面或农场。没有值的样点不属于任何组。</translation>
    </message>
    <message>
      <source>Such as a soil or geology map, in any CRS. Samples outside its polygons are left out, and cells left empty.</source>
      <translation>例如土壤图或地质图，可为任意坐标参照系。多边形之外的样点被略去，像元留空。</translation>
    </message>
    <message>
      <source>Such as an EC or yield survey, or an older soil survey, in any CRS. It need not be made into a raster.</source>
      <translation>如电导率、产量调查或早期土壤调查，坐标系不限，无需转为栅格。</translation>
    </message>
    <message>
      <source>Such as cp1252 or GB18030. If empty, it is UTF-8, UTF-16 or this computer's code page.</source>
      <translation>例如 cp1252 或 GB18030。留空则为 UTF-8、UTF-16 或本机代码页。</translation>
    </message>
    <message>
      <source>Such as g/kg: one for all the properties, or one for each with commas between. Labels only: nothing is converted.</source>
      <translation>如 g/kg：所有属性共用一个，或每个属性一个并用英文逗号分隔。仅用作标注，不做换算。</translation>
    </message>
    <message>
      <source>Such as soil types written as 1, 2 and 3. Names of classes are recognised without this.</source>
      <translation>例如写成 1、2、3 的土壤类型。类别名称无需此项即可识别。</translation>
    </message>
    <message>
      <source>Such as tcp://host:8786. Its workers compute the map, and must see the rasters at the same paths. They are sent the model, which holds the samples. Left empty, the work stays on this computer.</source>
      <translation>如 tcp://host:8786。由其工作节点计算预测图，各节点须能以相同路径访问栅格。含有样点的模型会发送给这些节点。留空则在本机计算。</translation>
    </message>
    <message>
      <source>Such as yield, EC or a gamma count.</source>
      <translation>如产量、电导率或伽马计数。</translation>
    </message>
    <message>
      <source>Suspect samples</source>
      <translation>可疑样点</translation>
    </message>
    <message>
      <source>System of classes</source>
      <translation>分类系统</translation>
    </message>
    <message>
      <source>Table of rates per hectare</source>
      <translation>每公顷用量表</translation>
    </message>
    <message>
      <source>Table of samples</source>
      <translation>样点表</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>项</translation>
    </message>
    <message>
      <source>Terminals read shapefiles. To get one, end the rate map's name in .shp.</source>
      <translation>农机终端读取 shapefile。如需该格式，处方图的文件名请以 .shp 结尾。</translation>
    </message>
    <message>
      <source>Terrain: aspect</source>
      <translation>地形：坡向</translation>
    </message>
    <message>
      <source>Terrain: band of the elevation model</source>
      <translation>地形：高程模型的波段</translation>
    </message>
    <message>
      <source>Terrain: unit of the heights</source>
      <translation>地形：高程单位</translation>
    </message>
    <message>
      <source>Terrain: window for relief (cells)</source>
      <translation>地形：起伏度窗口（像元）</translation>
    </message>
    <message>
      <source>Test on samples that were set aside first.</source>
      <translation>请用事先留出的样点检验。</translation>
    </message>
    <message>
      <source>Test points of {field}: only {count}. Scores from so few are not reliable.</source>
      <translation>{field} 的测试点只有 {count} 个。点数太少，指标意义不大。</translation>
    </message>
    <message>
      <source>Test predictions</source>
      <translation>测试点预测值</translation>
    </message>
    <message>
      <source>Test samples</source>
      <translation>测试样点</translation>
    </message>
    <message>
      <source>Test: confidence level (%)</source>
      <translation>检验：置信水平（%）</translation>
    </message>
    <message>
      <source>Test: correlation of the maps' errors</source>
      <translation>检验：两图误差的相关系数</translation>
    </message>
    <message>
      <source>Test: probability of</source>
      <translation>检验：概率类型</translation>
    </message>
    <message>
      <source>Tests several methods on the same held-out samples, and says whether the best one's advantage is more than chance.</source>
      <translation>用相同的留出样点检验多种方法，并判断最优方法的优势是否超出随机波动。</translation>
    </message>
    <message>
      <source>Text and whole numbers are classes, and other numbers are amounts. A saved model finds its own columns.</source>
      <translation>文本和整数视为类别，其他数字视为数量。已保存的模型会自行找到所需的列。</translation>
    </message>
    <message>
      <source>Text file: encoding</source>
      <translation>文本文件：编码</translation>
    </message>
    <message>
      <source>Textbook ordinary or simple kriging, for any number of samples.</source>
      <translation>标准的普通克里金或简单克里金，样点数不限。</translation>
    </message>
    <message>
      <source>Texture class</source>
      <translation>质地类别</translation>
    </message>
    <message>
      <source>Texture classes</source>
      <translation>土壤质地分类</translation>
    </message>
    <message>
      <source>That is {margin} less than with the samples' mean everywhere ({rmse}).</source>
      <translation>这比处处使用样点均值（{rmse}）低 {margin}。</translation>
    </message>
    <message>
      <source>That is {share} of the tested area. Where nothing has changed, chance alone flags up to {chance:g}% on average, in groups of cells, and more in some pairs of surveys.</source>
      <translation>这占检验面积的 {share}。即使没有变化，平均也有至多 {chance:g}% 会被偶然成片标出，某些调查对比中还会更多。</translation>
    </message>
    <message>
      <source>That makes {columns:,} columns for {count:,} profiles. The limit is {most:,} columns or {cells:,} values.</source>
      <translation>这将为 {count:,} 个剖面生成 {columns:,} 列。上限为 {most:,} 列或 {cells:,} 个值。</translation>
    </message>
    <message>
      <source>That of a new sample includes the nugget. That of the surface leaves it out, and is the right one for measuring change.</source>
      <translation>新样点的不确定性包含块金值。平滑表面的不含块金值，适用于变化分析。</translation>
    </message>
    <message>
      <source>That of the intervals of the mean change, and of the test in each cell.</source>
      <translation>用于平均变化的区间和每个像元的检验。</translation>
    </message>
    <message>
      <source>The DEM's CRS is not in metres, but its heights were taken to be. If not, set HEIGHT_UNIT.</source>
      <translation>DEM 的坐标参照系不以米为单位，但其高程已按米处理。若非如此，请设置 HEIGHT_UNIT。</translation>
    </message>
    <message>
      <source>The Dask cluster at {address} was lost, or dropped the work.</source>
      <translation>{address} 处的 Dask 集群已断开，或丢弃了任务。</translation>
    </message>
    <message>
      <source>The Dask process at {name} cannot load Hybrid Kriging ({reason}).</source>
      <translation>{name} 处的 Dask 进程无法加载 Hybrid Kriging（{reason}）。</translation>
    </message>
    <message>
      <source>The Dask process at {name} has Hybrid Kriging {found}, and this computer has {version}.</source>
      <translation>{name} 处的 Dask 进程使用 Hybrid Kriging {found}，而本机为 {version}。</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers.</source>
      <translation>{address} 处的 Dask 调度器没有工作节点。</translation>
    </message>
    <message>
      <source>The RMSE of {method} is {margin} below that of the second best, {second} ({rmse}).</source>
      <translation>{method} 的 RMSE 比第二名 {second}（{rmse}）低 {margin}。</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the covariates and the predicted level.</source>
      <translation>标准差依据协变量和预测值水平缩放，以符合这些误差的大小。</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the predicted level.</source>
      <translation>标准差依据预测值水平缩放，以符合这些误差的大小。</translation>
    </message>
    <message>
      <source>The accuracy for {field} was not tested.</source>
      <translation>未检验 {field} 的精度。</translation>
    </message>
    <message>
      <source>The accuracy was not tested on unseen samples.</source>
      <translation>未用未参与建模的样点检验精度。</translation>
    </message>
    <message>
      <source>The address of {key} ({address}) may hold a login, so it is left out. Put it for {word}.</source>
      <translation>{key} 的地址（{address}）可能含有登录信息，因此已略去。请用该地址替换 {word}。</translation>
    </message>
    <message>
      <source>The angles of “{name}” are all within 6.3° of north. If they are radians, convert them to degrees.</source>
      <translation>“{name}”的角度都在正北 6.3° 以内。若为弧度，请换算为度。</translation>
    </message>
    <message>
      <source>The area is that of the model's own map. To map other ground, give MASK or EXTENT.</source>
      <translation>范围与模型原来的地图相同。如需在其他区域制图，请给出 MASK 或 EXTENT。</translation>
    </message>
    <message>
      <source>The area to map is the box around the samples.</source>
      <translation>制图范围为样点的外接矩形。</translation>
    </message>
    <message>
      <source>The area to map is the ground between and around the samples: {share:.2g}% of their box. For another area, give a mask or an extent.</source>
      <translation>制图范围为样点之间及周围的区域，占其外接矩形的 {share:.2g}%。如需其他范围，请给出掩膜或范围。</translation>
    </message>
    <message>
      <source>The areas of zones can be added, but their bounds cannot.</source>
      <translation>各分区的面积可以相加，但其上下限不能相加。</translation>
    </message>
    <message>
      <source>The bands of probabilities do not add up to 1 or to 100 at the samples.</source>
      <translation>各概率波段在样点处之和不是 1 或 100。</translation>
    </message>
    <message>
      <source>The best of several scores is a little optimistic, because chance helped it to be the best.</source>
      <translation>多个结果中的最优值略偏乐观，因为其胜出有运气成分。</translation>
    </message>
    <message>
      <source>The categorical covariate “{name}” takes {count:,} different values at {samples:,} samples, so it seems to be continuous. Classes need codes, and at most {limit:,} of them.</source>
      <translation>类别协变量“{name}”在 {samples:,} 个样点处有 {count:,} 个不同取值，似乎是连续变量。类别须用代码表示，且至多 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The cell size is {size}.</source>
      <translation>像元大小为 {size}。</translation>
    </message>
    <message>
      <source>The cells form no sharply distinct groups, so another number may serve as well.</source>
      <translation>像元未形成界限分明的组，因此其他分区数也可能同样适用。</translation>
    </message>
    <message>
      <source>The cells have only enough different values for {count} zones.</source>
      <translation>像元的不同取值只够划分 {count} 个分区。</translation>
    </message>
    <message>
      <source>The cells then cover the whole area, up to its edge. By default a cell's centre must be inside.</source>
      <translation>这样像元将覆盖整个区域，直至其边缘。默认情况下，像元中心必须位于区域内。</translation>
    </message>
    <message>
      <source>The change comes from “Map the change between two surveys”. Where sites were revisited, it is more precise than the difference of the two maps.</source>
      <translation>变化由“绘制两次调查之间的变化图”得出。在重访了点位的地方，它比两幅地图之差更精确。</translation>
    </message>
    <message>
      <source>The change from the earlier survey to the later. A loss is negative.</source>
      <translation>从前期调查到后期调查的变化。减少为负值。</translation>
    </message>
    <message>
      <source>The class codes of {name} are too large for the output to keep apart.</source>
      <translation>{name} 的类别代码过大，输出无法区分。</translation>
    </message>
    <message>
      <source>The class of the predicted clay, silt and sand, a band for each depth.</source>
      <translation>预测的黏粒、粉粒和砂粒所属的类别，每个深度一个波段。</translation>
    </message>
    <message>
      <source>The class of the predicted {parts}.</source>
      <translation>预测的 {parts} 所属的类别。</translation>
    </message>
    <message>
      <source>The class was right for {share} of {count} samples, each predicted from the others.</source>
      <translation>在 {count} 个样点中，类别正确率为 {share}；每个样点均由其余样点预测。</translation>
    </message>
    <message>
      <source>The classes tell little more than that. The maps of clay, silt and sand may tell more.</source>
      <translation>类别图并不比这好多少。黏粒、粉粒和砂粒图可能提供更多信息。</translation>
    </message>
    <message>
      <source>The closer the samples lie to the 1:1 line, the better the predictions.</source>
      <translation>样点越靠近 1:1 线，预测越好。</translation>
    </message>
    <message>
      <source>The column hk_layers keeps the measured layers, from which “Carbon stock of each profile” works.</source>
      <translation>列 hk_layers 保存实测土层，供“各剖面的碳储量”使用。</translation>
    </message>
    <message>
      <source>The column holds codes of classes</source>
      <translation>该列是类别代码</translation>
    </message>
    <message>
      <source>The column whose values label them.</source>
      <translation>用于标注地块的列。</translation>
    </message>
    <message>
      <source>The column “{name}” has missing or infinite values (NaN or inf).</source>
      <translation>列“{name}”含有缺失值或无穷值（NaN 或 inf）。</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Close other programs, or use fewer samples, properties or threads.</source>
      <translation>计算机内存不足。请关闭其他程序，或减少样点、属性或线程数。</translation>
    </message>
    <message>
      <source>The coordinate system {crs} could not be read.</source>
      <translation>无法读取坐标系 {crs}。</translation>
    </message>
    <message>
      <source>The coordinates look like degrees, but the layer's CRS is a projected one. {extent}.</source>
      <translation>坐标看起来是经纬度，但图层的坐标参照系是投影坐标系。{extent}。</translation>
    </message>
    <message>
      <source>The coordinates seem to be degrees, but they have no CRS.</source>
      <translation>坐标似乎以度为单位，但没有坐标参照系。</translation>
    </message>
    <message>
      <source>The coordinates start near 0, 0 and do not fit {crs}, so that CRS was not used.</source>
      <translation>坐标从 0, 0 附近开始，与 {crs} 不符，因此未使用该坐标参照系。</translation>
    </message>
    <message>
      <source>The correlation filter drops one of each pair with |r| of 0.6 or more. Stepwise regression enters covariates at p &lt; 0.05 and removes them at p &gt; 0.10. Principal components hold at least 80% of the variance and are rotated by varimax.</source>
      <translation>相关性过滤在 |r| 达到 0.6 的每对协变量中去掉一个。逐步回归在 p &lt; 0.05 时引入协变量，在 p &gt; 0.10 时剔除。主成分至少包含 80% 的方差，并经最大方差法旋转。</translation>
    </message>
    <message>
      <source>The counts of cells tell where to look, not how much there is. A prediction is an average, so the map has fewer high and low values than the soil. A count also takes each cell whole or not at all: 100 ha with a probability of 30% hold about 30 ha past the threshold, although no cell there is likely to be past it.</source>
      <translation>像元计数说明该看哪里，而不说明有多少。预测值是平均值，因此图上的高值和低值比实际土壤少。计数还会把每个像元全部计入或全不计入：概率为 30% 的 100 ha 中约有 30 ha 越过阈值，尽管其中每个像元越过阈值的可能性都不大。</translation>
    </message>
    <message>
      <source>The covariate that correlates most with {field} is {name} (r = {r}).</source>
      <translation>与 {field} 相关性最强的协变量是 {name}（r = {r}）。</translation>
    </message>
    <message>
      <source>The covariate “{name}” is missing.</source>
      <translation>缺少协变量“{name}”。</translation>
    </message>
    <message>
      <source>The covariates have {count:,} bands. The limit is {limit:,}.</source>
      <translation>协变量共有 {count:,} 个波段，上限为 {limit:,}。</translation>
    </message>
    <message>
      <source>The datum shift grid between {first} and {second} could not be downloaded, so the best transformation on this computer was used.</source>
      <translation>无法下载 {first} 与 {second} 之间的基准面转换格网，因此使用了本机上最佳的转换。</translation>
    </message>
    <message>
      <source>The default suits most surveys. Forests and the stack need scikit-learn.</source>
      <translation>默认方法适合大多数调查。森林和堆叠需要 scikit-learn。</translation>
    </message>
    <message>
      <source>The default suits most surveys. Without covariates, a hybrid is ordinary kriging.</source>
      <translation>默认方法适合大多数调查。没有协变量时，混合方法即普通克里金。</translation>
    </message>
    <message>
      <source>The delay is {delay} readings, so each value was moved about {metres} m along the track.</source>
      <translation>延迟为 {delay} 个读数，因此每个值沿轨迹移动了约 {metres} m。</translation>
    </message>
    <message>
      <source>The difference was not tested.</source>
      <translation>未检验差值。</translation>
    </message>
    <message>
      <source>The difference. Brown is loss, and green is gain.</source>
      <translation>差值。棕色为减少，绿色为增加。</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped.</source>
      <translation>对重访点位的差值进行了制图。</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped. The other sites gave a second estimate, from a map of each survey. The two were weighted by their precision.</source>
      <translation>对重访点位的差值进行了制图。其余点位通过两次调查各自的地图给出第二个估计。两者按精度加权。</translation>
    </message>
    <message>
      <source>The direction and the ratio of the ranges were given, not fitted.</source>
      <translation>方向和变程比为给定，而非拟合。</translation>
    </message>
    <message>
      <source>The direction was given. The ratio of the ranges is fitted only by REML, with the range.</source>
      <translation>方向为给定。变程比仅由 REML 与变程一同拟合。</translation>
    </message>
    <message>
      <source>The distance at which correlation has fallen to 5%, or to 0 for the spherical model. Fitted if empty.</source>
      <translation>相关性降至 5%（球状模型为 0）时的距离。留空则自动拟合。</translation>
    </message>
    <message>
      <source>The distance is the root mean square over the area.</source>
      <translation>该距离为整个区域的均方根值。</translation>
    </message>
    <message>
      <source>The dots are those of the first repeat.</source>
      <translation>图中的点来自第一次重复。</translation>
    </message>
    <message>
      <source>The earlier map of {field} is in {before} and the later in {after}. Nothing was converted.</source>
      <translation>{field} 前期图的单位为 {before}，后期图为 {after}。未做换算。</translation>
    </message>
    <message>
      <source>The earlier samples average {before:.3g} and the later ones {after:.3g}. Check their units.</source>
      <translation>前期样点的平均值为 {before:.3g}，后期为 {after:.3g}。请检查其单位。</translation>
    </message>
    <message>
      <source>The error is {margin} larger than with a textbook variogram and no transform ({rmse}).</source>
      <translation>误差比使用标准变异函数且不做变换时（{rmse}）大 {margin}。</translation>
    </message>
    <message>
      <source>The error is {margin} smaller than with a textbook variogram and no transform ({rmse}).</source>
      <translation>误差比使用标准变异函数且不做变换时（{rmse}）小 {margin}。</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. Each class's share everywhere does as well or better ({plain}): do not rely on the pattern.</source>
      <translation>概率的误差（Brier 评分）为 {brier}。处处采用各类别比例效果相同或更好（{plain}）：请勿依赖该格局。</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. That is {margin} less than with each class's share everywhere ({plain}).</source>
      <translation>概率的误差（Brier 评分）为 {brier}，比处处采用各类别比例（{plain}）低 {margin}。</translation>
    </message>
    <message>
      <source>The errors of neighbouring cells are correlated, so zonal statistics of an SD map cannot say how uncertain a mean is. This tool includes that correlation, the error of the trend and the transform. For ordinary kriging without a transform it is block kriging.</source>
      <translation>相邻像元的误差相关，因此对标准差图做分区统计不能说明均值的可靠程度。本工具考虑了这种相关性、趋势的误差和数据变换。对不做变换的普通克里金，这就是块克里金。</translation>
    </message>
    <message>
      <source>The errors of {field} are read from column “{column}”.</source>
      <translation>{field} 的误差从“{column}”列读取。</translation>
    </message>
    <message>
      <source>The extent</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>The file of this map states no test of its accuracy.</source>
      <translation>该图的文件中没有精度检验的记录。</translation>
    </message>
    <message>
      <source>The fitted model of each property, for “Krige” or “Map a soil property”.</source>
      <translation>每个属性的拟合模型，供“克里金插值”或“土壤属性制图”使用。</translation>
    </message>
    <message>
      <source>The fitted model, to apply later. It holds the places and values of the samples and of any helpers.</source>
      <translation>拟合的模型，供以后使用。其中含有样点及辅助变量的位置和数值。</translation>
    </message>
    <message>
      <source>The fitted trend takes up as much as {share} of the residuals' variation, so their lags are expected on the dotted line, below the curve.</source>
      <translation>拟合的趋势最多吸收残差变异的 {share}，因此各滞后距的值预计落在曲线下方的点线上。</translation>
    </message>
    <message>
      <source>The fold column {field} has the same value for all samples.</source>
      <translation>所有样点的分折列 {field} 取值相同。</translation>
    </message>
    <message>
      <source>The fold column {field} is empty for {count} of the samples (features {ids}).</source>
      <translation>有 {count} 个样点的分折列 {field} 为空（要素 {ids}）。</translation>
    </message>
    <message>
      <source>The forest also saw the coordinates, along oblique directions.</source>
      <translation>随机森林还使用了沿多个斜向的坐标。</translation>
    </message>
    <message>
      <source>The formula cannot be worked out ({reason}).</source>
      <translation>无法计算该公式（{reason}）。</translation>
    </message>
    <message>
      <source>The formula uses “{name}”, which is no band or column.</source>
      <translation>公式使用了“{name}”，但它既不是波段也不是列。</translation>
    </message>
    <message>
      <source>The further trends were not fitted: only the report shows them.</source>
      <translation>未拟合其他趋势：它们只在报告中显示。</translation>
    </message>
    <message>
      <source>The given sills are used on the scale of {stated}. Without them, the fit would choose {automatic}. If they are on another scale, choose its transform.</source>
      <translation>给定的基台值按 {stated} 的尺度使用。若不给定，拟合会选择 {automatic}。如果它们属于其他尺度，请选择相应的变换。</translation>
    </message>
    <message>
      <source>The given sills suit {automatic}, and not {stated}. They are used on the scale of {automatic}.</source>
      <translation>给定的基台值适合 {automatic}，而不是 {stated}。将按 {automatic} 的尺度使用。</translation>
    </message>
    <message>
      <source>The grid</source>
      <translation>格网</translation>
    </message>
    <message>
      <source>The grid has {count:,} cells. The limit for zones is {limit:,}.</source>
      <translation>格网有 {count:,} 个像元。分区的上限为 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The header is on line {line}. X is “{x}” and Y is “{y}”.</source>
      <translation>表头在第 {line} 行。X 为“{x}”，Y 为“{y}”。</translation>
    </message>
    <message>
      <source>The helper layer “{layer}” is given without a column.</source>
      <translation>辅助图层“{layer}”未指定列。</translation>
    </message>
    <message>
      <source>The helper {field} is kriged without covariates, as {count} of its points are off the rasters.</source>
      <translation>辅助变量 {field} 有 {count} 个点位于栅格之外，因此插值时不使用协变量。</translation>
    </message>
    <message>
      <source>The helper {field}, points off the rasters or on nodata, left out: {count} (features {ids}).</source>
      <translation>辅助变量 {field} 中位于栅格外或无数据处而未使用的点：{count} 个（要素 {ids}）。</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {at_sites} where it was measured itself, and not elsewhere.</source>
      <translation>使用了辅助变量 {name}（{places:,} 个位置）。在其实测处 {field} 的 RMSE 降低了 {at_sites}，其他位置未降低。</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}, and by {at_sites} where it was measured itself.</source>
      <translation>使用了辅助变量 {name}（{places:,} 个位置）。{field} 的 RMSE 降低了 {gain}，在其实测处降低了 {at_sites}。</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}.</source>
      <translation>使用了辅助变量 {name}（{places:,} 个位置）。{field} 的 RMSE 降低了 {gain}。</translation>
    </message>
    <message>
      <source>The helper {name} has no values near the samples of {field}.</source>
      <translation>辅助变量 {name} 在 {field} 的样点附近没有值。</translation>
    </message>
    <message>
      <source>The helper {name} holds the samples of {field} themselves.</source>
      <translation>辅助变量 {name} 含有 {field} 的样点本身。</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it did not lower the errors of {field}.</source>
      <translation>未使用辅助变量 {name}：它没有降低 {field} 的误差。</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it does not vary among the samples of {field}.</source>
      <translation>未使用辅助变量 {name}：它在 {field} 的样点间没有变化。</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it has {places:,} places, and needs at least {fewest}.</source>
      <translation>未使用辅助变量 {name}：它有 {places:,} 个位置，至少需要 {fewest} 个。</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it lowered the RMSE of {field} by {gain}, which could be chance.</source>
      <translation>未使用辅助变量 {name}：{field} 的 RMSE 降低了 {gain}，可能只是偶然。</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it tells of {field} only where it was measured itself. It would need more places of its own.</source>
      <translation>未使用辅助变量 {name}：它只在其实测处能反映 {field}，还需要更多自己的测点。</translation>
    </message>
    <message>
      <source>The helper “{field}” has no values near the map.</source>
      <translation>辅助变量“{field}”在制图范围附近没有值。</translation>
    </message>
    <message>
      <source>The hypercube needs covariates, infill a model, and revisit a map. Coverage needs only an area.</source>
      <translation>超立方需要协变量，加密需要模型，复测需要一幅图。空间覆盖只需要区域。</translation>
    </message>
    <message>
      <source>The hypercube needs covariates.</source>
      <translation>超立方需要协变量。</translation>
    </message>
    <message>
      <source>The interval comes from simulated maps that agree with the samples, and is widened by the errors made in predicting each sample from the others. Of {count} samples, {passed} are past the threshold, and those predictions expected {expected}.</source>
      <translation>区间来自与样点一致的模拟图，并根据用其余样点预测每个样点时的误差加宽。在 {count} 个样点中，有 {passed} 个越过阈值，而这些预测的期望数为 {expected}。</translation>
    </message>
    <message>
      <source>The interval holds 0, but any other change within it is possible too.</source>
      <translation>区间包含 0，但区间内的任何其他变化也都有可能。</translation>
    </message>
    <message>
      <source>The intervals are at {level:g}%, as their raster records.</source>
      <translation>按栅格的记录，区间的置信水平为 {level:g}%。</translation>
    </message>
    <message>
      <source>The intervals cover the error of mapping, but not a bias of the laboratory or of an assumed bulk density.</source>
      <translation>区间包含制图误差，但不含实验室或假定容重带来的偏差。</translation>
    </message>
    <message>
      <source>The joint fit is the more accurate. Two steps follow the published recipes: the trend, then its residuals.</source>
      <translation>联合拟合更准确。两步法遵循文献的做法：先拟合趋势，再处理其残差。</translation>
    </message>
    <message>
      <source>The kept readings, moved for the delay and levelled. The new columns are raw_value and pass.</source>
      <translation>保留的读数，已按延迟移位并调平。新增列为 raw_value 和 pass。</translation>
    </message>
    <message>
      <source>The kriged residuals came from versions of the trend that had not seen the sample.</source>
      <translation>用于克里金插值的残差来自未使用相应样点拟合的趋势。</translation>
    </message>
    <message>
      <source>The lags differ from the model by more than chance. Look for a few extreme samples, a trend across the area, or a part that varies more than the rest.</source>
      <translation>各滞后距与模型的差异超出随机范围。请检查是否有少数极端样点、贯穿全区的趋势，或某一部分的变异大于其余部分。</translation>
    </message>
    <message>
      <source>The lags differ from the model by no more than chance. They share their samples, so they stray together, and a curve that follows them more closely need not predict better.</source>
      <translation>各滞后距与模型的差异未超出随机范围。它们共用样点，所以会一起偏离；更贴近它们的曲线未必预测得更好。</translation>
    </message>
    <message>
      <source>The lags differ from this curve by more than chance.</source>
      <translation>各滞后距与此曲线的差异超出随机范围。</translation>
    </message>
    <message>
      <source>The later map minus the earlier, a band for each property.</source>
      <translation>后期图减前期图，每个属性一个波段。</translation>
    </message>
    <message>
      <source>The later survey may revisit all the sites, some or none. Revisited sites are recognised by their positions. Their differences are mapped, which finds far smaller changes than two separate maps do.</source>
      <translation>后期调查可以重访全部或部分点位，也可以完全不重访。重访点位按位置识别。对其差值制图，能检出的变化远小于分别绘制两幅地图所能检出的变化。</translation>
    </message>
    <message>
      <source>The layer has no column “{field}”.</source>
      <translation>图层中没有列“{field}”。</translation>
    </message>
    <message>
      <source>The layers overlap so much that they cut each other into more than {limit:,} pieces.</source>
      <translation>土层重叠过多，相互切分成了 {limit:,} 段以上。</translation>
    </message>
    <message>
      <source>The likeliest class. North is up. The legend has the classes that are the likeliest somewhere.</source>
      <translation>最可能的类别。上方为北。图例列出在某处为最可能的类别。</translation>
    </message>
    <message>
      <source>The limits of the intervals, from the top down. Always in cm.</source>
      <translation>各深度区间的界限，自上而下。单位始终为 cm。</translation>
    </message>
    <message>
      <source>The limits serve all the properties, but {count} samples of {field} are beyond them.</source>
      <translation>上下限适用于所有属性，但 {field} 有 {count} 个样本超出范围。</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for a prediction.</source>
      <translation>界限 {low:g} 和 {high:g} 没有给预测值留下余地。</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}.</source>
      <translation>限值 {low:g} 和 {high:g} 容不下 {field} 的取值，其范围为 {least:g} 至 {most:g}。</translation>
    </message>
    <message>
      <source>The lower bound of {field} is above the upper at {count} of the samples (features {ids}).</source>
      <translation>{field} 的下限在 {count} 个样点处高于上限（要素 {ids}）。</translation>
    </message>
    <message>
      <source>The manual, in English</source>
      <translation>手册（英文）</translation>
    </message>
    <message>
      <source>The map gives {accuracy} of them their own class. Expect worse at other places.</source>
      <translation>地图对其中 {accuracy} 给出了正确类别。在其他位置预计会更差。</translation>
    </message>
    <message>
      <source>The map has no CRS, so its hectares take its units for metres.</source>
      <translation>该图没有坐标参照系，因此计算公顷数时将其单位视为米。</translation>
    </message>
    <message>
      <source>The map is grey because its pattern cannot be relied on.</source>
      <translation>因空间格局不可靠，该图以灰色显示。</translation>
    </message>
    <message>
      <source>The map is made from the training samples alone and scored on the others. It is the map that “Map a soil property” gives from those samples with two-step fitting, unless a lower limit comes into play.</source>
      <translation>仅用训练样点制图，并用其余样点评价。除非下限起作用，否则结果与“土壤属性制图”用这些样点按两步法得到的图相同。</translation>
    </message>
    <message>
      <source>The map is of {name}, not of {field}.</source>
      <translation>该图是 {name} 的，而不是 {field} 的。</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, better than the commonest class.</source>
      <translation>{field} 的地图在 {accuracy} 的未见样点上正确，优于最常见类别。</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, not clearly better than the commonest class.</source>
      <translation>{field} 的地图在 {accuracy} 的未见样点上正确，并不明显优于最常见类别。</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples.</source>
      <translation>{field} 图在 {accuracy} 的未参与建模样点上正确。</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples. Only its probabilities are clearly better than the commonest class.</source>
      <translation>{field} 的地图在 {accuracy} 的未见样点上正确。只有其概率明显优于最常见类别。</translation>
    </message>
    <message>
      <source>The map of {name} is little or no better than one mean for each parcel (R² {r2} inside them).</source>
      <translation>{name} 的地图与每个地块取一个均值相比几乎没有改进（地块内 R² {r2}）。</translation>
    </message>
    <message>
      <source>The map of {name} predicts no better than the mean (R² {r2}).</source>
      <translation>{name} 的地图并不比均值预测得更好（R² {r2}）。</translation>
    </message>
    <message>
      <source>The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.</source>
      <translation>该图再现了其 {r2} 的变异，RMSE 为 {rmse}。其他位置的效果预计更差。</translation>
    </message>
    <message>
      <source>The map was made from another set of samples. The scores are valid only if these were not part of it.</source>
      <translation>该图由另一组样点生成。只有当这些样点不属于那一组时，评分才有效。</translation>
    </message>
    <message>
      <source>The map would be empty: no cell has usable values of all the inputs.</source>
      <translation>图将为空：没有像元在所有输入中都有可用值。</translation>
    </message>
    <message>
      <source>The map would be empty: no cell's centre lies within the mask.</source>
      <translation>图将为空：没有像元的中心位于掩膜内。</translation>
    </message>
    <message>
      <source>The map would be empty: there are no values of {names} in the area to map.</source>
      <translation>图将为空：制图区域内没有 {names} 的值。</translation>
    </message>
    <message>
      <source>The map would have {cells:,.0f} cells ({columns:,.0f} by {rows:,.0f}). The limit is {limit:,} cells, and {side:,} on a side.</source>
      <translation>图将有 {cells:,.0f} 个像元（{columns:,.0f} × {rows:,.0f}）。上限为 {limit:,} 个像元，每边 {side:,} 个。</translation>
    </message>
    <message>
      <source>The map's mean is {map_mean:.4g}. The samples' declustered mean is {declustered:.4g}, and their plain mean is {plain:.4g}. If the places were chosen for their values, the first two remove only part of that bias, and intervals do not include the rest. Add samples in the gaps.</source>
      <translation>地图的均值为 {map_mean:.4g}。样本的去丛聚均值为 {declustered:.4g}，简单均值为 {plain:.4g}。如果采样位置是按数值高低选定的，前两者只能消除部分偏差，区间也不包含其余偏差。请在空白处补充样本。</translation>
    </message>
    <message>
      <source>The map's report gives the accuracy of each class.</source>
      <translation>各类别的精度见该图的报告。</translation>
    </message>
    <message>
      <source>The map's uncertainty was not found. To show it, choose it in the dialog.</source>
      <translation>未找到该图的不确定性。如需显示，请在对话框中选择。</translation>
    </message>
    <message>
      <source>The maps of {parts} will not add up to {total:g}, because narrower limits were given.</source>
      <translation>由于给定了更窄的限值，{parts} 各图之和不会等于 {total:g}。</translation>
    </message>
    <message>
      <source>The mask</source>
      <translation>掩膜</translation>
    </message>
    <message>
      <source>The mask has no polygons.</source>
      <translation>掩膜没有多边形。</translation>
    </message>
    <message>
      <source>The mask layer “{layer}” has no polygons.</source>
      <translation>掩膜图层“{layer}”没有多边形。</translation>
    </message>
    <message>
      <source>The mean change is {mean}, with a {level:g}% interval from {low} to {high}.</source>
      <translation>平均变化为 {mean}，{level:g}% 区间为 {low} 至 {high}。</translation>
    </message>
    <message>
      <source>The mean of {field} shows no clear change.</source>
      <translation>{field} 的平均值无明显变化。</translation>
    </message>
    <message>
      <source>The mean stock is {equivalent:.1f} t C/ha on the reference soil mass, and {fixed:.1f} at fixed depth.</source>
      <translation>按参考土壤质量的平均储量为 {equivalent:.1f} t C/ha，按固定深度为 {fixed:.1f}。</translation>
    </message>
    <message>
      <source>The mean trend as one covariate changes and the others stay as sampled, for the most important covariates, on one scale. Ticks mark the samples' deciles. Bars are the commonest classes, drawn from their mean.</source>
      <translation>一个协变量变化、其余保持样点原值时的平均趋势；针对最重要的协变量，使用同一刻度。短线标出样点的十分位数。条形为最常见的类别，自其均值起绘。</translation>
    </message>
    <message>
      <source>The measured property.</source>
      <translation>实测的属性。</translation>
    </message>
    <message>
      <source>The median stock is {stock:.1f} t C/ha (profiles: {count}).</source>
      <translation>储量中位数为 {stock:.1f} t C/ha（剖面数：{count}）。</translation>
    </message>
    <message>
      <source>The method is better than plain ordinary kriging ({rmse}): its error is {margin} smaller.</source>
      <translation>该方法优于单纯普通克里金（{rmse}）：误差小 {margin}。</translation>
    </message>
    <message>
      <source>The method is not better than plain ordinary kriging ({rmse}): its error is {margin} larger.</source>
      <translation>该方法不优于单纯普通克里金（{rmse}）：误差大 {margin}。</translation>
    </message>
    <message>
      <source>The method {code} is a trend alone, and there are no covariates.</source>
      <translation>方法 {code} 只有趋势，但没有协变量。</translation>
    </message>
    <message>
      <source>The mineral fine earth of each interval, such as 4000 for 30 cm. Give the same for every survey.</source>
      <translation>各深度区间的矿质细土质量，如 30 cm 约为 4000。每次调查请使用相同的值。</translation>
    </message>
    <message>
      <source>The minimum rate is above the maximum rate.</source>
      <translation>最小用量大于最大用量。</translation>
    </message>
    <message>
      <source>The mismatch is the mean gap between the map's quantiles at the points and at all candidates.</source>
      <translation>偏离度是图在所选点与全部候选点处各分位数之差的平均值。</translation>
    </message>
    <message>
      <source>The model file {name} cannot be read ({reason}).</source>
      <translation>无法读取模型文件 {name}（{reason}）。</translation>
    </message>
    <message>
      <source>The model file {name} holds “{entry}”, which comes from a newer release of the plugin.</source>
      <translation>模型文件 {name} 含有“{entry}”，来自更新版本的插件。</translation>
    </message>
    <message>
      <source>The model file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>模型文件 {name} 的格式为 {version}，来自更新版本的插件。</translation>
    </message>
    <message>
      <source>The model file {name} unpacks to more than the limit of {limit} GB.</source>
      <translation>模型文件 {name} 解压后超过 {limit} GB 的上限。</translation>
    </message>
    <message>
      <source>The model has no property “{field}”.</source>
      <translation>模型中没有属性“{field}”。</translation>
    </message>
    <message>
      <source>The model has several properties, and FIELD is empty.</source>
      <translation>模型有多个属性，而 FIELD 为空。</translation>
    </message>
    <message>
      <source>The model is in {old} and the map in {new}, so they cannot be laid over each other.</source>
      <translation>模型使用 {old}，而图使用 {new}，两者无法叠加。</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is a column of a polygon layer.</source>
      <translation>模型需要协变量“{name}”，它是多边形图层的一列。</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is missing. The rasters given are: {names}.</source>
      <translation>缺少模型所需的协变量“{name}”。已提供的栅格：{names}。</translation>
    </message>
    <message>
      <source>The model needs the raster of “{name}”, which is no longer at {path}.</source>
      <translation>模型需要“{name}”的栅格，但它已不在 {path}。</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS, and the rasters do not show where its samples lie.</source>
      <translation>{field} 的模型没有坐标参照系，且无法从栅格判断其样点的位置。</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS. Its samples lie on “{name}”, so their coordinates are taken as {crs}.</source>
      <translation>{field} 的模型没有坐标参照系。其样点位于“{name}”上，因此坐标按 {crs} 处理。</translation>
    </message>
    <message>
      <source>The model of {field} has no uncertainty that more samples would lower.</source>
      <translation>{field} 的模型没有可通过增加样点降低的不确定性。</translation>
    </message>
    <message>
      <source>The model of {field} predicts classes, and this needs a model of amounts.</source>
      <translation>{field} 的模型预测的是类别，而此处需要数量模型。</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the classes' shares, so the ranking means little.</source>
      <translation>模型对 {field} 的预测并不优于各类别的比例，因此排序意义不大。</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the samples' mean, so the ranking means little.</source>
      <translation>模型对 {field} 的预测不优于样点均值，因此排序意义不大。</translation>
    </message>
    <message>
      <source>The model treats all directions alike.</source>
      <translation>模型按各向同性处理。</translation>
    </message>
    <message>
      <source>The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that.</source>
      <translation>模型拟合时的像元大小为 {old:g}，而当前为 {new:g}。坡度等变量与像元大小有关。</translation>
    </message>
    <message>
      <source>The model was tested on {count} independent samples from the layer {layer}.</source>
      <translation>用图层 {layer} 的 {count} 个独立样点检验了模型。</translation>
    </message>
    <message>
      <source>The model's covariate “{name}” matches several rasters. The rasters given are: {names}.</source>
      <translation>模型的协变量“{name}”匹配多个栅格。已提供的栅格：{names}。</translation>
    </message>
    <message>
      <source>The models measure their samples' positions in different ways.</source>
      <translation>这些模型度量样点位置的方式不同。</translation>
    </message>
    <message>
      <source>The names {fields} state other depths than DEPTHS.</source>
      <translation>名称 {fields} 所示的深度与 DEPTHS 不同。</translation>
    </message>
    <message>
      <source>The network's inputs, hidden nodes and outputs were {shape}.</source>
      <translation>网络的输入、隐含层节点和输出数为 {shape}。</translation>
    </message>
    <message>
      <source>The nugget and the partial sill are both 0.</source>
      <translation>块金值和偏基台值都为 0。</translation>
    </message>
    <message>
      <source>The nugget was given.</source>
      <translation>块金值为给定值。</translation>
    </message>
    <message>
      <source>The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.</source>
      <translation>{key} 中有 {count} 个值，而 DEPTHS 有 {intervals} 个深度区间。</translation>
    </message>
    <message>
      <source>The other profiles are corrected for the typical compaction between the two surveys.</source>
      <translation>其余剖面按两次调查之间的典型压实程度校正。</translation>
    </message>
    <message>
      <source>The other readings as they were logged, with the new column reason.</source>
      <translation>其余读数，保持记录原样，并新增 reason 列。</translation>
    </message>
    <message>
      <source>The output {path} is a folder, or is read-only.</source>
      <translation>输出 {path} 是文件夹，或为只读。</translation>
    </message>
    <message>
      <source>The output {path} is also an input.</source>
      <translation>输出 {path} 同时也是输入。</translation>
    </message>
    <message>
      <source>The output {path} would write {file}, which is a part of {owner}.</source>
      <translation>输出 {path} 会写入 {file}，而该文件是 {owner} 的一部分。</translation>
    </message>
    <message>
      <source>The parcels share the trend and the variogram, and each has its own level.</source>
      <translation>各田块共用趋势和变异函数，并有各自的水平。</translation>
    </message>
    <message>
      <source>The part of the prediction that the covariates give.</source>
      <translation>预测值中由协变量给出的部分。</translation>
    </message>
    <message>
      <source>The part that the helpers explain counts as trend here.</source>
      <translation>辅助变量所解释的部分在此计为趋势。</translation>
    </message>
    <message>
      <source>The partial sill was given.</source>
      <translation>偏基台值为给定值。</translation>
    </message>
    <message>
      <source>The passes show no clear offsets, so no value was changed.</source>
      <translation>测线间没有明显偏差，因此未改动任何值。</translation>
    </message>
    <message>
      <source>The passes were levelled, typically by {offset}. For a strip trial, turn “Level the passes” off.</source>
      <translation>测线已调平，典型幅度为 {offset}。若为条带试验，请关闭“调平测线”。</translation>
    </message>
    <message>
      <source>The perceptron (MLP) needs scikit-learn, so it is compared only if you add it.</source>
      <translation>多层感知机（MLP）需要 scikit-learn，因此只在您添加它时才参与比较。</translation>
    </message>
    <message>
      <source>The places to predict at, in any CRS.</source>
      <translation>要预测的位置，坐标参照系不限。</translation>
    </message>
    <message>
      <source>The point {x:g}, {y:g} has no place on the Earth in this CRS.</source>
      <translation>在此坐标参照系中，点 {x:g}, {y:g} 不在地球上。</translation>
    </message>
    <message>
      <source>The points as they were logged, in any CRS.</source>
      <translation>按记录原样的点，可为任意坐标参照系。</translation>
    </message>
    <message>
      <source>The points do not lie on {name}. The extents are {extents}.</source>
      <translation>这些点不在 {name} 上。各范围为 {extents}。</translation>
    </message>
    <message>
      <source>The points fit, but so tightly that no random design did.</source>
      <translation>这些点能够布下，但过于紧密，没有随机方案能做到。</translation>
    </message>
    <message>
      <source>The points have no CRS, which suits distances within a plot. If they are degrees or map coordinates, set CRS, so that they line up with other layers.</source>
      <translation>这些点没有坐标参照系，这适用于样地内的距离。如果它们是经纬度或地图坐标，请设置 CRS，以便与其他图层对齐。</translation>
    </message>
    <message>
      <source>The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.</source>
      <translation>这些点似乎是经纬度。请将其图层的坐标参照系设为 EPSG:4326。</translation>
    </message>
    <message>
      <source>The predicted mean in the property's own units, a band for each property.</source>
      <translation>预测均值，采用属性自身的单位，每个属性一个波段。</translation>
    </message>
    <message>
      <source>The predicted profile at the ring ({x}, {y}), with {level:g}% intervals.</source>
      <translation>圆环处（{x}, {y}）的预测剖面及 {level:g}% 区间。</translation>
    </message>
    <message>
      <source>The prediction minus the trend.</source>
      <translation>预测值减趋势。</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. It is grey because its pattern cannot be relied on.</source>
      <translation>预测结果，圆点为样点。因其空间格局不可靠，故以灰色显示。</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; colours span the middle 98% of the cells.</source>
      <translation>预测结果，圆点为样点。上方为北；色标涵盖中间 98% 的像元。</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; the colours are those of all the depths.</source>
      <translation>预测结果，圆点为样点。上方为北；所有深度使用相同颜色。</translation>
    </message>
    <message>
      <source>The prediction, with the borders of the parcels.</source>
      <translation>预测结果及田块边界。</translation>
    </message>
    <message>
      <source>The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples.</source>
      <translation>{field} 的预测可接受：可解释未参与建模样点 {r2} 的变异。</translation>
    </message>
    <message>
      <source>The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.</source>
      <translation>{field} 的预测准确：可解释未参与建模样点 {r2} 的变异。</translation>
    </message>
    <message>
      <source>The predictions of {field} are no better than the samples' mean.</source>
      <translation>{field} 的预测不优于样点均值。</translation>
    </message>
    <message>
      <source>The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.</source>
      <translation>{field} 的预测较弱：只能解释未参与建模样点 {r2} 的变异。</translation>
    </message>
    <message>
      <source>The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples.</source>
      <translation>{field} 的预测只反映大致格局：可解释未参与建模样点 {r2} 的变异。</translation>
    </message>
    <message>
      <source>The probabilities are reliable: they promised {stated} right, and {accuracy} were.</source>
      <translation>概率可靠：预计正确率为 {stated}，实际为 {accuracy}。</translation>
    </message>
    <message>
      <source>The probabilities are too cautious: they promised {stated} right, and {accuracy} were.</source>
      <translation>概率过于保守：预计正确率为 {stated}，实际为 {accuracy}。</translation>
    </message>
    <message>
      <source>The probabilities are too confident: they promised {stated} right, and {accuracy} were.</source>
      <translation>概率过于自信：预计正确率为 {stated}，实际为 {accuracy}。</translation>
    </message>
    <message>
      <source>The probability of being past the threshold.</source>
      <translation>越过阈值的概率。</translation>
    </message>
    <message>
      <source>The probability that a new sample is of the mapped class.</source>
      <translation>新样点属于图上类别的概率。</translation>
    </message>
    <message>
      <source>The profiles, with t C/ha in columns such as stock_0_30, and t/ha of mineral soil in mass_0_30.</source>
      <translation>各剖面：stock_0_30 等列为 t C/ha，mass_0_30 为矿质土壤的 t/ha。</translation>
    </message>
    <message>
      <source>The range is only {range:g} m, and the samples span {span:.0f} m. Give it in metres, not km or degrees.</source>
      <translation>变程只有 {range:g} m，而样点跨度为 {span:.0f} m。请以米为单位给出，而非千米或度。</translation>
    </message>
    <message>
      <source>The range is {major} towards {angle}° from north, and {minor} across that.</source>
      <translation>自正北 {angle}° 方向的变程为 {major}，其垂直方向为 {minor}。</translation>
    </message>
    <message>
      <source>The range lies beyond the last lag, so the sill is not reached in the figure.</source>
      <translation>变程超出最大滞后距，因此图中未达到基台值。</translation>
    </message>
    <message>
      <source>The range was given.</source>
      <translation>变程为给定值。</translation>
    </message>
    <message>
      <source>The raster does not record which samples made it. The scores are valid only if these were not among them.</source>
      <translation>栅格未记录制图所用的样点。只有这些样点未参与制图时，指标才有效。</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be copied to a temporary file.</source>
      <translation>无法将栅格图层“{layer}”复制到临时文件。</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be opened.</source>
      <translation>无法打开栅格图层“{layer}”。</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” is not a file, and has no fixed grid or over {limit} cells.</source>
      <translation>栅格图层“{layer}”不是文件，且没有固定格网或像元超过 {limit} 个。</translation>
    </message>
    <message>
      <source>The raster of “{name}” has changed since the model was fitted: {path}.</source>
      <translation>“{name}”的栅格在模型拟合之后已被更改：{path}。</translation>
    </message>
    <message>
      <source>The raster {path} could not be read ({reason}).</source>
      <translation>无法读取栅格 {path}（{reason}）。</translation>
    </message>
    <message>
      <source>The raster {path} could not be written ({reason}).</source>
      <translation>无法写入栅格 {path}（{reason}）。</translation>
    </message>
    <message>
      <source>The raster {path} does not say where its cells lie.</source>
      <translation>栅格 {path} 没有像元的位置信息。</translation>
    </message>
    <message>
      <source>The raster {path} has no bands of data.</source>
      <translation>栅格 {path} 没有数据波段。</translation>
    </message>
    <message>
      <source>The raster {path} is shorter than its header says.</source>
      <translation>栅格 {path} 比其文件头声明的要短。</translation>
    </message>
    <message>
      <source>The raster “{name}” is paired with two of the model's covariates.</source>
      <translation>栅格“{name}”与模型的两个协变量配对。</translation>
    </message>
    <message>
      <source>The rasters are standardised, so their units do not matter, and their cells are grouped by k-means. The report helps to choose the number of zones.</source>
      <translation>栅格经过标准化，因此单位不影响结果；像元用 k-means 聚类。报告有助于选择分区数。</translation>
    </message>
    <message>
      <source>The rasters have no band “{name}”.</source>
      <translation>栅格中没有波段“{name}”。</translation>
    </message>
    <message>
      <source>The rasters have {count:,} bands.</source>
      <translation>栅格共有 {count:,} 个波段。</translation>
    </message>
    <message>
      <source>The rate map covers them exactly. Zones need none, but a grid does.</source>
      <translation>处方图恰好覆盖这些地块。使用分区时可不提供，使用格网时必须提供。</translation>
    </message>
    <message>
      <source>The rate map would have {count:,.0f} cells. The limit is {limit:,}.</source>
      <translation>处方图将有 {count:,.0f} 个单元。上限为 {limit:,}。</translation>
    </message>
    <message>
      <source>The rates need either a table or a formula.</source>
      <translation>用量需要表或公式二者之一。</translation>
    </message>
    <message>
      <source>The ratio of the ranges was given, not fitted.</source>
      <translation>变程比为给定，而非拟合。</translation>
    </message>
    <message>
      <source>The recommendation is the smallest number whose silhouette is within 0.02 of the best. It looks at the values alone: use more zones only where you would treat them differently.</source>
      <translation>推荐值是轮廓系数与最优值相差不超过 0.02 的最小分区数。它只考虑数值：仅在会区别管理时才使用更多分区。</translation>
    </message>
    <message>
      <source>The recommended number of zones is {count}.</source>
      <translation>推荐的分区数为 {count}。</translation>
    </message>
    <message>
      <source>The report adds R² as covariates are added and removed, and how the trend depends on each. It takes longer, as it fits each trend many times.</source>
      <translation>报告另给出逐个加入和移除协变量时的 R²，以及趋势随各协变量的变化。每种趋势都要拟合多次，因此耗时更长。</translation>
    </message>
    <message>
      <source>The report gives the mean change with its interval, for the area and for each zone, then the maps, and then the number of sites that would detect a given change.</source>
      <translation>报告先给出整个区域和各分区的平均变化及其区间，然后是地图，最后是检出给定变化所需的点位数。</translation>
    </message>
    <message>
      <source>The report says how often unseen samples get the right class, compared with always saying the commonest.</source>
      <translation>报告说明未见样点被正确分类的比例，并与总是取最常见类别相比较。</translation>
    </message>
    <message>
      <source>The report shows R² as covariates are added and removed for the method's own trend, and for these.</source>
      <translation>报告会针对所用方法自身的趋势及这些趋势，显示逐个加入和移除协变量时的 R²。</translation>
    </message>
    <message>
      <source>The report shows the texture triangle, the hectares of each class, and how often the class is right.</source>
      <translation>报告给出质地三角图、各类别的公顷数以及类别的正确率。</translation>
    </message>
    <message>
      <source>The residuals of all the indicators were kriged with one variogram.</source>
      <translation>所有指示变量的残差用同一个变异函数进行克里金插值。</translation>
    </message>
    <message>
      <source>The residuals were not kriged.</source>
      <translation>未对残差做克里金插值。</translation>
    </message>
    <message>
      <source>The rest is for training.</source>
      <translation>其余用于训练。</translation>
    </message>
    <message>
      <source>The same band is given twice among {names}.</source>
      <translation>{names} 中同一波段被指定了两次。</translation>
    </message>
    <message>
      <source>The same for all layers of a profile.</source>
      <translation>同一剖面的各层须相同。</translation>
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation>相同的输入和种子得到相同的结果。</translation>
    </message>
    <message>
      <source>The same property, over the same depth and in the same unit.</source>
      <translation>同一属性，深度和单位均相同。</translation>
    </message>
    <message>
      <source>The same residuals against the trend.</source>
      <translation>同一组残差与趋势值的关系。</translation>
    </message>
    <message>
      <source>The same, in the classes of the table above.</source>
      <translation>同一概率，按上表分级。</translation>
    </message>
    <message>
      <source>The sample layer</source>
      <translation>样点图层</translation>
    </message>
    <message>
      <source>The samples are from a flood plain of the river Meuse, in the Netherlands. The column om is organic matter in %, and the metals are in mg/kg. Ruud van Rijn and Mathieu Rikken collected them, and the R package sp publishes them.</source>
      <translation>样点采自荷兰默兹河（Meuse）的一处河漫滩。列 om 为有机质（%），金属的单位为 mg/kg。数据由 Ruud van Rijn 和 Mathieu Rikken 采集，随 R 包 sp 发布。</translation>
    </message>
    <message>
      <source>The samples lie at too few different distances for a least-squares variogram.</source>
      <translation>样点间不同的距离太少，无法用最小二乘拟合变异函数。</translation>
    </message>
    <message>
      <source>The samples of {field} are in {unit} and the map is in {other}. Nothing was converted.</source>
      <translation>{field} 样点的单位为 {unit}，而图的单位为 {other}。未做换算。</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are high.</source>
      <translation>{field} 的样本分布不均匀：集中在数值较高的地方。</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are low.</source>
      <translation>{field} 的样本分布不均匀：集中在数值较低的地方。</translation>
    </message>
    <message>
      <source>The samples span no area in {crs}: they are all at one place, or have no place in it.</source>
      <translation>样点在 {crs} 中不构成面积：它们都在同一位置，或在其中没有有效位置。</translation>
    </message>
    <message>
      <source>The samples that are not censored have an RMSE of {rmse}.</source>
      <translation>未删失样本的 RMSE 为 {rmse}。</translation>
    </message>
    <message>
      <source>The samples to fit a model to.</source>
      <translation>用于拟合模型的样点。</translation>
    </message>
    <message>
      <source>The samples to score it on.</source>
      <translation>用于评价模型的样点。</translation>
    </message>
    <message>
      <source>The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.</source>
      <translation>处处使用样点均值的效果相当或更好（{rmse}）：请勿依赖图中的格局。</translation>
    </message>
    <message>
      <source>The score goes from {before} with the existing samples to {after} with the new ones too.</source>
      <translation>评分由仅有已有样点时的 {before} 变为加入新点后的 {after}。</translation>
    </message>
    <message>
      <source>The scores do not speak for {share} of the map. There a covariate is outside its sampled range or classes, or the nearest sample is farther away than it was for any held-out sample.</source>
      <translation>这些指标不适用于图中 {share} 的区域。那里有协变量超出已采样的范围或类别，或最近样点的距离超过了任何留出样点的情形。</translation>
    </message>
    <message>
      <source>The scores for {field} are a fit to training data, not a test.</source>
      <translation>{field} 的指标是对训练数据的拟合，而非检验。</translation>
    </message>
    <message>
      <source>The scores include the samples' own stated errors, whose root mean square is {error}. Against exact measurements, the RMSE would be about {rmse}.</source>
      <translation>指标包含样本自身所给的误差，其均方根为 {error}。若与精确测量值比较，RMSE 约为 {rmse}。</translation>
    </message>
    <message>
      <source>The scores of {field} are a fit to training data: these samples were used to make the map.</source>
      <translation>{field} 的指标是对训练数据的拟合：这些样点参与了制图。</translation>
    </message>
    <message>
      <source>The scores speak for the whole map.</source>
      <translation>这些指标适用于整幅图。</translation>
    </message>
    <message>
      <source>The selection gives all samples the same weight. It takes a value below a limit as half of the limit, and a value above a limit as the limit.</source>
      <translation>筛选时所有样本权重相同。低于限值的值按限值的一半计，高于限值的值按限值计。</translation>
    </message>
    <message>
      <source>The selection kept no covariate for {fields}.</source>
      <translation>筛选未为 {fields} 保留任何协变量。</translation>
    </message>
    <message>
      <source>The selection kept: {names}.</source>
      <translation>筛选保留了：{names}。</translation>
    </message>
    <message>
      <source>The share of right classes is that of the whole model. The trend alone is right less often.</source>
      <translation>类别正确率针对完整模型。仅用趋势时正确率更低。</translation>
    </message>
    <message>
      <source>The share of the volume that is stones: one column, or for profiles one for each interval. Empty means none.</source>
      <translation>砾石所占的体积比例：一列；剖面也可每个深度区间一个。留空表示无砾石。</translation>
    </message>
    <message>
      <source>The share of true values that the intervals should hold.</source>
      <translation>区间应包含的真值比例。</translation>
    </message>
    <message>
      <source>The share that the intervals should hold, where the raster does not record it.</source>
      <translation>区间应包含的比例，在栅格未记录该值时使用。</translation>
    </message>
    <message>
      <source>The sheet also stays in the project. To change it or add a logo, open it from Project &gt; Layouts.</source>
      <translation>图幅也会保留在工程中。如需修改或添加徽标，请从“工程 &gt; 布局”打开。</translation>
    </message>
    <message>
      <source>The sheet shows band {number} ({name}).</source>
      <translation>图幅显示波段 {number}（{name}）。</translation>
    </message>
    <message>
      <source>The short structure is not a part of a whole variogram with two structures.</source>
      <translation>短程结构不属于一个完整的双结构变异函数。</translation>
    </message>
    <message>
      <source>The size beyond which a difference is significant, in the maps' units.</source>
      <translation>差值超过此值即为显著，单位与图相同。</translation>
    </message>
    <message>
      <source>The size of a network's hidden layer. 0 is automatic.</source>
      <translation>网络隐含层的大小。0 为自动。</translation>
    </message>
    <message>
      <source>The smooth surface</source>
      <translation>平滑表面</translation>
    </message>
    <message>
      <source>The soil goes deeper: leave them out</source>
      <translation>土壤更深：略去这些剖面</translation>
    </message>
    <message>
      <source>The soil masses in EARLIER are empty or negative.</source>
      <translation>EARLIER 中的土壤质量为空或为负。</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is moderate.</source>
      <translation>{field} 残差的空间相关性中等。</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is strong.</source>
      <translation>{field} 残差的空间相关性强。</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is weak.</source>
      <translation>{field} 残差的空间相关性弱。</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is moderate.</source>
      <translation>{field} 的空间相关性中等。</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is strong.</source>
      <translation>{field} 的空间相关性强。</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is weak.</source>
      <translation>{field} 的空间相关性弱。</translation>
    </message>
    <message>
      <source>The spline changes smoothly with depth and bridges gaps. The weighted mean uses measured depths alone.</source>
      <translation>样条随深度平滑变化，并能跨越空缺。加权平均只使用实测深度。</translation>
    </message>
    <message>
      <source>The stack</source>
      <translation>堆叠集成</translation>
    </message>
    <message>
      <source>The table has no column “{name}”.</source>
      <translation>表中没有列“{name}”。</translation>
    </message>
    <message>
      <source>The table has no header, so its columns are numbered. X is “{x}” and Y is “{y}”.</source>
      <translation>表格没有表头，因此各列按序号命名。X 为“{x}”，Y 为“{y}”。</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>表格为空。</translation>
    </message>
    <message>
      <source>The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.</source>
      <translation>表格超过了 {rows:,} 行、{columns:,} 列或 {cells:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>The table looks it up, and a formula calls it value. By default the first band, or else the column zone.</source>
      <translation>表按它查找，公式中称为 value。默认为第一个波段，否则为 zone 列。</translation>
    </message>
    <message>
      <source>The table of rates starts at {start:g}, but the lowest value is {lowest:g}.</source>
      <translation>用量表从 {start:g} 开始，但最低值为 {lowest:g}。</translation>
    </message>
    <message>
      <source>The template sets the grid, so the extent, cell size and target CRS were not used.</source>
      <translation>格网由模板确定，因此未使用范围、像元大小和目标坐标参照系。</translation>
    </message>
    <message>
      <source>The test points have no column of errors, so they get the samples' median error.</source>
      <translation>测试点没有误差列，因此采用样本误差的中位数。</translation>
    </message>
    <message>
      <source>The text was read in this computer's code page, {encoding}. If letters look wrong, set ENCODING.</source>
      <translation>文本已按本机代码页 {encoding} 读取。如果出现乱码，请设置 ENCODING。</translation>
    </message>
    <message>
      <source>The texture triangle, with samples as black dots and cells of the map as white ones.</source>
      <translation>质地三角图，黑点为样点，白点为地图像元。</translation>
    </message>
    <message>
      <source>The threshold is beyond {limit:g}, the limit to which {field} was measured, so the probability rests on the model's shape and no sample can check it. For the probability of a measurable value, use {limit:g}.</source>
      <translation>阈值超出了 {field} 的测定限 {limit:g}，因此概率取决于模型的形状，无法用样本检验。要得到可测出数值的概率，请使用 {limit:g}。</translation>
    </message>
    <message>
      <source>The total sill is {sill:.4g}, but the variance of {field} is {variance:.4g}. If the sill is of ln({field}) or √({field}), choose that transform.</source>
      <translation>总基台值为 {sill:.4g}，但 {field} 的方差为 {variance:.4g}。如果基台值属于 ln({field}) 或 √({field})，请选择该变换。</translation>
    </message>
    <message>
      <source>The total sill less the nugget, on the scale of the transform. Fitted if empty.</source>
      <translation>总基台值减去块金值，按变换后的尺度。留空则拟合。</translation>
    </message>
    <message>
      <source>The trend against {covariate}</source>
      <translation>趋势随 {covariate} 的变化</translation>
    </message>
    <message>
      <source>The trend averages {trend:.4g} and {field} {mean:.4g}. Check that it is of this property, in its units.</source>
      <translation>趋势的均值为 {trend:.4g}，而 {field} 为 {mean:.4g}。请确认趋势对应此属性且单位一致。</translation>
    </message>
    <message>
      <source>The trend raster has no band named {field}. Its bands are: {names}.</source>
      <translation>趋势栅格没有名为 {field} 的波段。其波段为：{names}。</translation>
    </message>
    <message>
      <source>The trend used these covariates: {names}.</source>
      <translation>趋势使用了以下协变量：{names}。</translation>
    </message>
    <message>
      <source>The trend was fitted first, and its residuals were kriged and added to it.</source>
      <translation>先拟合趋势，再对其残差做克里金插值并与趋势相加。</translation>
    </message>
    <message>
      <source>The trend was fitted jointly with the covariance of its residuals, which were kriged.</source>
      <translation>趋势与其残差的协方差联合拟合，并对残差做克里金插值。</translation>
    </message>
    <message>
      <source>The two add up to 1.</source>
      <translation>两者之和为 1。</translation>
    </message>
    <message>
      <source>The two surveys cover different ground.</source>
      <translation>两次调查覆盖的范围不同。</translation>
    </message>
    <message>
      <source>The two surveys have the same value at each of their {count} common sites.</source>
      <translation>两次调查在全部 {count} 个共同点位上的值都相同。</translation>
    </message>
    <message>
      <source>The two visits to a site are up to {gap} apart.</source>
      <translation>同一点位的两次采样最多相距 {gap}。</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}, in the property's units.</source>
      <translation>典型误差（RMSE）为 {rmse}，采用属性的单位。</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}.</source>
      <translation>典型误差（RMSE）为 {rmse}。</translation>
    </message>
    <message>
      <source>The uncertainty of the change, in the same units.</source>
      <translation>变化量的不确定性，单位相同。</translation>
    </message>
    <message>
      <source>The uncertainty of the kriged residual alone. The trend raster's own error is not in it.</source>
      <translation>仅为克里金残差的不确定性，不含趋势栅格自身的误差。</translation>
    </message>
    <message>
      <source>The uncertainty of the prediction, in the same units.</source>
      <translation>预测的不确定性，单位相同。</translation>
    </message>
    <message>
      <source>The uncertainty of the smooth surface, without the nugget. Single samples vary more.</source>
      <translation>平滑表面的不确定性，不含块金值。单个样点的变异更大。</translation>
    </message>
    <message>
      <source>The uncertainty, with samples as dots: 0 where one class is certain, 1 where all are as likely.</source>
      <translation>不确定性，圆点为样点：某一类别确定时为 0，各类别同样可能时为 1。</translation>
    </message>
    <message>
      <source>The uncertainty: how far a new sample is likely to be from the prediction.</source>
      <translation>不确定性：新样点可能偏离预测值的程度。</translation>
    </message>
    <message>
      <source>The value is {name}, which runs from {low:g} to {high:g}.</source>
      <translation>所依据的值为 {name}，范围从 {low:g} 到 {high:g}。</translation>
    </message>
    <message>
      <source>The values as written are kept in: {fields}.</source>
      <translation>原样的值保存在：{fields}。</translation>
    </message>
    <message>
      <source>The values before (orange) and after (blue), without the most extreme 1%.</source>
      <translation>清理前（橙色）和清理后（蓝色）的值，不含最极端的 1%。</translation>
    </message>
    <message>
      <source>The values of column “{field}” reach {value:.3g} in size. A map can hold from {low:g} to {high:g}.</source>
      <translation>列“{field}”的绝对值达到 {value:.3g}。图可存储的范围为 {low:g} 至 {high:g}。</translation>
    </message>
    <message>
      <source>The variance is the surface's, without the nugget, and is valid if the model stays as it is.</source>
      <translation>该方差是平滑表面的方差，不含块金值，在模型不变时成立。</translation>
    </message>
    <message>
      <source>The variance of the noise, on the scale of the transform. Fitted if empty.</source>
      <translation>噪声的方差，按变换后的尺度。留空则拟合。</translation>
    </message>
    <message>
      <source>The variogram file has none for {field}, only for: {names}.</source>
      <translation>变异函数文件中没有 {field} 的变异函数，只有：{names}。</translation>
    </message>
    <message>
      <source>The variogram file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>变异函数文件 {name} 的格式为 {version}，来自更新版本的插件。</translation>
    </message>
    <message>
      <source>The variogram in four directions, clockwise from north, with the model's curve for each.</source>
      <translation>四个方向（自正北顺时针）的变异函数，各附模型曲线。</translation>
    </message>
    <message>
      <source>The variogram is of residuals from a trend, but {method} has no trend here.</source>
      <translation>该变异函数针对趋势的残差，但此处 {method} 没有趋势。</translation>
    </message>
    <message>
      <source>The variogram is of the property itself, but residuals from a trend are kriged with it.</source>
      <translation>该变异函数针对属性本身，却被用于去趋势后残差的克里金插值。</translation>
    </message>
    <message>
      <source>The variogram is of the transformed values. Its file passes the transform on to the map.</source>
      <translation>变异函数针对变换后的值。其文件会把该变换传给制图。</translation>
    </message>
    <message>
      <source>The variogram of {subject} after the trend is taken off.</source>
      <translation>{subject} 去趋势后的变异函数。</translation>
    </message>
    <message>
      <source>The variogram of {subject}.</source>
      <translation>{subject} 的变异函数。</translation>
    </message>
    <message>
      <source>The variogram was fitted by restricted maximum likelihood (REML).</source>
      <translation>变异函数用限制最大似然（REML）拟合。</translation>
    </message>
    <message>
      <source>The variogram was fitted to the lags by weighted least squares.</source>
      <translation>变异函数用加权最小二乘对各滞后距拟合。</translation>
    </message>
    <message>
      <source>The variogram was fitted to {name}, not to {field}.</source>
      <translation>该变异函数是对 {name} 拟合的，而不是 {field}。</translation>
    </message>
    <message>
      <source>The variogram was given, not fitted.</source>
      <translation>变异函数为给定，而非拟合。</translation>
    </message>
    <message>
      <source>The vector file {path} could not be read ({reason}).</source>
      <translation>无法读取矢量文件 {path}（{reason}）。</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the area.</source>
      <translation>新实测值的加权平均可估计区域的均值。</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the existing sites, not of the area.</source>
      <translation>新实测值的加权平均估计的是已有点位的均值，而非区域的均值。</translation>
    </message>
    <message>
      <source>The weights give the least error at samples that were left out.</source>
      <translation>这些权重使留出样点的误差最小。</translation>
    </message>
    <message>
      <source>The whole model is fitted again without each group of samples, and then predicts them. Automatic folds are random, unless the samples are clustered: then neighbours are held out together (kNNDM).</source>
      <translation>依次去掉每组样点，重新拟合整个模型，再预测该组。自动时随机分折；若样点聚集，则将相邻样点一同留出（kNNDM）。</translation>
    </message>
    <message>
      <source>The workbook has cells shown as percentages. They are read as stored: 12% is 0.12.</source>
      <translation>工作簿中有显示为百分比的单元格，按存储值读取：12% 即 0.12。</translation>
    </message>
    <message>
      <source>The workbook has no SHEET “{name}”.</source>
      <translation>工作簿中没有 SHEET“{name}”。</translation>
    </message>
    <message>
      <source>The workbook uses the 1904 date system, so its dates are read four years and a day too early. If you need them, save it as CSV and import that.</source>
      <translation>该工作簿使用 1904 日期系统，因此读出的日期早了四年零一天。如需日期，请另存为 CSV 后再导入。</translation>
    </message>
    <message>
      <source>The worker at {name} cannot read {path}.</source>
      <translation>{name} 处的工作节点无法读取 {path}。</translation>
    </message>
    <message>
      <source>The worker at {name} has another raster at {path} than this computer has.</source>
      <translation>{name} 处的工作节点在 {path} 的栅格与本机的不同。</translation>
    </message>
    <message>
      <source>The worst {shown}. With normal errors, 19 in 20 surveys of this size have no standardised error beyond ±{cutoff}.</source>
      <translation>偏离最大的 {shown} 个。若误差服从正态分布，同等规模的调查 20 次中有 19 次不会出现超过 ±{cutoff} 的标准化误差。</translation>
    </message>
    <message>
      <source>The zones</source>
      <translation>各分区</translation>
    </message>
    <message>
      <source>The zones fall into more than {limit:,} patches.</source>
      <translation>分区的斑块超过 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The {count} samples at a limit were fitted as censored there.</source>
      <translation>位于限值处的 {count} 个样本按在该处删失来拟合。</translation>
    </message>
    <message>
      <source>The {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>{level}% 区间可靠：{share} 的未参与建模样点落在其中。</translation>
    </message>
    <message>
      <source>The {level}% intervals are too narrow: they held only {share} of the unseen samples.</source>
      <translation>{level}% 区间过窄：只包含了 {share} 的未参与建模样点。</translation>
    </message>
    <message>
      <source>The {level}% intervals are wider than they need to be: they held {share} of the unseen samples.</source>
      <translation>{level}% 区间偏宽：包含了 {share} 的未参与建模样点。</translation>
    </message>
    <message>
      <source>The {level}% intervals held {share} of the unseen samples. That is to be expected where samples lie at or beyond a limit, because an interval seldom misses those.</source>
      <translation>{level}% 区间包含了 {share} 的未见样本。当样本位于或超出限值时这是正常的，因为区间很少漏掉这类样本。</translation>
    </message>
    <message>
      <source>Their layer has the wrong CRS: the points seem to be in {crs}. Set it to that.</source>
      <translation>其图层的坐标参照系有误：这些点似乎使用 {crs}。请改设为该参照系。</translation>
    </message>
    <message>
      <source>There are more test points ({tested}) than samples ({count}). Check that the layers are not swapped.</source>
      <translation>测试点（{tested}）多于样点（{count}）。请检查两个图层是否颠倒。</translation>
    </message>
    <message>
      <source>There are no covariates to rank.</source>
      <translation>没有可排序的协变量。</translation>
    </message>
    <message>
      <source>There are no covariates to select from.</source>
      <translation>没有可供筛选的协变量。</translation>
    </message>
    <message>
      <source>There are no covariates, so the method is ordinary kriging.</source>
      <translation>没有协变量，因此方法为普通克里金。</translation>
    </message>
    <message>
      <source>There are no scores: the trend raster may have seen these samples. Give independent test points.</source>
      <translation>没有精度指标：趋势栅格可能使用过这些样点。请提供独立的测试点。</translation>
    </message>
    <message>
      <source>There is a second scale: {share} of the variance lies within about {range}.</source>
      <translation>存在第二个尺度：{share} 的方差出现在约 {range} 以内。</translation>
    </message>
    <message>
      <source>There is no default, since a wrong unit is wrong tenfold. Organic matter is 1.724 times carbon.</source>
      <translation>没有默认值，因为单位选错会差十倍。有机质为碳的 1.724 倍。</translation>
    </message>
    <message>
      <source>There is no interval: with the residuals omitted, no sample describes the soil of this map.</source>
      <translation>没有区间：省略残差后，没有样点能描述此图的土壤。</translation>
    </message>
    <message>
      <source>There is no method {code}.</source>
      <translation>不存在方法 {code}。</translation>
    </message>
    <message>
      <source>There is no parameter {key}, so it was not used.</source>
      <translation>不存在参数 {key}，因此未使用。</translation>
    </message>
    <message>
      <source>There is nothing for the rates to follow.</source>
      <translation>没有可作为用量依据的数据。</translation>
    </message>
    <message>
      <source>There is nothing to derive covariates from.</source>
      <translation>没有可用于提取协变量的输入。</translation>
    </message>
    <message>
      <source>There was no validation, so there are no held-out predictions to write.</source>
      <translation>未进行验证，因此没有可写出的留出预测值。</translation>
    </message>
    <message>
      <source>These are the first {count} zones. The table OUTPUT_AREAS has them all.</source>
      <translation>这里是前 {count} 个分区。表 OUTPUT_AREAS 包含全部分区。</translation>
    </message>
    <message>
      <source>These are the {count} zones with the most land past the threshold. OUTPUT_AREAS has them all.</source>
      <translation>这是越过阈值面积最大的 {count} 个分区。OUTPUT_AREAS 包含全部分区。</translation>
    </message>
    <message>
      <source>These cannot be longitudes and latitudes. {extent}.</source>
      <translation>这些不可能是经纬度。{extent}。</translation>
    </message>
    <message>
      <source>These classes of {field} differ only in capital letters, and are kept apart: {classes}. If they are the same, correct the column.</source>
      <translation>{field} 的这些类别仅大小写不同，已分开处理：{classes}。如果是同一类，请更正该列。</translation>
    </message>
    <message>
      <source>These columns look like means over depth, from “Horizons to standard depths”. Such means give a wrong stock: it must be worked out in each horizon.</source>
      <translation>这些列像是“发生层转标准深度”得出的深度平均值。用平均值算出的储量是错误的：必须逐个发生层计算。</translation>
    </message>
    <message>
      <source>These covariates are temporary, so the model will not find them after QGIS closes: {names}.</source>
      <translation>以下协变量是临时文件，关闭 QGIS 后模型将找不到它们：{names}。</translation>
    </message>
    <message>
      <source>These covariates were not given, so the model's own are used: {names}.</source>
      <translation>未给出以下协变量，因此使用模型原有的：{names}。</translation>
    </message>
    <message>
      <source>These have no area in common in {crs}: {extents}.</source>
      <translation>以下各项在 {crs} 中没有公共区域：{extents}。</translation>
    </message>
    <message>
      <source>These helpers were tried, but did not clearly lower the leave-one-out errors: {names}.</source>
      <translation>尝试了以下辅助变量，但它们没有明显降低留一法误差：{names}。</translation>
    </message>
    <message>
      <source>These helpers were used by cokriging: {names}. Each was kriged with its own variogram, and entered the model as a drift whose weight was fitted by REML. Its kriging error was carried into the intervals.</source>
      <translation>以下辅助变量用于协同克里金：{names}。各自按自身的变异函数插值，并作为漂移项进入模型，权重由 REML 拟合。其克里金误差已计入区间。</translation>
    </message>
    <message>
      <source>These points are in degrees, but the model was fitted on metres without a CRS.</source>
      <translation>这些点以度为单位，但模型是在没有坐标参照系的米制坐标上拟合的。</translation>
    </message>
    <message>
      <source>These samples made the choice, so score a model built on it with other samples.</source>
      <translation>筛选基于这些样点，因此请用其他样点评价据此建立的模型。</translation>
    </message>
    <message>
      <source>These samples were used to make the covariates {names}, so the uncertainty may be too small.</source>
      <translation>这些样点曾用于生成协变量 {names}，因此不确定性可能偏小。</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so the ranking for {field} may mislead.</source>
      <translation>这些指标是对训练数据的拟合，因此 {field} 的排序可能有误导性。</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so they cannot say which method is best for {field}.</source>
      <translation>这些指标是对训练数据的拟合，不能说明哪种方法最适合 {field}。</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: many test samples are also among the samples.</source>
      <translation>这些指标是对训练数据的拟合：许多测试样点也在建模样点之中。</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the test samples are also a helper.</source>
      <translation>这些指标只是对训练数据的拟合：测试样点同时也是辅助变量。</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the tested samples were used to make {names}.</source>
      <translation>这些指标是对训练数据的拟合：受检样点曾用于生成 {names}。</translation>
    </message>
    <message>
      <source>These scores of {field} are a fit to training data: the samples were used to make the map.</source>
      <translation>{field} 的这些指标是对训练数据的拟合：这些样点参与了制图。</translation>
    </message>
    <message>
      <source>These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.</source>
      <translation>按此计算，这些土壤每 m³ 含碳 {density:.0f} kg，比泥炭还高。请检查 CARBON_UNIT。</translation>
    </message>
    <message>
      <source>These two maps cannot tell whether {field} has changed.</source>
      <translation>凭这两幅图无法判断 {field} 是否发生了变化。</translation>
    </message>
    <message>
      <source>They are drawn as dots.</source>
      <translation>以圆点绘制。</translation>
    </message>
    <message>
      <source>They are drawn as outlines.</source>
      <translation>以轮廓线绘制。</translation>
    </message>
    <message>
      <source>They end on rock</source>
      <translation>它们止于基岩</translation>
    </message>
    <message>
      <source>They fit when swapped: exchange X_FIELD and Y_FIELD.</source>
      <translation>对调后即相符：请交换 X_FIELD 和 Y_FIELD。</translation>
    </message>
    <message>
      <source>They look like degrees: set CRS to EPSG:4326, or the datum that was used.</source>
      <translation>它们像是度数：请将 CRS 设为 EPSG:4326 或实际使用的基准。</translation>
    </message>
    <message>
      <source>Thin them, or work on a part at a time.</source>
      <translation>请抽稀，或分批处理。</translation>
    </message>
    <message>
      <source>This QGIS does not open such an address from a command.</source>
      <translation>此版本的 QGIS 无法通过命令打开这类地址。</translation>
    </message>
    <message>
      <source>This algorithm's output for that survey. The new stocks are then for the same mass of soil, so that compaction does not look like a gain of carbon.</source>
      <translation>本算法对那次调查的输出。新储量将按相同的土壤质量计算，使压实不会被误认为碳的增加。</translation>
    </message>
    <message>
      <source>This design</source>
      <translation>本方案</translation>
    </message>
    <message>
      <source>This design does better than {beaten} of {count} random designs.</source>
      <translation>本方案优于 {count} 个随机方案中的 {beaten} 个。</translation>
    </message>
    <message>
      <source>This design's score among those of random designs</source>
      <translation>本方案与随机方案的评分对比</translation>
    </message>
    <message>
      <source>This does not show that nothing changed: a change under about {size} would mostly be missed.</source>
      <translation>这并不说明没有变化：小于约 {size} 的变化大多无法检出。</translation>
    </message>
    <message>
      <source>This is the first repeat.</source>
      <translation>这是第一次重复。</translation>
    </message>
    <message>
      <source>This method uses no covariates: they only set the grid.</source>
      <translation>此方法不使用协变量：协变量只用于确定格网。</translation>
    </message>
    <message>
      <source>This model gives the parcels no levels of their own, so the map runs on across their borders.</source>
      <translation>此模型不为田块设置各自的水平，因此图在田块边界处是连续的。</translation>
    </message>
    <message>
      <source>This needs held-out samples, but the validation method is “None”.</source>
      <translation>此操作需要留出样点，但验证方法为“无”。</translation>
    </message>
    <message>
      <source>This needs the Python library {package}, which could not be loaded ({reason}).</source>
      <translation>此功能需要 Python 库 {package}，但无法加载（{reason}）。</translation>
    </message>
    <message>
      <source>This run drew no map: the report describes the fitted model.</source>
      <translation>本次运行未制图：报告描述的是拟合的模型。</translation>
    </message>
    <message>
      <source>This strategy does not use {key}.</source>
      <translation>此策略不使用 {key}。</translation>
    </message>
    <message>
      <source>This validation would fit the model {count:,} times. The limit is {limit:,}.</source>
      <translation>此验证需拟合模型 {count:,} 次，上限为 {limit:,} 次。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To edit the sheet, open “{name}” from Project &gt; Layouts.</source>
      <translation>如需编辑图幅，请从“工程 &gt; 布局”打开“{name}”。</translation>
    </message>
    <message>
      <source>To learn its accuracy, score it on samples that were set aside, or cross-validate the model.</source>
      <translation>要了解其精度，请用留出的样点评价，或对模型做交叉验证。</translation>
    </message>
    <message>
      <source>To measure a change, give the earlier survey's stocks too. Both then refer to an equivalent soil mass.</source>
      <translation>要测定变化，请同时给出前期调查的储量。两者将按等效土壤质量计算。</translation>
    </message>
    <message>
      <source>To repeat the run in the QGIS Python console:</source>
      <translation>在 QGIS Python 控制台中重现本次运行：</translation>
    </message>
    <message>
      <source>To repeat the run in {terminal}:</source>
      <translation>在 {terminal} 中重现本次运行：</translation>
    </message>
    <message>
      <source>Tonnes in each parcel</source>
      <translation>各地块的吨数</translation>
    </message>
    <message>
      <source>Too few samples: {field} has usable values at {count} places.</source>
      <translation>样点太少：{field} 只在 {count} 个位置有可用值。</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to give a mean change.</source>
      <translation>格网中已制图的部分太少，无法给出平均变化。</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to tell whether the samples are clustered in it.</source>
      <translation>格网中制图的部分太少，无法判断样点在其中是否聚集。</translation>
    </message>
    <message>
      <source>Top depth</source>
      <translation>上界深度</translation>
    </message>
    <message>
      <source>Total of all areas</source>
      <translation>所有区域的总量</translation>
    </message>
    <message>
      <source>Total of all areas: lower bound</source>
      <translation>所有区域的总量：下限</translation>
    </message>
    <message>
      <source>Total of all areas: upper bound</source>
      <translation>所有区域的总量：上限</translation>
    </message>
    <message>
      <source>Total of the product</source>
      <translation>产品总量</translation>
    </message>
    <message>
      <source>Total sill</source>
      <translation>总基台值</translation>
    </message>
    <message>
      <source>Total {total} ({total_low} to {total_high}).</source>
      <translation>总量 {total}（{total_low} 至 {total_high}）。</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>总量</translation>
    </message>
    <message>
      <source>Training samples</source>
      <translation>训练样点</translation>
    </message>
    <message>
      <source>Transform</source>
      <translation>变换</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>趋势</translation>
    </message>
    <message>
      <source>Trend and variogram jointly</source>
      <translation>趋势与变异函数联合拟合</translation>
    </message>
    <message>
      <source>Trend of {field}</source>
      <translation>{field} 的趋势</translation>
    </message>
    <message>
      <source>Trend raster</source>
      <translation>趋势栅格</translation>
    </message>
    <message>
      <source>Try other covariates or another selection, or krige without covariates.</source>
      <translation>请尝试其他协变量或筛选方法，或不用协变量直接做克里金插值。</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>转弯</translation>
    </message>
    <message>
      <source>Turn and narrow the ellipse to match the dark middle, in which samples are most alike.</source>
      <translation>旋转并收窄椭圆，使其与中间的深色区域吻合，那里的样点最相似。</translation>
    </message>
    <message>
      <source>Turn this off for a strip trial, where passes really differ.</source>
      <translation>条带试验中测线确有差异，请关闭此项。</translation>
    </message>
    <message>
      <source>Turns a laboratory's CSV file or workbook into a point layer with columns of numbers.</source>
      <translation>将实验室的 CSV 文件或工作簿转为带数值列的点图层。</translation>
    </message>
    <message>
      <source>Turns and ramps</source>
      <translation>转弯和渐变段</translation>
    </message>
    <message>
      <source>Turns horizons of any thickness into a mean for each profile and depth interval, ready to map.</source>
      <translation>将任意厚度的发生层换算为各剖面、各深度区间的均值，以便制图。</translation>
    </message>
    <message>
      <source>Turns maps or zones into polygons with a rate each, for the terminal of a spreader, sprayer or drill.</source>
      <translation>将地图或分区转换为各带一个用量的多边形，供撒肥机、喷雾机或播种机的终端使用。</translation>
    </message>
    <message>
      <source>Two columns have the same name.</source>
      <translation>有两列同名。</translation>
    </message>
    <message>
      <source>Two follow a short and a long spatial scale. Automatic takes two where REML finds clear evidence.</source>
      <translation>两个结构分别对应短、长两种空间尺度。自动模式在 REML 有明确证据时采用两个。</translation>
    </message>
    <message>
      <source>Two maps are compared cell by cell, which misses a small change over a wide area. If you have the samples of both surveys, use hybridkriging:mapchange. It tests the mean change, and finds far smaller changes at revisited sites.</source>
      <translation>两幅图逐像元比较，会漏掉大面积上的小变化。如有两次调查的样点，请使用 hybridkriging:mapchange。它检验平均变化，并能在重访点位检出小得多的变化。</translation>
    </message>
    <message>
      <source>Two outputs are the layer {layer} of {path}.</source>
      <translation>两个输出都是 {path} 中的图层 {layer}。</translation>
    </message>
    <message>
      <source>Two outputs have the path {path}.</source>
      <translation>两个输出的路径都是 {path}。</translation>
    </message>
    <message>
      <source>Two steps, as published</source>
      <translation>两步法（同文献）</translation>
    </message>
    <message>
      <source>Two structures cannot be fitted with a given partial sill or range.</source>
      <translation>给定偏基台值或变程时不能拟合两个结构。</translation>
    </message>
    <message>
      <source>Two, nested</source>
      <translation>两个，套合</translation>
    </message>
    <message>
      <source>UNITS lists {count} units, but the properties are: {fields}.</source>
      <translation>UNITS 列出了 {count} 个单位，但属性为：{fields}。</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>美国信纸</translation>
    </message>
    <message>
      <source>USDA, 12 classes</source>
      <translation>USDA，12 类</translation>
    </message>
    <message>
      <source>Uncertainty of the class</source>
      <translation>类别的不确定性</translation>
    </message>
    <message>
      <source>Uncertainty of the class, from 0 to 1 (entropy)</source>
      <translation>类别的不确定性，0 至 1（熵）</translation>
    </message>
    <message>
      <source>Uncertainty: level of intervals (%)</source>
      <translation>不确定性：区间置信水平（%）</translation>
    </message>
    <message>
      <source>Uncertainty: of what</source>
      <translation>不确定性：对象</translation>
    </message>
    <message>
      <source>Unit of top and bottom</source>
      <translation>上下界的单位</translation>
    </message>
    <message>
      <source>Units of the properties</source>
      <translation>属性的单位</translation>
    </message>
    <message>
      <source>Units: {value}</source>
      <translation>单位：{value}</translation>
    </message>
    <message>
      <source>Unlike the passes on both sides</source>
      <translation>与两侧测线不符</translation>
    </message>
    <message>
      <source>Unnamed {number}</source>
      <translation>未命名 {number}</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>累计至</translation>
    </message>
    <message>
      <source>Up to {cutoff:.0f} m, that makes over {most} lags. Give a larger width, in metres.</source>
      <translation>到 {cutoff:.0f} m 为止将超过 {most} 个滞后距。请给出更大的宽度（米）。</translation>
    </message>
    <message>
      <source>Update the plugin.</source>
      <translation>请更新插件。</translation>
    </message>
    <message>
      <source>Updating…</source>
      <translation>正在更新…</translation>
    </message>
    <message>
      <source>Upper bound</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Use at least 100 for an interval.</source>
      <translation>计算区间时至少使用 100 个。</translation>
    </message>
    <message>
      <source>Use it before mapping, to spot skewed properties, wrong values and covariates that repeat each other. It describes the samples that a map would use: those that have every covariate and are no gross error.</source>
      <translation>在制图前使用，可发现偏态属性、错误值和相互重复的协变量。它描述制图会用到的样本：具有全部协变量且不是粗差的样本。</translation>
    </message>
    <message>
      <source>Use it first where profiles were sampled by horizon, or at depths that differ.</source>
      <translation>剖面按发生层采样或采样深度不一时，请先使用本工具。</translation>
    </message>
    <message>
      <source>Use it for planned sampling sites, plots or sensors, where no raster is needed.</source>
      <translation>适用于计划采样点、小区或传感器等不需要栅格的情形。</translation>
    </message>
    <message>
      <source>Use it to choose a method, or to show what the covariates and the kriging each add.</source>
      <translation>用于选择方法，或展示协变量和克里金各自的贡献。</translation>
    </message>
    <message>
      <source>Use it to explain a map, or to find covariates that you can do without.</source>
      <translation>用于解释预测图，或找出可以不用的协变量。</translation>
    </message>
    <message>
      <source>Use it to find the uncertainty of your own calculation: run the calculation on each band, and see how much the results differ. The prediction is smoother than real soil, but a realisation is not.</source>
      <translation>可用于求出您自己的计算的不确定性：对每个波段运行该计算，再看结果相差多少。预测图比真实土壤平滑，而模拟实现则不然。</translation>
    </message>
    <message>
      <source>Use it to look at the spatial structure of a property, or to fix a variogram before kriging.</source>
      <translation>用于查看属性的空间结构，或在克里金插值前确定变异函数。</translation>
    </message>
    <message>
      <source>Use it to map again without fitting again. The model finds its own covariates, unless you give others.</source>
      <translation>用于不重新拟合而再次制图。除非另行给出协变量，否则模型会自行找到原有的协变量。</translation>
    </message>
    <message>
      <source>Use it to plan variable rates of lime, fertiliser or seed, or to sample by zone.</source>
      <translation>用于规划石灰、肥料或种子的变量施用，或按分区采样。</translation>
    </message>
    <message>
      <source>Use it to report by parcel. Save the model first, as an output of “Map a soil property”.</source>
      <translation>用于按地块汇报。请先将模型保存为“土壤属性制图”的输出。</translation>
    </message>
    <message>
      <source>Use it to see which of many covariates matter. Mapping does not need it.</source>
      <translation>用于查看众多协变量中哪些重要。制图不需要此步骤。</translation>
    </message>
    <message>
      <source>Use it to test several tools on the same samples. “Map a soil property” validates without it.</source>
      <translation>用于以相同样点检验多个工具。“土壤属性制图”无需此步骤即可验证。</translation>
    </message>
    <message>
      <source>Use it to try settings quickly, or to apply one model to several grids, years or sets of points.</source>
      <translation>用于快速试验设置，或将一个模型应用于多个格网、年份或点集。</translation>
    </message>
    <message>
      <source>Use it where a decision depends on a limit: a pH so low that lime is needed, or a metal over its legal level. It agrees with the prediction intervals, whose coverage the model's report shows.</source>
      <translation>适用于按限值决策的情形：如 pH 低到需施石灰，或重金属超过法定限值。结果与预测区间一致，区间的覆盖率见模型报告。</translation>
    </message>
    <message>
      <source>Use it where the samples are not yet a layer, or their numbers load as text.</source>
      <translation>适用于样点还不是图层，或其数值被加载为文本的情形。</translation>
    </message>
    <message>
      <source>Use it where you have an elevation model or imagery, but no covariates yet.</source>
      <translation>适用于已有高程模型或影像、但还没有协变量的情形。</translation>
    </message>
    <message>
      <source>Use it where you have no covariates, or must match other software. The variogram is fitted unless you give it. Intervals are normal, and there is no transform and no limit unless you ask for one.</source>
      <translation>适用于没有协变量或须与其他软件保持一致的情形。未给定变异函数时会自动拟合。区间按正态分布计算；除非另行指定，否则不做变换、不设限值。</translation>
    </message>
    <message>
      <source>Use seconds, or times such as 2025-07-28 14:05:09. If the points are in recorded order, leave TIME_FIELD empty.</source>
      <translation>请使用秒数，或形如 2025-07-28 14:05:09 的时间。若点已按记录顺序排列，请将 TIME_FIELD 留空。</translation>
    </message>
    <message>
      <source>Use spatial coverage, or a model with kriging.</source>
      <translation>请使用空间覆盖，或含克里金的模型。</translation>
    </message>
    <message>
      <source>Use ten random folds, or fewer repeats.</source>
      <translation>请使用随机十折，或减少重复次数。</translation>
    </message>
    <message>
      <source>Use the joint (REML) fit, or give the nugget, partial sill and range.</source>
      <translation>请使用联合（REML）拟合，或给定块金值、偏基台值和变程。</translation>
    </message>
    <message>
      <source>Use the same selection raster, or fit on the original covariates with SELECTION set.</source>
      <translation>请使用同一个筛选结果栅格，或设置 SELECTION 后用原始协变量拟合。</translation>
    </message>
    <message>
      <source>Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.</source>
      <translation>混合样请用“质心”；若每个点都单独测定，请用“多部件转单部件”。</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>已使用</translation>
    </message>
    <message>
      <source>User's accuracy</source>
      <translation>用户精度</translation>
    </message>
    <message>
      <source>Validate a map against samples</source>
      <translation>用样点验证预测图</translation>
    </message>
    <message>
      <source>Validate one property at a time, and choose its BAND.</source>
      <translation>请每次验证一个属性，并选择其 BAND。</translation>
    </message>
    <message>
      <source>Validation of {count} properties</source>
      <translation>{count} 个属性的验证</translation>
    </message>
    <message>
      <source>Validation of {field}</source>
      <translation>{field} 的验证</translation>
    </message>
    <message>
      <source>Validation report</source>
      <translation>验证报告</translation>
    </message>
    <message>
      <source>Validation: column with your own folds</source>
      <translation>验证：自定义分折列</translation>
    </message>
    <message>
      <source>Validation: folds</source>
      <translation>验证：折数</translation>
    </message>
    <message>
      <source>Validation: independent samples</source>
      <translation>验证：独立样点</translation>
    </message>
    <message>
      <source>Validation: method</source>
      <translation>验证：方法</translation>
    </message>
    <message>
      <source>Validation: repeats</source>
      <translation>验证：重复次数</translation>
    </message>
    <message>
      <source>Validation: share held out (%)</source>
      <translation>验证：留出比例（%）</translation>
    </message>
    <message>
      <source>Value on the map</source>
      <translation>图上数值</translation>
    </message>
    <message>
      <source>Values are per hectare: add totals</source>
      <translation>数值为每公顷量：添加总量</translation>
    </message>
    <message>
      <source>Values by depth</source>
      <translation>各深度的数值</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}, a scale chosen by leave-one-out error.</source>
      <translation>按 {quantity} 建模，该尺度依据留一法误差选定。</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}.</source>
      <translation>按 {quantity} 建模。</translation>
    </message>
    <message>
      <source>Variance (%)</source>
      <translation>方差（%）</translation>
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation>解释方差（%）</translation>
    </message>
    <message>
      <source>Variation</source>
      <translation>变异程度</translation>
    </message>
    <message>
      <source>Variogram</source>
      <translation>变异函数</translation>
    </message>
    <message>
      <source>Variogram file</source>
      <translation>变异函数文件</translation>
    </message>
    <message>
      <source>Variogram map</source>
      <translation>变异函数图</translation>
    </message>
    <message>
      <source>Variogram of the residuals</source>
      <translation>残差的变异函数</translation>
    </message>
    <message>
      <source>Variogram of {field}</source>
      <translation>{field} 的变异函数</translation>
    </message>
    <message>
      <source>Variogram report</source>
      <translation>变异函数报告</translation>
    </message>
    <message>
      <source>Variogram window</source>
      <translation>变异函数窗口</translation>
    </message>
    <message>
      <source>Variogram: direction of the longest range (°)</source>
      <translation>变异函数：最长变程方向（°）</translation>
    </message>
    <message>
      <source>Variogram: model</source>
      <translation>变异函数：模型</translation>
    </message>
    <message>
      <source>Variogram: nearest samples to krige from</source>
      <translation>变异函数：参与插值的最近样点数</translation>
    </message>
    <message>
      <source>Variogram: nugget</source>
      <translation>变异函数：块金值</translation>
    </message>
    <message>
      <source>Variogram: partial sill</source>
      <translation>变异函数：偏基台值</translation>
    </message>
    <message>
      <source>Variogram: practical range (m)</source>
      <translation>变异函数：有效变程（m）</translation>
    </message>
    <message>
      <source>Variogram: shortest range over longest</source>
      <translation>变异函数：最短与最长变程之比</translation>
    </message>
    <message>
      <source>Variograms</source>
      <translation>变异函数</translation>
    </message>
    <message>
      <source>Variograms of {count} properties</source>
      <translation>{count} 个属性的变异函数</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Very fine</source>
      <translation>极细</translation>
    </message>
    <message>
      <source>We compared the class of {count} samples of {field} with that of the cells that hold them.</source>
      <translation>我们比较了 {field} 的 {count} 个样点的类别与其所在像元的类别。</translation>
    </message>
    <message>
      <source>We compared {count} measurements of {field} with the cells that hold them in the map's band {band}, without interpolation. Error is measured minus predicted.</source>
      <translation>我们将 {field} 的 {count} 个实测值与其在图的波段 {band} 中所在的像元比较，未做插值。误差为实测值减预测值。</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}).</source>
      <translation>我们基于 {count} 个样点，用 {code} 方法（{method}）预测了 {field}。</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out Brier score when its values are shuffled.</source>
      <translation>我们基于 {count} 个样点，用 {code} 方法（{method}）预测了 {field}。协变量的重要性是置换其值后留出 Brier 评分的增量。</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out RMSE when its values are shuffled.</source>
      <translation>我们基于 {count} 个样点，用 {code} 方法（{method}）预测了 {field}。协变量的重要性是随机置换其取值后留出 RMSE 的增量。</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with these methods: {names}.</source>
      <translation>我们基于 {count} 个样点，用以下方法预测了 {field}：{names}。</translation>
    </message>
    <message>
      <source>Weak, or no better than the mean: {fields}.</source>
      <translation>较弱或不优于均值：{fields}。</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Weighted least squares</source>
      <translation>加权最小二乘</translation>
    </message>
    <message>
      <source>What it tells</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>What the carbon columns hold</source>
      <translation>碳含量列的内容</translation>
    </message>
    <message>
      <source>What the smoothed map shows.</source>
      <translation>平滑后的图所显示的情况。</translation>
    </message>
    <message>
      <source>What the trend leaves</source>
      <translation>趋势的残差</translation>
    </message>
    <message>
      <source>Where a sharp contrast, such as peat on sand, would drive the spline below 0 or a percentage over 100, the profile takes the weighted mean. Rows of one id over {metres:g} m apart are separate profiles.</source>
      <translation>若突变（如砂层上覆泥炭）会使样条低于 0 或使百分比超过 100，该剖面改用加权平均。编号相同但相距超过 {metres:g} m 的行视为不同剖面。</translation>
    </message>
    <message>
      <source>Where it cannot be ruled out.</source>
      <translation>无法排除之处。</translation>
    </message>
    <message>
      <source>Where it differs</source>
      <translation>差异所在位置</translation>
    </message>
    <message>
      <source>Where it is</source>
      <translation>位于何处</translation>
    </message>
    <message>
      <source>Where it is more likely than not.</source>
      <translation>可能性过半之处。</translation>
    </message>
    <message>
      <source>Where readings were removed. The kept ones are grey.</source>
      <translation>被剔除读数的位置。保留的读数为灰色。</translation>
    </message>
    <message>
      <source>Where the helper was measured</source>
      <translation>在辅助变量实测处</translation>
    </message>
    <message>
      <source>Where to act without more samples.</source>
      <translation>无需再采样即可采取措施之处。</translation>
    </message>
    <message>
      <source>Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget.</source>
      <translation>判断越过阈值的是新样点，还是不含块金值的平滑表面。</translation>
    </message>
    <message>
      <source>Which number to quote</source>
      <translation>应引用哪个数字</translation>
    </message>
    <message>
      <source>Whole area</source>
      <translation>整个区域</translation>
    </message>
    <message>
      <source>Whole hybrids were fitted and averaged, with weights from their left-out errors.</source>
      <translation>分别拟合完整的混合模型后加权平均，权重由其留出误差确定。</translation>
    </message>
    <message>
      <source>Width of a lag (m)</source>
      <translation>滞后距宽度（m）</translation>
    </message>
    <message>
      <source>With all covariates intact, the held-out RMSE is {rmse} and R² is {r2}.</source>
      <translation>所有协变量均未置换时，留出 RMSE 为 {rmse}，R² 为 {r2}。</translation>
    </message>
    <message>
      <source>With all covariates intact, {accuracy} of the held-out classes are right. The Brier score is {brier}.</source>
      <translation>所有协变量均未置换时，留出类别的正确率为 {accuracy}，Brier 评分为 {brier}。</translation>
    </message>
    <message>
      <source>With near infrared, gives NDVI.</source>
      <translation>与近红外一起生成 NDVI。</translation>
    </message>
    <message>
      <source>With one split there is no spread to judge the ranking by. Folds would give one.</source>
      <translation>只划分一次时，没有离散度可用来判断排序。分折验证可提供离散度。</translation>
    </message>
    <message>
      <source>With only {count} samples tested, these scores are rough.</source>
      <translation>只检验了 {count} 个样点，这些指标较粗略。</translation>
    </message>
    <message>
      <source>With red and near infrared, gives EVI.</source>
      <translation>与红光和近红外一起生成 EVI。</translation>
    </message>
    <message>
      <source>With red, gives NDVI.</source>
      <translation>与红光一起生成 NDVI。</translation>
    </message>
    <message>
      <source>With several properties, a covariate is kept if it is useful for any of them.</source>
      <translation>有多个属性时，协变量只要对其中任一属性有用即保留。</translation>
    </message>
    <message>
      <source>With their order and covariates. Infill adds the mean variance that is left, and revisit stratum and weight.</source>
      <translation>附带顺序和协变量。加密另附剩余的平均方差，复测另附所在层和权重。</translation>
    </message>
    <message>
      <source>With validation, the report says how well the map predicts unseen samples, compared with plain kriging and the mean.</source>
      <translation>进行验证时，报告说明该图对未参与建模样点的预测效果，并与单纯克里金和均值对比。</translation>
    </message>
    <message>
      <source>Without fold {fold}, {field} has values at too few places ({count}).</source>
      <translation>去掉第 {fold} 折后，{field} 有值的位置太少（{count} 个）。</translation>
    </message>
    <message>
      <source>Without groups, it is the split of holdout validation with the same seed, if that uses every sample and maps in the samples' CRS.</source>
      <translation>不分组时，结果与相同种子的留出法验证的划分一致，前提是该验证使用全部样点并在样点的坐标参照系中制图。</translation>
    </message>
    <message>
      <source>Work out its stocks again.</source>
      <translation>请重新计算其储量。</translation>
    </message>
    <message>
      <source>Workflows</source>
      <translation>工作流</translation>
    </message>
    <message>
      <source>Working width (m)</source>
      <translation>作业幅宽（m）</translation>
    </message>
    <message>
      <source>Works out how much carbon each parcel holds, with an interval, from the horizons of soil profiles.</source>
      <translation>由土壤剖面的发生层计算各地块的碳储量及其区间。</translation>
    </message>
    <message>
      <source>Works out tonnes of carbon per hectare for each profile, by depth interval and summed.</source>
      <translation>计算各剖面每公顷的碳吨数，包括各深度区间的值及其总和。</translation>
    </message>
    <message>
      <source>Write NA for each missing value, and put quotes around names that hold a space.</source>
      <translation>请在每个缺失值处写 NA，并给含空格的名称加上引号。</translation>
    </message>
    <message>
      <source>Write all numbers with the same decimal mark and no thousands separator.</source>
      <translation>请对所有数值使用相同的小数符号，且不用千位分隔符。</translation>
    </message>
    <message>
      <source>Write it as in QGIS's calculator, with decimal points, and end every CASE with ELSE.</source>
      <translation>请按 QGIS 计算器的写法书写，使用小数点，并在每个 CASE 末尾加上 ELSE。</translation>
    </message>
    <message>
      <source>Write it as tcp://host:8786 or tls://host:8786, with no user name or password.</source>
      <translation>请写成 tcp://host:8786 或 tls://host:8786，不含用户名和密码。</translation>
    </message>
    <message>
      <source>Write it like -2.5 if it is negative, &lt;2.5 if that is the limit, or 2.5 to use it as it is.</source>
      <translation>若为负数请写成 -2.5，若为检出限请写成 &lt;2.5，若按原值使用请写成 2.5。</translation>
    </message>
    <message>
      <source>Write it like -29.651 or 29°39'04"{letter}, and check that X_FIELD and Y_FIELD are not swapped.</source>
      <translation>请写成 -29.651 或 29°39'04"{letter} 的形式，并检查 X_FIELD 和 Y_FIELD 是否颠倒。</translation>
    </message>
    <message>
      <source>Write it like 0-20, or choose different columns as TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>请写成 0-20，或为 TOP_FIELD 和 BOTTOM_FIELD 选择不同的列。</translation>
    </message>
    <message>
      <source>Write the column's numbers with a decimal point and no thousands separator.</source>
      <translation>请用小数点书写该列的数值，且不用千位分隔符。</translation>
    </message>
    <message>
      <source>Write the model's name, = and the raster's name, once each: ndvi=ndvi_2024.</source>
      <translation>请依次写模型中的名称、= 和栅格名称，各一次：ndvi=ndvi_2024。</translation>
    </message>
    <message>
      <source>Write to a GeoPackage (.gpkg).</source>
      <translation>请写入 GeoPackage（.gpkg）。</translation>
    </message>
    <message>
      <source>Write yes or 1 for a profile that ends on rock, and no, 0 or nothing for the others.</source>
      <translation>止于基岩的剖面请填“是”或 1，其余填“否”、0 或留空。</translation>
    </message>
    <message>
      <source>Writes a variogram file, with the transform.</source>
      <translation>写入变异函数文件，包含变换。</translation>
    </message>
    <message>
      <source>X and Y seem to be swapped. Load the points with X as the easting or longitude.</source>
      <translation>X 和 Y 似乎颠倒了。加载点时请以东坐标或经度为 X。</translation>
    </message>
    <message>
      <source>X is the longitude or easting, and Y the latitude or northing.</source>
      <translation>X 是经度或东坐标，Y 是纬度或北坐标。</translation>
    </message>
    <message>
      <source>X {x:.10g} and Y {y:.10g} ({place}) do not fit CRS {crs}.</source>
      <translation>X {x:.10g} 和 Y {y:.10g}（{place}）与坐标参照系 {crs} 不符。</translation>
    </message>
    <message>
      <source>X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.</source>
      <translation>X_FIELD 为“{x}”，Y_FIELD 为“{y}”，似乎颠倒了。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Yes or 1 in any row of a profile that ends on rock. Other short profiles are left out.</source>
      <translation>在止于基岩的剖面的任一行填“是”或 1。其他深度不足的剖面将被略去。</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>您的</translation>
    </message>
    <message>
      <source>Zero or negative</source>
      <translation>零或负值</translation>
    </message>
    <message>
      <source>Zeros, gaps and stops</source>
      <translation>零值、缺值和停车</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>分区</translation>
    </message>
    <message>
      <source>Zone {number}</source>
      <translation>分区 {number}</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>分区</translation>
    </message>
    <message>
      <source>Zones are numbered by rising {name}.</source>
      <translation>分区按 {name} 从低到高编号。</translation>
    </message>
    <message>
      <source>Zones that are not wholly on the map: {count} (features {ids}). Only their mapped part is counted.</source>
      <translation>未完全位于图内的分区：{count} 个（要素 {ids}）。只计算其已制图的部分。</translation>
    </message>
    <message>
      <source>Zones with no row of their own in the table, which get the rate of the row before: {numbers}.</source>
      <translation>在表中没有对应行、因而采用上一行用量的分区：{numbers}。</translation>
    </message>
    <message>
      <source>[{name}: rare classes]</source>
      <translation>[{name}：稀有类别]</translation>
    </message>
    <message>
      <source>a gross error</source>
      <translation>粗差</translation>
    </message>
    <message>
      <source>acceptable</source>
      <translation>可接受</translation>
    </message>
    <message>
      <source>accurate</source>
      <translation>准确</translation>
    </message>
    <message>
      <source>an exact copy of another sample</source>
      <translation>与另一样本完全重复</translation>
    </message>
    <message>
      <source>another program is using it</source>
      <translation>另一个程序正在使用它</translation>
    </message>
    <message>
      <source>bias (ME)</source>
      <translation>偏差（ME）</translation>
    </message>
    <message>
      <source>broad pattern</source>
      <translation>大致格局</translation>
    </message>
    <message>
      <source>carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration, equivalent soil mass</source>
      <translation>碳, 储量, 有机碳, 有机质, 容重, 吨, 公顷, 固碳, 等效土壤质量</translation>
    </message>
    <message>
      <source>change, difference, monitoring, loss, gain, significance, repeat survey, detectable</source>
      <translation>change,difference,monitoring,loss,gain,significance,repeat survey,detectable,变化,差值,监测,减少,增加,显著性,重复调查,可检测</translation>
    </message>
    <message>
      <source>change, monitoring, resurvey, revisit, paired, loss, gain, sequestration, sample size</source>
      <translation>变化, 监测, 复查, 重访, 配对, 减少, 增加, 固碳, 样本量</translation>
    </message>
    <message>
      <source>cm</source>
      <translation>cm</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>可能是随机波动</translation>
    </message>
    <message>
      <source>darker: more samples</source>
      <translation>颜色越深，样点越多</translation>
    </message>
    <message>
      <source>depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</source>
      <translation>depth,horizon,profile,layer,spline,equal-area,mass-preserving,harmonise,GlobalSoilMap,深度,发生层,剖面,土层,样条,等面积,质量守恒,标准化</translation>
    </message>
    <message>
      <source>en</source>
      <translation>zh-Hans</translation>
    </message>
    <message>
      <source>example, demo, sample data, tutorial, start, Meuse</source>
      <translation>example,demo,sample data,tutorial,start,Meuse,示例,演示,示例数据,教程,入门,默兹河</translation>
    </message>
    <message>
      <source>exceedance, probability, threshold, risk, limit, contamination, deficiency</source>
      <translation>exceedance,probability,threshold,risk,limit,contamination,deficiency,超标,概率,阈值,风险,限值,污染,缺乏</translation>
    </message>
    <message>
      <source>far from all the others</source>
      <translation>远离其他样点</translation>
    </message>
    <message>
      <source>feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</source>
      <translation>feature selection,stepwise regression,PCA,principal components,varimax,collinearity,correlation,特征选择,逐步回归,主成分,最大方差法,共线性,相关</translation>
    </message>
    <message>
      <source>feature {id}</source>
      <translation>要素 {id}</translation>
    </message>
    <message>
      <source>feature {id} with {value:g}</source>
      <translation>要素 {id}（值为 {value:g}）</translation>
    </message>
    <message>
      <source>features {ids}</source>
      <translation>要素 {ids}</translation>
    </message>
    <message>
      <source>held out to training</source>
      <translation>留出样点到训练样点</translation>
    </message>
    <message>
      <source>high</source>
      <translation>高</translation>
    </message>
    <message>
      <source>import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</source>
      <translation>import,csv,excel,xlsx,ods,spreadsheet,laboratory,table,coordinates,导入,电子表格,实验室,表格,坐标</translation>
    </message>
    <message>
      <source>inside the {level}% interval</source>
      <translation>落在 {level}% 区间内</translation>
    </message>
    <message>
      <source>it came out incomplete</source>
      <translation>写出的内容不完整</translation>
    </message>
    <message>
      <source>it gives no number for {values}</source>
      <translation>对于 {values}，结果不是数值</translation>
    </message>
    <message>
      <source>its checksum does not match</source>
      <translation>其校验和不匹配</translation>
    </message>
    <message>
      <source>kriging, ordinary, simple, interpolation, geostatistics, variance</source>
      <translation>kriging,ordinary,simple,interpolation,geostatistics,variance,克里金,普通克里金,简单克里金,插值,地统计,方差</translation>
    </message>
    <message>
      <source>line {id}</source>
      <translation>第 {id} 行</translation>
    </message>
    <message>
      <source>lines {ids}</source>
      <translation>第 {ids} 行</translation>
    </message>
    <message>
      <source>low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>management zones, cluster, k-means, precision agriculture, variable rate, strata</source>
      <translation>management zones,cluster,k-means,precision agriculture,variable rate,strata,管理分区,聚类,精准农业,变量施用,分层</translation>
    </message>
    <message>
      <source>map cell to sample</source>
      <translation>像元到样点</translation>
    </message>
    <message>
      <source>moderate</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>more than chance</source>
      <translation>超出随机波动</translation>
    </message>
    <message>
      <source>no CRS</source>
      <translation>无坐标参照系</translation>
    </message>
    <message>
      <source>no better than the mean</source>
      <translation>不优于均值</translation>
    </message>
    <message>
      <source>no position</source>
      <translation>没有位置</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>没有值</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>none: it is worse</source>
      <translation>无：处于落后</translation>
    </message>
    <message>
      <source>not tested</source>
      <translation>未检验</translation>
    </message>
    <message>
      <source>nugget</source>
      <translation>块金值</translation>
    </message>
    <message>
      <source>off the rasters or on nodata</source>
      <translation>位于栅格外或无数据处</translation>
    </message>
    <message>
      <source>p</source>
      <translation>p</translation>
    </message>
    <message>
      <source>p (Lilliefors)</source>
      <translation>p（Lilliefors）</translation>
    </message>
    <message>
      <source>p (uncorrected)</source>
      <translation>p（未校正）</translation>
    </message>
    <message>
      <source>p, uncorrected</source>
      <translation>p（未校正）</translation>
    </message>
    <message>
      <source>p, with Lilliefors' correction</source>
      <translation>p（经 Lilliefors 校正）</translation>
    </message>
    <message>
      <source>plain ordinary kriging</source>
      <translation>单纯普通克里金</translation>
    </message>
    <message>
      <source>poor</source>
      <translation>差</translation>
    </message>
    <message>
      <source>predict, apply, model, map, monitoring, trend, raster</source>
      <translation>predict,apply,model,map,monitoring,trend,raster,预测,应用,模型,制图,监测,趋势,栅格</translation>
    </message>
    <message>
      <source>predict, apply, model, points, sites</source>
      <translation>predict,apply,model,points,sites,预测,应用,模型,点,点位</translation>
    </message>
    <message>
      <source>prescription, variable rate, application map, lime, fertiliser, seed, terminal, shapefile</source>
      <translation>处方, 变量作业, 施用图, 石灰, 肥料, 种子, 终端, shapefile</translation>
    </message>
    <message>
      <source>print, layout, PDF, PNG, export, client, page, legend</source>
      <translation>打印, 布局, PDF, PNG, 导出, 客户, 页面, 图例</translation>
    </message>
    <message>
      <source>r</source>
      <translation>r</translation>
    </message>
    <message>
      <source>sample to sample</source>
      <translation>样点到样点</translation>
    </message>
    <message>
      <source>samples</source>
      <translation>样点</translation>
    </message>
    <message>
      <source>sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</source>
      <translation>sampling,design,survey,clhs,latin hypercube,coverage,infill,revisit,stratified,monitoring,采样,设计,调查,拉丁超立方,覆盖,加密,复测,分层,监测</translation>
    </message>
    <message>
      <source>simulation, realisation, conditional, Gaussian, Monte Carlo, uncertainty, error propagation</source>
      <translation>模拟, 实现, 条件, 高斯, 蒙特卡罗, 不确定性, 误差传播</translation>
    </message>
    <message>
      <source>soil type, class, classification, categorical, drainage, presence, probability, indicator kriging</source>
      <translation>土壤类型, 类别, 分类, 类别型, 排水, 有无, 概率, 指示克里金</translation>
    </message>
    <message>
      <source>soil, covariates, variable importance, permutation, partial dependence, driving forces</source>
      <translation>soil,covariates,variable importance,permutation,partial dependence,driving forces,土壤,协变量,变量重要性,置换,偏依赖,驱动因素</translation>
    </message>
    <message>
      <source>soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</source>
      <translation>soil,kriging,compare,benchmark,cross-validation,accuracy,model choice,土壤,克里金,比较,基准,交叉验证,精度,模型选择</translation>
    </message>
    <message>
      <source>soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</source>
      <translation>soil,kriging,regression kriging,interpolation,prediction,machine learning,digital soil mapping,土壤,克里金,回归克里金,插值,预测,机器学习,数字土壤制图</translation>
    </message>
    <message>
      <source>split, holdout, training, test, calibration, validation, random</source>
      <translation>split,holdout,training,test,calibration,validation,random,划分,留出法,训练,测试,建模,验证,随机</translation>
    </message>
    <message>
      <source>statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</source>
      <translation>statistics,summary,histogram,normality,Kolmogorov-Smirnov,correlation,Pearson,skewness,explore,统计,概要,直方图,正态性,相关,偏度,探索</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>强</translation>
    </message>
    <message>
      <source>terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</source>
      <translation>terrain,DEM,slope,aspect,relief,NDVI,EVI,vegetation index,Landsat,covariates,地形,坡度,坡向,起伏度,植被指数,协变量</translation>
    </message>
    <message>
      <source>texture, USDA, triangle, clay, silt, sand, loam, particle size</source>
      <translation>质地, USDA, 三角图, 黏粒, 粉粒, 砂粒, 壤土, 粒径</translation>
    </message>
    <message>
      <source>the file was cut short</source>
      <translation>文件被截断</translation>
    </message>
    <message>
      <source>the map</source>
      <translation>预测图</translation>
    </message>
    <message>
      <source>total sill</source>
      <translation>总基台值</translation>
    </message>
    <message>
      <source>train, fit, model, save, regression, neural network, residuals, cross-validation</source>
      <translation>train,fit,model,save,regression,neural network,residuals,cross-validation,训练,拟合,模型,保存,回归,神经网络,残差,交叉验证</translation>
    </message>
    <message>
      <source>typical error (RMSE)</source>
      <translation>典型误差（RMSE）</translation>
    </message>
    <message>
      <source>validation, accuracy, test, independent samples, RMSE, coverage</source>
      <translation>validation,accuracy,test,independent samples,RMSE,coverage,验证,精度,测试,独立样点,覆盖率</translation>
    </message>
    <message>
      <source>variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</source>
      <translation>variogram,semivariogram,nugget,sill,range,autocorrelation,geostatistics,变异函数,半方差函数,块金值,基台值,变程,自相关,地统计</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>弱</translation>
    </message>
    <message>
      <source>yield monitor, combine, harvest, sensor, EC, EM38, gamma, clean, filter, delay, precision agriculture</source>
      <translation>产量监测, 联合收割机, 收获, 传感器, 电导率, EM38, 伽马, 清理, 过滤, 延迟, 精准农业, yield monitor, clean</translation>
    </message>
    <message>
      <source>zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</source>
      <translation>zonal,block kriging,parcel,field,polygon,mean,total,stock,tonnes,aggregate,分区统计,块克里金,地块,田块,多边形,均值,总量,储量,吨,汇总</translation>
    </message>
    <message>
      <source>{before} was compared with {after}.</source>
      <translation>已将 {before} 与 {after} 比较。</translation>
    </message>
    <message>
      <source>{code} had a weight of {weight}.</source>
      <translation>{code} 的权重为 {weight}。</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) are negative, although no sample is. Set the lower limit to 0, or use “Map a soil property”.</source>
      <translation>{field} 有 {count:,} 个像元（{share}）为负，但样本均不为负。请将下限设为 0，或使用“土壤属性制图”。</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) were predicted beyond a limit, and were set to it.</source>
      <translation>{field} 有 {count:,} 个像元（{share}）的预测值超出限值，已设为该限值。</translation>
    </message>
    <message>
      <source>{count:,} realisations were asked for. The limit for this model is {most:,}.</source>
      <translation>要求生成 {count:,} 个实现，而此模型的上限为 {most:,}。</translation>
    </message>
    <message>
      <source>{count} columns were chosen. The limit is {limit} in one run.</source>
      <translation>选择了 {count} 列。每次运行的上限为 {limit} 列。</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>另有 {count} 个</translation>
    </message>
    <message>
      <source>{count} of the tested samples are censored, and are scored by their side of the limit: {share} were predicted on the right side. Those count as having no error, and lie on the 1:1 line. For the others, the error is the distance to the limit.</source>
      <translation>受测样本中有 {count} 个是删失样本，按其位于限值哪一侧评分：{share} 预测在正确一侧。这些样本视为无误差，落在 1:1 线上。其余的误差为到限值的距离。</translation>
    </message>
    <message>
      <source>{count} of {total} profiles end above {depth:g} cm ({ids}). Do they end on rock?</source>
      <translation>{total} 个剖面中有 {count} 个未达到 {depth:g} cm（{ids}）。它们是否止于基岩？</translation>
    </message>
    <message>
      <source>{count} of {total} profiles have a value for every property and interval.</source>
      <translation>{total} 个剖面中有 {count} 个在所有属性和深度区间都有值。</translation>
    </message>
    <message>
      <source>{count} of {total} properties depart from a normal distribution.</source>
      <translation>{total} 个属性中有 {count} 个偏离正态分布。</translation>
    </message>
    <message>
      <source>{count} patch(es) under the minimum area were kept, as they have no neighbour to join.</source>
      <translation>{count} 个小于最小面积的斑块因没有可并入的相邻斑块而保留。</translation>
    </message>
    <message>
      <source>{count} places have several samples of {field}, which were taken as replicates. If these are horizons, the result mixes all depths: use “Horizons to standard depths”, or filter the layer to one depth.</source>
      <translation>{count} 个位置有多个 {field} 样本，已视为重复样。如果它们是发生层，结果会混合所有深度：请使用“发生层转标准深度”，或将图层过滤为一个深度。</translation>
    </message>
    <message>
      <source>{count} samples share their place with another (places: {places}). They are kept, as replicates.</source>
      <translation>{count} 个样点与其他样点位置相同（位置数：{places}），已作为重复样保留。</translation>
    </message>
    <message>
      <source>{count} samples were read.</source>
      <translation>已读取 {count} 个样点。</translation>
    </message>
    <message>
      <source>{count} zones cover {area} ha. The recommended number is {best}.</source>
      <translation>{count} 个分区共 {area} ha。推荐的分区数为 {best}。</translation>
    </message>
    <message>
      <source>{covariate} matters most for {field}: shuffling it raises the error by {rise}.</source>
      <translation>{covariate} 对 {field} 最重要：随机置换后误差增加 {rise}。</translation>
    </message>
    <message>
      <source>{extent} has no area.</source>
      <translation>{extent} 的面积为零。</translation>
    </message>
    <message>
      <source>{family} with partial sill {psill} and practical range {range}</source>
      <translation>{family}，偏基台值 {psill}，有效变程 {range}</translation>
    </message>
    <message>
      <source>{fields} ({tool})</source>
      <translation>{fields}（{tool}）</translation>
    </message>
    <message>
      <source>{field} against depth</source>
      <translation>{field} 随深度的变化</translation>
    </message>
    <message>
      <source>{field} by depth</source>
      <translation>各深度的 {field}</translation>
    </message>
    <message>
      <source>{field} counts up in ones, like an id. Check that it is the measured property.</source>
      <translation>{field} 逐一递增，像是编号。请确认它是实测属性。</translation>
    </message>
    <message>
      <source>{field} does not have the rows and covariates of {first}.</source>
      <translation>{field} 的行和协变量与 {first} 不一致。</translation>
    </message>
    <message>
      <source>{field} fell by {size} on average.</source>
      <translation>{field} 平均减少了 {size}。</translation>
    </message>
    <message>
      <source>{field} follows a coordinate. Check that it is the measured property.</source>
      <translation>{field} 随某个坐标变化。请确认它是实测属性。</translation>
    </message>
    <message>
      <source>{field} has negative values, down to {least:g}, which have no square root or logarithm.</source>
      <translation>{field} 含有负值（最低为 {least:g}），无法取平方根或对数。</translation>
    </message>
    <message>
      <source>{field} has samples of several depths at {count} places: they differ in column “{column}”.</source>
      <translation>{field} 在 {count} 个位置有多个深度的样本：它们在“{column}”列中的值不同。</translation>
    </message>
    <message>
      <source>{field} has too few different values to test for normality.</source>
      <translation>{field} 的不同取值太少，无法检验正态性。</translation>
    </message>
    <message>
      <source>{field} has {count:,} different values, which are too many to be mapped as classes.</source>
      <translation>{field} 有 {count:,} 个不同的值，太多，无法作为类别制图。</translation>
    </message>
    <message>
      <source>{field} has {count} different numbers. If they are amounts and not codes, use “Map a soil property”.</source>
      <translation>{field} 有 {count} 个不同的数。如果它们是数量而不是代码，请使用“土壤属性制图”。</translation>
    </message>
    <message>
      <source>{field} is a stock to a fixed depth, so compaction looks like a gain. Work out the later stocks again with hybridkriging:stock, and give the earlier ones as EARLIER.</source>
      <translation>{field} 是固定深度的储量，压实会被误认为增加。请用 hybridkriging:stock 重新计算后期储量，并将前期储量作为 EARLIER。</translation>
    </message>
    <message>
      <source>{field} is above {threshold} on about {area} ha.</source>
      <translation>{field} 高于 {threshold} 的面积约为 {area} ha。</translation>
    </message>
    <message>
      <source>{field} is at or below {threshold} on about {area} ha.</source>
      <translation>{field} 不高于 {threshold} 的面积约为 {area} ha。</translation>
    </message>
    <message>
      <source>{field} is both a measured property and a column of errors.</source>
      <translation>{field} 既是实测属性又是误差列。</translation>
    </message>
    <message>
      <source>{field} is both a measured property and the fold column.</source>
      <translation>{field} 既是实测属性又是分折列。</translation>
    </message>
    <message>
      <source>{field} is both the measured property and a helper.</source>
      <translation>{field} 既是实测属性又是辅助变量。</translation>
    </message>
    <message>
      <source>{field} is censored: of {count} values, {below} are below a limit and {above} above one.</source>
      <translation>{field} 有删失：{count} 个值中，{below} 个低于限值，{above} 个高于限值。</translation>
    </message>
    <message>
      <source>{field} is compared with band {band}.</source>
      <translation>{field} 与波段 {band} 比较。</translation>
    </message>
    <message>
      <source>{field} is consistent with a normal distribution (skewness {skewness}).</source>
      <translation>{field} 符合正态分布（偏度 {skewness}）。</translation>
    </message>
    <message>
      <source>{field} is kriged with the transform of its variogram: {transform}.</source>
      <translation>{field} 按其变异函数的变换进行克里金插值：{transform}。</translation>
    </message>
    <message>
      <source>{field} is not normally distributed (skewness {skewness}).</source>
      <translation>{field} 不服从正态分布（偏度 {skewness}）。</translation>
    </message>
    <message>
      <source>{field} looks like the raw track of a yield monitor or a sensor, with faults that spoil a map. Run “Clean a yield or sensor track” (hybridkriging:cleansensor) first, and map its result.</source>
      <translation>{field} 看起来是产量监测仪或传感器的原始轨迹，其中的错误会损害地图。请先运行“清理产量或传感器轨迹”（hybridkriging:cleansensor），再用其结果制图。</translation>
    </message>
    <message>
      <source>{field} rose by {size} on average.</source>
      <translation>{field} 平均增加了 {size}。</translation>
    </message>
    <message>
      <source>{field} takes only {count} whole values, from {low:g} to {high:g}.</source>
      <translation>{field} 只有 {count} 种整数值，从 {low:g} 到 {high:g}。</translation>
    </message>
    <message>
      <source>{field}, all areas together: mean {mean} ({level:g}% interval {lower} to {upper}).</source>
      <translation>{field}，所有区域合计：均值 {mean}（{level:g}% 区间为 {lower} 至 {upper}）。</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}，在受检样点处：RMSE {rmse:.4g}，R² {r2}。</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: {accuracy} right (the commonest class: {plain}), Brier score {brier}.</source>
      <translation>{field}，在检验样点上：正确率 {accuracy}（最常见类别：{plain}），Brier 评分 {brier}。</translation>
    </message>
    <message>
      <source>{field}, suspect samples, far from their held-out prediction: {count} (ids {ids}). None was removed.</source>
      <translation>{field} 中远离其留出预测值的可疑样点：{count} 个（ID {ids}）。均未剔除。</translation>
    </message>
    <message>
      <source>{field}, with the normal curve of its mean and SD.</source>
      <translation>{field}，附按其均值和标准差绘制的正态曲线。</translation>
    </message>
    <message>
      <source>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}，{method}：RMSE {rmse:.4g}，R² {r2}。</translation>
    </message>
    <message>
      <source>{field}: area of applicability</source>
      <translation>{field}：适用域</translation>
    </message>
    <message>
      <source>{field}: area past the threshold</source>
      <translation>{field}：越过阈值的面积</translation>
    </message>
    <message>
      <source>{field}: difference</source>
      <translation>{field}：差值</translation>
    </message>
    <message>
      <source>{field}: entropy</source>
      <translation>{field}：熵</translation>
    </message>
    <message>
      <source>{field}: kriged residual</source>
      <translation>{field}：克里金残差</translation>
    </message>
    <message>
      <source>{field}: likeliest class ({method})</source>
      <translation>{field}：最可能的类别（{method}）</translation>
    </message>
    <message>
      <source>{field}: lower bound, {value:g}%</source>
      <translation>{field}：下限，{value:g}%</translation>
    </message>
    <message>
      <source>{field}: prediction ({method})</source>
      <translation>{field}：预测值（{method}）</translation>
    </message>
    <message>
      <source>{field}: probability above {value:g}</source>
      <translation>{field}：高于 {value:g} 的概率</translation>
    </message>
    <message>
      <source>{field}: probability below {value:g}</source>
      <translation>{field}：低于 {value:g} 的概率</translation>
    </message>
    <message>
      <source>{field}: probability of gain</source>
      <translation>{field}：增加的概率</translation>
    </message>
    <message>
      <source>{field}: probability of loss</source>
      <translation>{field}：减少的概率</translation>
    </message>
    <message>
      <source>{field}: probability of the class</source>
      <translation>{field}：类别的概率</translation>
    </message>
    <message>
      <source>{field}: realisation 1 of {value:g}</source>
      <translation>{field}：第 1 个实现（共 {value:g} 个）</translation>
    </message>
    <message>
      <source>{field}: significant change</source>
      <translation>{field}：显著变化</translation>
    </message>
    <message>
      <source>{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.</source>
      <translation>{field}：在 {area:.6g} ha 中，{loss:.6g} ha 显著减少，{gain:.6g} ha 显著增加。</translation>
    </message>
    <message>
      <source>{field}: smallest detectable change</source>
      <translation>{field}：最小可检测变化</translation>
    </message>
    <message>
      <source>{field}: standard deviation</source>
      <translation>{field}：标准差</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the change</source>
      <translation>{field}：变化量的标准差</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the residual alone</source>
      <translation>{field}：仅残差的标准差</translation>
    </message>
    <message>
      <source>{field}: trend</source>
      <translation>{field}：趋势</translation>
    </message>
    <message>
      <source>{field}: upper bound, {value:g}%</source>
      <translation>{field}：上限，{value:g}%</translation>
    </message>
    <message>
      <source>{file} cannot be read as text in ENCODING “{encoding}”.</source>
      <translation>无法按 ENCODING“{encoding}”将 {file} 读作文本。</translation>
    </message>
    <message>
      <source>{file} could not be read ({reason}).</source>
      <translation>无法读取 {file}（{reason}）。</translation>
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB of data, past the limit of {limit:,.0f} MB for such a file.</source>
      <translation>{file} 含 {size:,.0f} MB 数据，超过此类文件 {limit:,.0f} MB 的上限。</translation>
    </message>
    <message>
      <source>{file} is not text in UTF-8, UTF-16 or this computer's code page.</source>
      <translation>{file} 不是 UTF-8、UTF-16 或本机代码页的文本。</translation>
    </message>
    <message>
      <source>{id}: an interval left empty</source>
      <translation>{id}：有深度区间留空</translation>
    </message>
    <message>
      <source>{id}: overlaps averaged</source>
      <translation>{id}：重叠处已取平均</translation>
    </message>
    <message>
      <source>{id}: too sharp for the spline</source>
      <translation>{id}：突变过大，不宜用样条</translation>
    </message>
    <message>
      <source>{kept:,} of {count:,} readings were kept ({share}), on {passes} passes.</source>
      <translation>{count:,} 个读数中保留了 {kept:,} 个（{share}），位于 {passes} 条测线上。</translation>
    </message>
    <message>
      <source>{kept} of {total} covariates were kept.</source>
      <translation>{total} 个协变量中保留了 {kept} 个。</translation>
    </message>
    <message>
      <source>{keys}: a number in one property's units cannot serve several properties.</source>
      <translation>{keys}：按某一属性单位给出的数值不能用于多个属性。</translation>
    </message>
    <message>
      <source>{key} ({layer}) cannot be repeated. {reason} Save it as a file, and put that for {word}.</source>
      <translation>{key}（{layer}）无法重现。{reason}请将其保存为文件，并用该文件替换 {word}。</translation>
    </message>
    <message>
      <source>{key} ({name}) holds a standard deviation, an interval or a probability, not a prediction.</source>
      <translation>{key}（{name}）是标准差、区间或概率，而不是预测值。</translation>
    </message>
    <message>
      <source>{key} ({name}) holds classes or angles, which cannot be subtracted.</source>
      <translation>{key}（{name}）是类别或角度，不能相减。</translation>
    </message>
    <message>
      <source>{key} ({name}) is not a standard deviation.</source>
      <translation>{key}（{name}）不是标准差。</translation>
    </message>
    <message>
      <source>{key} begins with ~, which only a shell understands.</source>
      <translation>{key} 以 ~ 开头，只有 shell 能识别。</translation>
    </message>
    <message>
      <source>{key} cannot be “{value}”.</source>
      <translation>{key} 不能为“{value}”。</translation>
    </message>
    <message>
      <source>{key} has negative values, such as {value:g}, so it is not a standard deviation.</source>
      <translation>{key} 含有负值（如 {value:g}），因此不是标准差。</translation>
    </message>
    <message>
      <source>{key} has no CRS, so a terminal could not find it on the ground.</source>
      <translation>{key} 没有坐标参照系，终端无法在实地定位。</translation>
    </message>
    <message>
      <source>{key} has no uncertainty of {name}.</source>
      <translation>{key} 中没有 {name} 的不确定性。</translation>
    </message>
    <message>
      <source>{key} has several values.</source>
      <translation>{key} 有多个值。</translation>
    </message>
    <message>
      <source>{key} holds {value:g}, outside the possible {least:g} to {most:g}.</source>
      <translation>{key} 含有 {value:g}，超出可能范围 {least:g} 至 {most:g}。</translation>
    </message>
    <message>
      <source>{key} is missing.</source>
      <translation>缺少 {key}。</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of a new sample. It includes the nugget, so real change can be missed. Map both surveys with UNCERTAINTY=surface.</source>
      <translation>{key} 是新样点的标准差，包含块金值，可能漏掉真实变化。请用 UNCERTAINTY=surface 对两次调查制图。</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of the residual alone. It leaves out the trend's error, so chance differences can pass as change. Map both surveys with covariates and UNCERTAINTY=surface.</source>
      <translation>{key} 只是残差的标准差，不含趋势的误差，偶然差异可能被误判为变化。请用协变量和 UNCERTAINTY=surface 对两次调查制图。</translation>
    </message>
    <message>
      <source>{key} names {count} columns.</source>
      <translation>{key} 指定了 {count} 列。</translation>
    </message>
    <message>
      <source>{key}_SD has no band for {field}. It has: {names}.</source>
      <translation>{key}_SD 中没有 {field} 的波段。现有：{names}。</translation>
    </message>
    <message>
      <source>{key}_SD was made from other samples than {key}.</source>
      <translation>生成 {key}_SD 所用的样点与 {key} 的不同。</translation>
    </message>
    <message>
      <source>{layer} (some of its features)</source>
      <translation>{layer}（部分要素）</translation>
    </message>
    <message>
      <source>{layer} has no band {number}.</source>
      <translation>{layer} 没有波段 {number}。</translation>
    </message>
    <message>
      <source>{layer} has several bands.</source>
      <translation>{layer} 有多个波段。</translation>
    </message>
    <message>
      <source>{left} of {count} zones are left: the others had only patches under the minimum area.</source>
      <translation>{count} 个分区中剩下 {left} 个：其余分区只有小于最小面积的斑块。</translation>
    </message>
    <message>
      <source>{level:g}% interval</source>
      <translation>{level:g}% 区间</translation>
    </message>
    <message>
      <source>{level:g}% interval (ha)</source>
      <translation>{level:g}% 区间（ha）</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{method} has the least error for {field}, but its advantage over {tied} could be chance.</source>
      <translation>{method} 对 {field} 的误差最小，但其相对 {tied} 的优势可能只是随机波动。</translation>
    </message>
    <message>
      <source>{method} is the best of these methods for {field}, but no better than plain ordinary kriging.</source>
      <translation>对于 {field}，{method} 是这些方法中最好的，但并不优于单纯普通克里金。</translation>
    </message>
    <message>
      <source>{method} predicts {field} best, and its advantage is more than chance.</source>
      <translation>{method} 对 {field} 的预测最好，且优势超出随机波动。</translation>
    </message>
    <message>
      <source>{method} uses no covariates, so it cannot rank them.</source>
      <translation>{method} 不使用协变量，无法对其排序。</translation>
    </message>
    <message>
      <source>{method} with helpers</source>
      <translation>{method}（含辅助变量）</translation>
    </message>
    <message>
      <source>{method}: RMSE {rmse}, {r2} of the variation.</source>
      <translation>{method}：RMSE {rmse}，解释 {r2} 的变异。</translation>
    </message>
    <message>
      <source>{method}: {verdict}</source>
      <translation>{method}：{verdict}</translation>
    </message>
    <message>
      <source>{name} ({places:,} places)</source>
      <translation>{name}（{places:,} 个位置）</translation>
    </message>
    <message>
      <source>{name} ({unit})</source>
      <translation>{name}（{unit}）</translation>
    </message>
    <message>
      <source>{name} cannot be read as a Hybrid Kriging variogram file ({reason}).</source>
      <translation>无法将 {name} 读作 Hybrid Kriging 变异函数文件（{reason}）。</translation>
    </message>
    <message>
      <source>{name} hardly varies, so it does not shape the zones.</source>
      <translation>{name} 几乎没有变化，因此不影响分区。</translation>
    </message>
    <message>
      <source>{name} has no CRS, though other inputs have one. The extents are {extents}.</source>
      <translation>{name} 没有坐标参照系，而其他输入有。各范围为 {extents}。</translation>
    </message>
    <message>
      <source>{name} has no data at any of the points. The extents are {extents}.</source>
      <translation>{name} 在所有点上都没有数据。各范围为 {extents}。</translation>
    </message>
    <message>
      <source>{name} has the shape {shape}, not {wanted}.</source>
      <translation>{name} 的形状为 {shape}，而不是 {wanted}。</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers ({reason}).</source>
      <translation>{name} 含有非数值内容（{reason}）。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a Hybrid Kriging model file ({reason}).</source>
      <translation>{name} 已损坏，或不是 Hybrid Kriging 模型文件（{reason}）。</translation>
    </message>
    <message>
      <source>{name} is not a Hybrid Kriging model file.</source>
      <translation>{name} 不是 Hybrid Kriging 模型文件。</translation>
    </message>
    <message>
      <source>{name} is not in a format that can hold this output (bands: {count}, type: {dtype}).</source>
      <translation>{name} 的格式无法保存此输出（波段数：{count}，类型：{dtype}）。</translation>
    </message>
    <message>
      <source>{name} is too large for a variogram file: the limit is {limit} MB.</source>
      <translation>{name} 作为变异函数文件过大：上限为 {limit} MB。</translation>
    </message>
    <message>
      <source>{name}, all areas together: {hectares} ha expected, and the likeliest class on {likeliest} ha.</source>
      <translation>{name}，全部区域合计：期望 {hectares} 公顷，在 {likeliest} 公顷上为最可能的类别。</translation>
    </message>
    <message>
      <source>{name}: probability</source>
      <translation>{name}：概率</translation>
    </message>
    <message>
      <source>{name}: x {left} to {right}, y {bottom} to {top} ({crs})</source>
      <translation>{name}：x {left} 至 {right}，y {bottom} 至 {top}（{crs}）</translation>
    </message>
    <message>
      <source>{parcel}: a total of {total:,.2f} on {area:,.2f} ha.</source>
      <translation>{parcel}：{area:,.2f} ha，总量 {total:,.2f}。</translation>
    </message>
    <message>
      <source>{parcel}: {area} ha have no value, and get a rate of {rate}.</source>
      <translation>{parcel}：{area} ha 没有值，其用量取 {rate}。</translation>
    </message>
    <message>
      <source>{parts} is about {total:.3g} at the samples, so these are not the whole of the fine earth.</source>
      <translation>样点处 {parts} 约为 {total:.3g}，因此它们不是全部细土。</translation>
    </message>
    <message>
      <source>{parts} is about {total:g} at the samples, so the predictions are scaled to add up to it exactly.</source>
      <translation>样点处 {parts} 约为 {total:g}，因此预测值按比例缩放，使总和恰好等于该值。</translation>
    </message>
    <message>
      <source>{parts} were not measured in the same samples, or in fewer than {count}.</source>
      <translation>{parts} 不是在相同样点上测定的，或共同样点少于 {count} 个。</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}).</source>
      <translation>无法写入 {path}（{reason}）。</translation>
    </message>
    <message>
      <source>{path} exists, and differs from the example's file.</source>
      <translation>{path} 已存在，且与示例文件不同。</translation>
    </message>
    <message>
      <source>{path} has several layers: {names}.</source>
      <translation>{path} 有多个图层：{names}。</translation>
    </message>
    <message>
      <source>{path} holds a standard deviation, and not the map itself.</source>
      <translation>{path} 是标准差，而不是地图本身。</translation>
    </message>
    <message>
      <source>{path} holds other layers or sheets ({names}), which this output cannot keep.</source>
      <translation>{path} 含有其他图层或工作表（{names}），此输出无法保留它们。</translation>
    </message>
    <message>
      <source>{path} is not the kind of file that {key} takes.</source>
      <translation>{path} 不是 {key} 接受的文件类型。</translation>
    </message>
    <message>
      <source>{path} is not the standard deviation of {name}.</source>
      <translation>{path} 不是 {name} 的标准差。</translation>
    </message>
    <message>
      <source>{path} is open, so it cannot be replaced.</source>
      <translation>{path} 已打开，因此无法替换。</translation>
    </message>
    <message>
      <source>{problem} The column was kept as text.</source>
      <translation>{problem}该列保留为文本。</translation>
    </message>
    <message>
      <source>{share} of the area is far from the samples of one survey or both, so the change there was not measured. Give the ground that both surveys cover as the area to map.</source>
      <translation>区域中有 {share} 远离一次或两次调查的样点，因此那里的变化未经测量。请将两次调查都覆盖的范围设为制图区域。</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: further from a sample than held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>{field} 图中有 {share} 属于外推：到样点的距离超过留出样点的通常距离。这些像元的误差预计更大。</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: its covariates are less like any sample's than those of held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>{field} 图中有 {share} 属于外推：其协变量与各样点的差异超过留出样点的通常水平。这些像元的误差预计更大。</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample (codes {codes}). They get the average effect.</source>
      <translation>{field} 的预测值中有 {share}（{count:,} 个）位于“{name}”中没有样点的类别（代码 {codes}），对其采用平均效应。</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample ({codes}). They get the average effect.</source>
      <translation>{field} 的预测中有 {share}（{count:,}）位于“{name}”中没有样点的类别（{codes}）。它们取平均效应。</translation>
    </message>
    <message>
      <source>{share} of the variance is nugget: noise, or variation over less than the samples' spacing.</source>
      <translation>方差的 {share} 为块金值：即噪声，或小于样点间距尺度上的变异。</translation>
    </message>
    <message>
      <source>{step}. Entered</source>
      <translation>{step}. 引入</translation>
    </message>
    <message>
      <source>{step}. Removed</source>
      <translation>{step}. 剔除</translation>
    </message>
    <message>
      <source>{tool} (start here)</source>
      <translation>{tool}（从这里开始）</translation>
    </message>
    <message>
      <source>{top:g} to {bottom:g}</source>
      <translation>{top:g} 至 {bottom:g}</translation>
    </message>
    <message>
      <source>{train} samples for training, {test} for testing.</source>
      <translation>{train} 个样点用于训练，{test} 个用于测试。</translation>
    </message>
    <message>
      <source>{trend} + ordinary kriging</source>
      <translation>{trend} + 普通克里金</translation>
    </message>
    <message>
      <source>{trend} alone</source>
      <translation>仅{trend}</translation>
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
      <translation>“{field}”：有整个深度区间由跨空缺插值得到的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles of one layer, taken as uniform: {count} ({ids}).</source>
      <translation>“{field}”：只有一层、视为均一的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles that cover too little of an interval, left empty there: {count} ({ids}).</source>
      <translation>“{field}”：对某深度区间覆盖过少、该处留空的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles that end just inside an interval, averaged as far as they go: {count} ({ids}).</source>
      <translation>“{field}”：止于深度区间之内、按实际所及深度取平均的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles too sharp for the spline, which took the weighted mean: {count} ({ids}).</source>
      <translation>“{field}”：突变过大不宜用样条、改用加权平均的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles whose layers overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>“{field}”：土层重叠或重复、已在该处取平均的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles with a mean that is known only within bounds: {count} ({ids}). Keep the columns {fields}, from which a map reads the bounds.</source>
      <translation>“{field}”：均值仅知其界限的剖面：{count}（{ids}）。请保留列 {fields}，制图时从中读取界限。</translation>
    </message>
    <message>
      <source>“{field}”: profiles with gaps between layers: {count} ({ids}).</source>
      <translation>“{field}”：土层之间有空缺的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{field}”: profiles with no value: {count} ({ids}).</source>
      <translation>“{field}”：没有值的剖面：{count} 个（{ids}）。</translation>
    </message>
    <message>
      <source>“{name}” is not the component that the model was fitted to: its loadings differ.</source>
      <translation>“{name}”不是拟合模型时所用的主成分：其载荷不同。</translation>
    </message>
    <message>
      <source>“{name}” runs from {low:g} to {high:g} here, and from {least:g} to {most:g} at the model's samples.</source>
      <translation>“{name}”在此处的取值为 {low:g} 至 {high:g}，而在模型样点处为 {least:g} 至 {most:g}。</translation>
    </message>
    <message>
      <source>■ removing</source>
      <translation>■ 移除</translation>
    </message>
    <message>
      <source>▲ above</source>
      <translation>▲ 高于区间</translation>
    </message>
    <message>
      <source>▼ below</source>
      <translation>▼ 低于区间</translation>
    </message>
    <message>
      <source>● adding</source>
      <translation>● 加入</translation>
    </message>
    <message>
      <source>● inside</source>
      <translation>● 区间内</translation>
    </message>
  </context>
</TS>
