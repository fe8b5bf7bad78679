<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
  <extra-provenance>Translated by a language model, and not yet reviewed by a native speaker.</extra-provenance>
  <context>
    <name>@default</name>
    <message>
      <source>-1 is a significant loss, 0 no clear change and 1 a significant gain.</source>
      <translation>-1 é perda significativa, 0 sem mudança clara e 1 ganho significativo.</translation>
    </message>
    <message>
      <source>0 is automatic, and is both quicker and more accurate. Give a number only to match other software.</source>
      <translation>0 é automático, mais rápido e mais acurado. Informe um número só para reproduzir outro software.</translation>
    </message>
    <message>
      <source>0 is the cautious choice. Surveys of the same places share part of their error, and a higher value finds more.</source>
      <translation>0 é a escolha prudente. Levantamentos dos mesmos locais compartilham parte do erro, e um valor maior detecta mais.</translation>
    </message>
    <message>
      <source>1 makes all directions alike. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>1 torna todas as direções iguais. Se vazia, a razão é ajustada com o alcance, caso as amostras indiquem uma direção.</translation>
    </message>
    <message>
      <source>A CSV file or a workbook, with a row for each sample.</source>
      <translation>Um arquivo CSV ou pasta de trabalho, com uma linha por amostra.</translation>
    </message>
    <message>
      <source>A PDF, or a PNG of 300 dpi.</source>
      <translation>Um PDF, ou um PNG de 300 dpi.</translation>
    </message>
    <message>
      <source>A QGIS expression, in place of the table. It may use value, parcel, the name of any band, and any column of the zones.</source>
      <translation>Uma expressão do QGIS, em vez da tabela. Pode usar value, parcel, o nome de qualquer banda e qualquer coluna das zonas.</translation>
    </message>
    <message>
      <source>A band for each property. Above 1 the map is extrapolation: the cell is less like any sample than held-out samples usually are. The value is the dissimilarity index over its threshold. Without covariates it measures distance on the ground.</source>
      <translation>Uma banda por atributo. Acima de 1, o mapa é extrapolação: a célula difere mais das amostras do que é usual nas amostras retidas. O valor é o índice de dissimilaridade sobre seu limiar. Sem covariáveis, mede a distância no terreno.</translation>
    </message>
    <message>
      <source>A band for each realisation, in the property's own units.</source>
      <translation>Uma banda por realização, nas unidades do atributo.</translation>
    </message>
    <message>
      <source>A cell of {size:g} degrees is larger than the whole map.</source>
      <translation>Uma célula de {size:g} graus é maior que o mapa inteiro.</translation>
    </message>
    <message>
      <source>A censored sample's error was 0 on its side of the limit, or else the distance to it.</source>
      <translation>O erro de uma amostra censurada foi 0 no seu lado do limite e, caso contrário, a distância até ele.</translation>
    </message>
    <message>
      <source>A code for each class. The file holds their names and colours.</source>
      <translation>Um código para cada classe. O arquivo guarda os seus nomes e cores.</translation>
    </message>
    <message>
      <source>A covariate enters at p &lt; {enter} and is removed at p &gt; {remove}, by its partial F. The classes of a covariate, or an angle's sine and cosine, are tested together.</source>
      <translation>Uma covariável entra com p &lt; {enter} e sai com p &gt; {remove}, pelo seu F parcial. As classes de uma covariável, ou o seno e o cosseno de um ângulo, são testados juntos.</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the RMSE.</source>
      <translation>Uma covariável é claramente útil se seu aumento supera dois erros padrão e 1% do RMSE.</translation>
    </message>
    <message>
      <source>A covariate is clearly of use where its rise is over two standard errors, and over 1% of the score.</source>
      <translation>Uma covariável é claramente útil quando o seu aumento supera dois erros padrão e 1% do escore.</translation>
    </message>
    <message>
      <source>A difference is significant beyond {mean} on average, and beyond {least} to {most} depending on the cell. A real change of just that size is found at best half the time. Changes over areas smaller than the spacing of the samples are smoothed away.</source>
      <translation>Uma diferença é significativa acima de {mean} em média, e acima de {least} a {most} conforme a célula. Uma mudança real desse tamanho é detectada no máximo em metade das vezes. Mudanças em áreas menores que o espaçamento das amostras somem na suavização.</translation>
    </message>
    <message>
      <source>A feature for each zone in each parcel, with parcel, zone, area_ha, patches and the mean of each raster.</source>
      <translation>Uma feição para cada zona de cada talhão, com parcel, zone, area_ha, patches e a média de cada raster.</translation>
    </message>
    <message>
      <source>A file saved by “Map a soil property”, “Fit a model” or “Krige”. The dialog offers the latest. It finds its own covariates and area, so give only those that are to differ.</source>
      <translation>Um arquivo salvo por “Mapear um atributo do solo”, “Ajustar um modelo” ou “Krigar”. A janela sugere o mais recente. O modelo encontra as suas próprias covariáveis e a sua área, então informe apenas as que devem mudar.</translation>
    </message>
    <message>
      <source>A funnel means that errors grow with the value; a slope means bias.</source>
      <translation>Um funil indica que os erros crescem com o valor; uma inclinação indica viés.</translation>
    </message>
    <message>
      <source>A gain</source>
      <translation>Ganho</translation>
    </message>
    <message>
      <source>A gross error, such as a lost decimal point, is far from all other values, and its neighbours do not support it. Hot spots of several samples and long tails are always kept.</source>
      <translation>Um erro grosseiro, como um separador decimal perdido, fica longe de todos os outros valores e seus vizinhos não o confirmam. Focos de várias amostras e caudas longas são sempre mantidos.</translation>
    </message>
    <message>
      <source>A helper must be an amount or an ordered score. Give class codes as a categorical raster, or make a column of 0 and 1 for each class.</source>
      <translation>Uma variável auxiliar deve ser uma quantidade ou uma nota ordenada. Informe códigos de classe como raster categórico, ou crie uma coluna de 0 e 1 para cada classe.</translation>
    </message>
    <message>
      <source>A horizon's stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, over 10. Below rock it is 0. Map the sum, then total it over parcels.</source>
      <translation>O estoque de um horizonte é o carbono (g/kg) vezes a densidade do solo, a espessura (cm) e a proporção sem pedras, dividido por 10. Abaixo da rocha é 0. Mapeie a soma e depois totalize-a por gleba.</translation>
    </message>
    <message>
      <source>A later sample this near to an earlier one is of the same site. By default it is found from the positions.</source>
      <translation>Uma amostra posterior a até esta distância de uma anterior é do mesmo local. Por padrão, é deduzida das posições.</translation>
    </message>
    <message>
      <source>A layer given for {key} could not be opened: {value}.</source>
      <translation>Não foi possível abrir uma camada informada em {key}: {value}.</translation>
    </message>
    <message>
      <source>A layer's CRS needs a datum shift grid that PROJ cannot get: {files}.</source>
      <translation>O SRC de uma camada requer uma grade de transformação de datum que o PROJ não consegue obter: {files}.</translation>
    </message>
    <message>
      <source>A least-squares fit needs {least} lags with pairs of samples, and there are {count}.</source>
      <translation>Um ajuste por mínimos quadrados exige {least} lags com pares de amostras, e há {count}.</translation>
    </message>
    <message>
      <source>A long tail of high values often maps better after a square-root or log transform.</source>
      <translation>Uma cauda longa de valores altos costuma ser mais bem mapeada após transformação por raiz quadrada ou logaritmo.</translation>
    </message>
    <message>
      <source>A loss</source>
      <translation>Perda</translation>
    </message>
    <message>
      <source>A lower and an upper band for each property.</source>
      <translation>Uma banda inferior e uma superior por atributo.</translation>
    </message>
    <message>
      <source>A map cell is {cells} from a sample. Scores are too optimistic where the held-out curve lies left of the cells', and too pessimistic where it lies right.</source>
      <translation>Uma célula do mapa fica a {cells} de uma amostra. As métricas são otimistas onde a curva das retidas fica à esquerda da curva das células, e pessimistas onde fica à direita.</translation>
    </message>
    <message>
      <source>A map from any tool, in the units of the measured properties.</source>
      <translation>Um mapa de qualquer ferramenta, nas unidades dos atributos medidos.</translation>
    </message>
    <message>
      <source>A map of classes is compared by the names in its legend, or else by its codes.</source>
      <translation>Um mapa de classes é comparado pelos nomes da sua legenda ou, na falta deles, pelos códigos.</translation>
    </message>
    <message>
      <source>A map of {field} does not record its uncertainty, so the difference is given without a significance test. Give BEFORE_SD and AFTER_SD, or make the maps again with this plugin.</source>
      <translation>Um mapa de {field} não registra sua incerteza, então a diferença é dada sem teste de significância. Informe BEFORE_SD e AFTER_SD, ou refaça os mapas com este complemento.</translation>
    </message>
    <message>
      <source>A map that predicted no better than the mean in its validation does not shape the zones.</source>
      <translation>Um mapa que na validação não previu melhor que a média não influi nas zonas.</translation>
    </message>
    <message>
      <source>A mean is given, but only simple kriging takes one.</source>
      <translation>Foi informada uma média, mas só a krigagem simples a usa.</translation>
    </message>
    <message>
      <source>A model cannot be saved with a trend raster, since it would leave out that trend's error.</source>
      <translation>Um modelo não pode ser salvo com um raster de tendência, pois omitiria o erro dessa tendência.</translation>
    </message>
    <message>
      <source>A model file cannot hold what was given ({reason}).</source>
      <translation>Um arquivo de modelo não pode conter o que foi informado ({reason}).</translation>
    </message>
    <message>
      <source>A model of classes gives a row for each polygon and class. Its hectares come from the probabilities, and so count rare classes too. The column likeliest_ha has the hectares where it is the likeliest class.</source>
      <translation>Um modelo de classes dá uma linha por polígono e classe. Os hectares vêm das probabilidades e, por isso, contam também as classes raras. A coluna likeliest_ha traz os hectares onde ela é a classe mais provável.</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class as its prediction, and probabilities in place of an SD.</source>
      <translation>Um modelo de classes dá como predição a classe mais provável, e probabilidades no lugar de um desvio padrão.</translation>
    </message>
    <message>
      <source>A model of classes gives the likeliest class, and a column of probabilities for each class.</source>
      <translation>Um modelo de classes dá a classe mais provável e uma coluna de probabilidades por classe.</translation>
    </message>
    <message>
      <source>A model of classes works in “Map with a saved model”, “Predict at points” and “Means and totals over areas”.</source>
      <translation>Um modelo de classes funciona em “Mapear com um modelo salvo”, “Predizer em pontos” e “Médias e totais por área”.</translation>
    </message>
    <message>
      <source>A model of clay, silt and sand, saved by one run of “Map a soil property”.</source>
      <translation>Um modelo de argila, silte e areia, salvo por uma só execução de “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>A multinomial logistic model, fitted to leave-one-out predictions, turned the indicators into probabilities.</source>
      <translation>Um modelo logístico multinomial, ajustado a predições deixando uma de fora, converteu os indicadores em probabilidades.</translation>
    </message>
    <message>
      <source>A name for every band, with commas between: first the covariates, then the categorical ones, then the angles. By default the band's description, or else the file's name.</source>
      <translation>Um nome por banda, separados por vírgulas: primeiro as covariáveis, depois as categóricas e por fim os ângulos. Por padrão, a descrição da banda ou o nome do arquivo.</translation>
    </message>
    <message>
      <source>A named band for each covariate that the inputs allow.</source>
      <translation>Uma banda nomeada para cada covariável que as entradas permitem.</translation>
    </message>
    <message>
      <source>A named band for each kept covariate or component. Classes and angles stay marked as such.</source>
      <translation>Uma banda nomeada por covariável ou componente mantido. Classes e ângulos continuam marcados como tais.</translation>
    </message>
    <message>
      <source>A new sample</source>
      <translation>Uma nova amostra</translation>
    </message>
    <message>
      <source>A p under 0.05 rejects normality. Durbin–Watson follows the layer's order of rows; 2 is no correlation.</source>
      <translation>Um p abaixo de 0.05 rejeita a normalidade. Durbin–Watson segue a ordem das linhas da camada; 2 indica ausência de correlação.</translation>
    </message>
    <message>
      <source>A point for each profile, with columns such as clay_0_30.</source>
      <translation>Um ponto por perfil, com colunas como clay_0_30.</translation>
    </message>
    <message>
      <source>A point for each row that has a position, or a table of horizons that have none.</source>
      <translation>Um ponto para cada linha que tem posição, ou uma tabela de horizontes que não a têm.</translation>
    </message>
    <message>
      <source>A point for each sample and property, predicted by a model that had not seen it. The column side is −1 for a sample below a limit, 1 for one above a limit, and otherwise 0.</source>
      <translation>Um ponto por amostra e atributo, predito por um modelo que não a tinha visto. A coluna side é −1 para uma amostra abaixo de um limite, 1 para uma acima de um limite e 0 nos demais casos.</translation>
    </message>
    <message>
      <source>A point for each sample and property, with the trend there and the measured value minus the trend.</source>
      <translation>Um ponto por amostra e atributo, com a tendência no local e o valor medido menos a tendência.</translation>
    </message>
    <message>
      <source>A point for each sample, predicted by a model that had not seen it. Each class has a column of probabilities.</source>
      <translation>Um ponto por amostra, predito por um modelo que não a tinha visto. Cada classe tem uma coluna de probabilidades.</translation>
    </message>
    <message>
      <source>A point layer with the class of each sample, in any CRS.</source>
      <translation>Uma camada de pontos com a classe de cada amostra, em qualquer SRC.</translation>
    </message>
    <message>
      <source>A point layer with the measurements, in any CRS.</source>
      <translation>Uma camada de pontos com as medições, em qualquer SRC.</translation>
    </message>
    <message>
      <source>A prediction from any tool. It is taken off the measured values, so that only the residuals are modelled. With several properties, its bands must be named after them.</source>
      <translation>Uma predição de qualquer ferramenta. É subtraída dos valores medidos, para modelar só os resíduos. Com vários atributos, as bandas devem ter os nomes deles.</translation>
    </message>
    <message>
      <source>A quantile needs the map, its standard deviation and a percentage.</source>
      <translation>Um quantil precisa do mapa, do seu desvio padrão e de uma porcentagem.</translation>
    </message>
    <message>
      <source>A random {percent:g}% of the places were held out (draws: {repeats}).</source>
      <translation>Foram retidos ao acaso {percent:g}% dos locais (sorteios: {repeats}).</translation>
    </message>
    <message>
      <source>A raster that this plugin made, such as a prediction.</source>
      <translation>Um raster feito por este complemento, como uma predição.</translation>
    </message>
    <message>
      <source>A rate map needs either zones or the machine's width.</source>
      <translation>Um mapa de doses precisa ou de zonas ou da largura da máquina.</translation>
    </message>
    <message>
      <source>A reading is an overlap if an earlier pass took over a quarter of this width. By default only clear overlaps are removed.</source>
      <translation>Uma leitura é uma sobreposição se uma passada anterior tomou mais de um quarto desta largura. Por padrão, só as sobreposições claras são removidas.</translation>
    </message>
    <message>
      <source>A relief window of {cells} cells has no middle cell.</source>
      <translation>Uma janela de relevo de {cells} células não tem célula central.</translation>
    </message>
    <message>
      <source>A revisit needs a map to stratify on.</source>
      <translation>A revisita requer um mapa para estratificar.</translation>
    </message>
    <message>
      <source>A row for each horizon or sampled layer: points in any CRS, or a table whose positions are in SITES.</source>
      <translation>Uma linha por horizonte ou camada amostrada: pontos em qualquer SRC, ou uma tabela cujas posições estão em SITES.</translation>
    </message>
    <message>
      <source>A row for each horizon, or a point for each profile with a column for each depth.</source>
      <translation>Uma linha por horizonte, ou um ponto por perfil com uma coluna por profundidade.</translation>
    </message>
    <message>
      <source>A row for each parcel, with area_ha, total, mean_rate, min_rate and max_rate.</source>
      <translation>Uma linha por talhão, com area_ha, total, mean_rate, min_rate e max_rate.</translation>
    </message>
    <message>
      <source>A row for each point and property, with the point's own columns. Empty where a covariate is missing.</source>
      <translation>Uma linha por ponto e atributo, com as colunas do ponto. Vazia onde falta uma covariável.</translation>
    </message>
    <message>
      <source>A row for each polygon and property: the polygon's own columns, then field, mean, mean_sd, lower, upper, area_ha and mapped (the share of it that is on the map). Totals are total, total_sd, total_low and total_high.</source>
      <translation>Uma linha por polígono e atributo: as colunas do polígono e depois field, mean, mean_sd, lower, upper, area_ha e mapped (a proporção que está no mapa). Os totais são total, total_sd, total_low e total_high.</translation>
    </message>
    <message>
      <source>A row for each profile: points in any CRS, or a table with longitude and latitude.</source>
      <translation>Uma linha por perfil: pontos em qualquer SRC, ou uma tabela com longitude e latitude.</translation>
    </message>
    <message>
      <source>A row for each property and covariate: the rise in held-out RMSE when it is shuffled, its SD, share and rank.</source>
      <translation>Uma linha por atributo e covariável: o aumento do RMSE de validação ao embaralhá-la, seu DP, proporção e posição.</translation>
    </message>
    <message>
      <source>A row for each property and each covariate of numbers. ks_p has Lilliefors' correction; ks_classic has none.</source>
      <translation>Uma linha por atributo e por covariável numérica. ks_p tem a correção de Lilliefors; ks_classic, não.</translation>
    </message>
    <message>
      <source>A row for each property and method, with its held-out scores.</source>
      <translation>Uma linha por atributo e método, com as métricas de validação.</translation>
    </message>
    <message>
      <source>A row for each property, with the same figures for all the polygons as one. Overlaps count once.</source>
      <translation>Uma linha por propriedade, com os mesmos valores para todos os polígonos como um só. As sobreposições contam uma vez.</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, mean, mean_sd, lower, upper, area_ha, mapped (the share that is on the map), any totals, and class (-1 loss, 0 unclear, 1 gain).</source>
      <translation>Uma linha por zona, ou uma para o mapa todo: as colunas da zona e depois field, mean, mean_sd, lower, upper, area_ha, mapped (a proporção que está no mapa), os totais, se houver, e class (-1 perda, 0 sem mudança clara, 1 ganho).</translation>
    </message>
    <message>
      <source>A row for each zone, or one for the whole map: the zone's own columns, then field, past_ha, its bounds past_low and past_high, past_share, area_ha and mapped (the share of the zone that is on the map).</source>
      <translation>Uma linha por zona, ou uma para todo o mapa: as colunas da zona e depois field, past_ha, seus limites past_low e past_high, past_share, area_ha e mapped (a proporção da zona que está no mapa).</translation>
    </message>
    <message>
      <source>A sample counts each time that it was held out.</source>
      <translation>Uma amostra conta cada vez que foi retida.</translation>
    </message>
    <message>
      <source>A saved model, for infill. Its samples count as existing ones.</source>
      <translation>Um modelo salvo, para adensamento. Suas amostras contam como existentes.</translation>
    </message>
    <message>
      <source>A second layer with the same columns, used only for testing. It overrides the method and the fold column.</source>
      <translation>Uma segunda camada com as mesmas colunas, usada só para teste. Prevalece sobre o método e a coluna de partições.</translation>
    </message>
    <message>
      <source>A shapefile cannot hold the column name “{field}”.</source>
      <translation>Um shapefile não comporta o nome de coluna “{field}”.</translation>
    </message>
    <message>
      <source>A small nugget was added (now {nugget:.3g}): without it this smooth model gives extreme values.</source>
      <translation>Foi adicionado um pequeno efeito pepita (agora {nugget:.3g}): sem ele, este modelo suave dá valores absurdos.</translation>
    </message>
    <message>
      <source>A smooth map shows too little of the rare classes. Quote the expected area, which adds up probabilities.</source>
      <translation>Um mapa suave mostra pouco demais das classes raras. Cite a área esperada, que soma probabilidades.</translation>
    </message>
    <message>
      <source>A stock needs the bulk density.</source>
      <translation>O estoque requer a densidade do solo.</translation>
    </message>
    <message>
      <source>A term in brackets is 1 in that class and 0 elsewhere. R² and p come from the samples that chose the terms, so they are too optimistic. Durbin–Watson is near 2 where residuals in successive rows of the layer are unrelated.</source>
      <translation>Um termo entre colchetes vale 1 nessa classe e 0 nas demais. R² e p vêm das amostras que escolheram os termos, por isso são otimistas. Durbin–Watson fica perto de 2 se os resíduos de linhas sucessivas da camada não têm relação.</translation>
    </message>
    <message>
      <source>A trend raster was taken off the measured values, and added to their kriged residuals.</source>
      <translation>Um raster de tendência foi subtraído dos valores medidos e somado aos resíduos krigados.</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the folds' squared errors, with Nadeau and Bengio's correction for their shared training samples. An advantage counts where p &lt; 0.05. With few folds, only a large one does.</source>
      <translation>Teste t pareado bilateral dos erros quadráticos das partições, com a correção de Nadeau e Bengio para amostras de treinamento em comum. A vantagem conta se p &lt; 0.05. Com poucas partições, só se for grande.</translation>
    </message>
    <message>
      <source>A two-sided paired t-test on the tested places' squared errors. An advantage counts where p &lt; 0.05.</source>
      <translation>Teste t pareado bilateral dos erros quadráticos dos locais testados. A vantagem conta se p &lt; 0.05.</translation>
    </message>
    <message>
      <source>A value equal to the threshold counts as below it.</source>
      <translation>Um valor igual ao limiar conta como abaixo dele.</translation>
    </message>
    <message>
      <source>A variogram file sets the whole variogram, and the transform that it was fitted with.</source>
      <translation>Um arquivo de variograma define todo o variograma e a transformação com que foi ajustado.</translation>
    </message>
    <message>
      <source>ANISOTROPY_ANGLE has no effect without ANISOTROPY_RATIO: all directions are alike.</source>
      <translation>ANISOTROPY_ANGLE não tem efeito sem ANISOTROPY_RATIO: todas as direções são iguais.</translation>
    </message>
    <message>
      <source>About the run</source>
      <translation>Sobre a execução</translation>
    </message>
    <message>
      <source>Above</source>
      <translation>Acima</translation>
    </message>
    <message>
      <source>Above the line the prediction was too low, and below it too high.</source>
      <translation>Acima da linha, a predição subestimou; abaixo, superestimou.</translation>
    </message>
    <message>
      <source>Above the threshold</source>
      <translation>Acima do limiar</translation>
    </message>
    <message>
      <source>Accuracy by class</source>
      <translation>Acurácia por classe</translation>
    </message>
    <message>
      <source>Accurate or acceptable: {fields}.</source>
      <translation>Acuradas ou aceitáveis: {fields}.</translation>
    </message>
    <message>
      <source>Add a row for the lowest values.</source>
      <translation>Adicione uma linha para os valores mais baixos.</translation>
    </message>
    <message>
      <source>Add a short structure</source>
      <translation>Adicionar uma estrutura curta</translation>
    </message>
    <message>
      <source>Add covariates, or choose a method that kriges.</source>
      <translation>Adicione covariáveis ou escolha um método com krigagem.</translation>
    </message>
    <message>
      <source>Add it under that name.</source>
      <translation>Adicione-a com esse nome.</translation>
    </message>
    <message>
      <source>Add it, or pair it with a raster of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>Adicione-a ou associe-a a um raster de outro nome em COVARIATE_MAP ({name}=…).</translation>
    </message>
    <message>
      <source>Add samples of other classes. To map presence, mark the places where it is absent too.</source>
      <translation>Acrescente amostras de outras classes. Para mapear uma presença, marque também os locais onde ela está ausente.</translation>
    </message>
    <message>
      <source>Add the one that you mean to the path, as in {example}.</source>
      <translation>Acrescente ao caminho a que deseja, como em {example}.</translation>
    </message>
    <message>
      <source>Adding and removing covariates</source>
      <translation>Adição e remoção de covariáveis</translation>
    </message>
    <message>
      <source>Adding and removing covariates with {method}…</source>
      <translation>Adicionando e removendo covariáveis com {method}…</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <translation>R² ajustado</translation>
    </message>
    <message>
      <source>Advanced parameters</source>
      <translation>Parâmetros avançados</translation>
    </message>
    <message>
      <source>Advantage of {method}</source>
      <translation>Vantagem de {method}</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Depois</translation>
    </message>
    <message>
      <source>After minus before</source>
      <translation>Depois menos antes</translation>
    </message>
    <message>
      <source>After varimax (%)</source>
      <translation>Após varimax (%)</translation>
    </message>
    <message>
      <source>After: the kept readings, on the same colours.</source>
      <translation>Depois: as leituras mantidas, com as mesmas cores.</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Contra</translation>
    </message>
    <message>
      <source>All are tested on the same samples and folds. The default compares two hybrids with their parts.</source>
      <translation>Todos são testados nas mesmas amostras e partições. O padrão compara dois híbridos com suas partes.</translation>
    </message>
    <message>
      <source>All areas together</source>
      <translation>Todas as áreas juntas</translation>
    </message>
    <message>
      <source>All coordinates are codes for a missing value.</source>
      <translation>Todas as coordenadas são códigos de valor ausente.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos os arquivos</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>Todas as páginas</translation>
    </message>
    <message>
      <source>All samples of {field} are of one class ({name}), so there is nothing to map.</source>
      <translation>Todas as amostras de {field} são de uma só classe ({name}), logo não há o que mapear.</translation>
    </message>
    <message>
      <source>All share one colour scale, and the cells that have every covariate. A large grid is thinned.</source>
      <translation>Todos usam a mesma escala de cores e as células que têm todas as covariáveis. Grades grandes são subamostradas.</translation>
    </message>
    <message>
      <source>All the depths share one colour scale, here and in QGIS.</source>
      <translation>Todas as profundidades usam a mesma escala de cores, aqui e no QGIS.</translation>
    </message>
    <message>
      <source>All values of {field} are equal ({value:g}), so there is nothing to map.</source>
      <translation>Todos os valores de {field} são iguais ({value:g}), logo não há o que mapear.</translation>
    </message>
    <message>
      <source>All were scored on the same samples, and ranked by RMSE.</source>
      <translation>Todos foram avaliados nas mesmas amostras e ordenados pelo RMSE.</translation>
    </message>
    <message>
      <source>All {count} samples of {field} are at one place.</source>
      <translation>Todas as {count} amostras de {field} estão no mesmo local.</translation>
    </message>
    <message>
      <source>All {count} samples were used.</source>
      <translation>Todas as {count} amostras foram usadas.</translation>
    </message>
    <message>
      <source>Along the direction of work. By default the cells are square.</source>
      <translation>Na direção de trabalho. Por padrão, as células são quadradas.</translation>
    </message>
    <message>
      <source>Always saying the commonest class, {commonest}, is right at {plain}.</source>
      <translation>Dizer sempre a classe mais comum, {commonest}, acerta em {plain}.</translation>
    </message>
    <message>
      <source>Always the commonest class</source>
      <translation>Sempre a classe mais comum</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI, and with blue EVI.</source>
      <translation>Um modelo de elevação acrescenta elevação, declividade, orientação e amplitude do relevo às covariáveis; vermelho e infravermelho próximo acrescentam o NDVI e, com o azul, o EVI.</translation>
    </message>
    <message>
      <source>An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI.</source>
      <translation>Um modelo de elevação acrescenta elevação, declividade, orientação e amplitude do relevo às covariáveis; vermelho e infravermelho próximo acrescentam o NDVI.</translation>
    </message>
    <message>
      <source>An equal-area quadratic spline (λ = {smoothing:g}) was fitted to each profile, and averaged between the depths {depths} cm. The notes below name any profiles that were treated otherwise.</source>
      <translation>Uma spline quadrática de áreas iguais (λ = {smoothing:g}) foi ajustada a cada perfil, e sua média foi calculada entre as profundidades {depths} cm. As notas abaixo citam os perfis tratados de outra forma.</translation>
    </message>
    <message>
      <source>An equivalent soil mass needs the measured bulk density of each survey.</source>
      <translation>Uma massa de solo equivalente exige a densidade do solo medida em cada levantamento.</translation>
    </message>
    <message>
      <source>An interval is empty unless the profile spans {share} of it. Nothing is extrapolated.</source>
      <translation>Um intervalo fica vazio se o perfil não abranger {share} dele. Nada é extrapolado.</translation>
    </message>
    <message>
      <source>An interval is left empty unless this much of it lies between the profile's first and last measured depths.</source>
      <translation>Um intervalo fica vazio se não tiver esta proporção entre a primeira e a última profundidade medida do perfil.</translation>
    </message>
    <message>
      <source>Anisotropy is fitted only by REML, with the range, and kept only where it is significant at 0.1%.</source>
      <translation>A anisotropia só é ajustada por REML, com o alcance, e só é mantida se significativa a 0.1%.</translation>
    </message>
    <message>
      <source>Applies a saved model at points, with the uncertainty at each.</source>
      <translation>Aplica um modelo salvo em pontos, com a incerteza de cada um.</translation>
    </message>
    <message>
      <source>Applies a saved model to covariate rasters: the same ones, a finer grid, or another year's.</source>
      <translation>Aplica um modelo salvo a rasters de covariáveis: os mesmos, uma grade mais fina ou os de outro ano.</translation>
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
      <translation>Médias por área</translation>
    </message>
    <message>
      <source>Area of applicability</source>
      <translation>Área de aplicabilidade</translation>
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
      <translation>Área a mapear: nomes dos talhões</translation>
    </message>
    <message>
      <source>Area to sample</source>
      <translation>Área a amostrar</translation>
    </message>
    <message>
      <source>Area to zone</source>
      <translation>Área a zonear</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <source>Areas past the threshold</source>
      <translation>Áreas além do limiar</translation>
    </message>
    <message>
      <source>Ask for fewer folds.</source>
      <translation>Peça menos partições.</translation>
    </message>
    <message>
      <source>Aspect is a plain number, so 359° is far from 1°. A model's ANGLES takes it as a direction.</source>
      <translation>A orientação é um número comum, logo 359° fica longe de 1°. O parâmetro ANGLES de um modelo a trata como direção.</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Avaliar</translation>
    </message>
    <message>
      <source>At 0 every layer keeps its measured mean.</source>
      <translation>Com 0, cada camada mantém sua média medida.</translation>
    </message>
    <message>
      <source>At 90, chance flags up to 10% of the unchanged cells on average, losses and gains together.</source>
      <translation>Com 90, o acaso sinaliza em média até 10% das células inalteradas, somando perdas e ganhos.</translation>
    </message>
    <message>
      <source>At least {fewest} are needed. Check the selection, the filter and the missing values.</source>
      <translation>São necessários ao menos {fewest}. Verifique a seleção, o filtro e os valores ausentes.</translation>
    </message>
    <message>
      <source>At the same sites, at new ones, or both. It may be the same layer.</source>
      <translation>Nos mesmos locais, em locais novos ou em ambos. Pode ser a mesma camada.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic is bilinear to finer cells and the average to coarser ones. Classes are never blended.</source>
      <translation>O automático usa bilinear para células menores e a média para maiores. Classes nunca são misturadas.</translation>
    </message>
    <message>
      <source>Automatic is exponential unless another model fits clearly better.</source>
      <translation>O automático usa o exponencial, salvo se outro modelo se ajustar claramente melhor.</translation>
    </message>
    <message>
      <source>Automatic takes the number from 2 to 8 that the report recommends.</source>
      <translation>O automático usa o número de 2 a 8 recomendado no relatório.</translation>
    </message>
    <message>
      <source>Automatic takes the scale that predicts best. Maps and scores are always in the property's own units.</source>
      <translation>O automático usa a escala que prediz melhor. Mapas e métricas ficam sempre nas unidades do próprio atributo.</translation>
    </message>
    <message>
      <source>Automatic: folds that match the map's distances</source>
      <translation>Automático: partições conforme as distâncias do mapa</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>Band or column that the rates follow</source>
      <translation>Banda ou coluna que as doses seguem</translation>
    </message>
    <message>
      <source>Bands named after each property, ending in _lower and _upper. For a single property, any two bands in that order.</source>
      <translation>Bandas com o nome de cada atributo, terminadas em _lower e _upper. Para um único atributo, duas bandas quaisquer nessa ordem.</translation>
    </message>
    <message>
      <source>Bands to use</source>
      <translation>Bandas a usar</translation>
    </message>
    <message>
      <source>Bar chart of the covariates' importance</source>
      <translation>Gráfico de barras da importância das covariáveis</translation>
    </message>
    <message>
      <source>Bars are the measured layers, orange lines the interval means, and a blue curve is the spline.</source>
      <translation>As barras são as camadas medidas; as linhas laranja, as médias dos intervalos; e a curva azul, a spline.</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Antes e depois</translation>
    </message>
    <message>
      <source>Before small patches were merged, {count} zones explained {share} of the rasters' variance.</source>
      <translation>Antes da fusão das manchas pequenas, {count} zonas explicavam {share} da variância dos rasters.</translation>
    </message>
    <message>
      <source>Before: the readings as they were logged.</source>
      <translation>Antes: as leituras como foram registradas.</translation>
    </message>
    <message>
      <source>Begin DEPTHS with 0.</source>
      <translation>Comece DEPTHS com 0.</translation>
    </message>
    <message>
      <source>Below</source>
      <translation>Abaixo</translation>
    </message>
    <message>
      <source>Below rock the stock is 0. If shallow soils are left out, they are mapped as if they were deep, and totals are too high.</source>
      <translation>Abaixo da rocha o estoque é 0. Se os solos rasos forem omitidos, são mapeados como se fossem profundos e os totais ficam altos demais.</translation>
    </message>
    <message>
      <source>Below the threshold</source>
      <translation>Abaixo do limiar</translation>
    </message>
    <message>
      <source>Besides any existing ones.</source>
      <translation>Além dos já existentes.</translation>
    </message>
    <message>
      <source>Best random design</source>
      <translation>Melhor plano aleatório</translation>
    </message>
    <message>
      <source>Bilinear</source>
      <translation>Bilinear</translation>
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
      <translation>Os dois mapas de {field} foram feitos com as mesmas amostras. Não são dois levantamentos, por isso a diferença é dada sem teste de significância.</translation>
    </message>
    <message>
      <source>Both take clay as finer than 0.002 mm, and silt as 0.002 to 0.05 mm.</source>
      <translation>Em ambos, a argila é menor que 0,002 mm e o silte vai de 0,002 a 0,05 mm.</translation>
    </message>
    <message>
      <source>Both {first} and {second} are given.</source>
      <translation>Foram informados tanto {first} quanto {second}.</translation>
    </message>
    <message>
      <source>Bottom depth</source>
      <translation>Profundidade da base</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Escore de Brier</translation>
    </message>
    <message>
      <source>Brier score, summed over the classes</source>
      <translation>Escore de Brier, somado sobre as classes</translation>
    </message>
    <message>
      <source>Bulk density column (g/cm³)</source>
      <translation>Coluna de densidade do solo (g/cm³)</translation>
    </message>
    <message>
      <source>Bulk density columns (g/cm³)</source>
      <translation>Colunas de densidade do solo (g/cm³)</translation>
    </message>
    <message>
      <source>By default that of the finest covariate, or else of the samples.</source>
      <translation>Por padrão, o da covariável mais fina, ou então o das amostras.</translation>
    </message>
    <message>
      <source>By default the mean rate of the rest of the parcel.</source>
      <translation>Por padrão, a dose média do resto do talhão.</translation>
    </message>
    <message>
      <source>By default where all covariates overlap, or else the extent of the mask or of the samples. With neither covariates nor a mask, a model maps only the ground around the samples, but “Krige” fills their whole box.</source>
      <translation>Por padrão, onde todas as covariáveis se sobrepõem ou, senão, a extensão da máscara ou das amostras. Sem covariáveis nem máscara, um modelo mapeia só o terreno em torno das amostras, mas “Krigar” preenche todo o seu retângulo.</translation>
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
      <translation>Não é possível ler COVARIATE_MAP em “{pair}”.</translation>
    </message>
    <message>
      <source>COVARIATE_MAP names “{name}”, which the model does not have.</source>
      <translation>COVARIATE_MAP cita “{name}”, que o modelo não tem.</translation>
    </message>
    <message>
      <source>COVARIATE_NAMES has {names} different names, and the covariates have {bands} bands.</source>
      <translation>COVARIATE_NAMES tem {names} nomes distintos, e as covariáveis têm {bands} bandas.</translation>
    </message>
    <message>
      <source>CRS is missing, and the headers of the coordinates do not tell which it is.</source>
      <translation>Falta CRS, e os cabeçalhos das coordenadas não indicam qual é.</translation>
    </message>
    <message>
      <source>CRS of the coordinates</source>
      <translation>SRC das coordenadas</translation>
    </message>
    <message>
      <source>CV (%)</source>
      <translation>CV (%)</translation>
    </message>
    <message>
      <source>Calcareous meadow soil</source>
      <translation>Solo de várzea calcário</translation>
    </message>
    <message>
      <source>Came true</source>
      <translation>Confirmou-se</translation>
    </message>
    <message>
      <source>Cancelled. Earlier outputs are as they were.</source>
      <translation>Cancelado. As saídas anteriores ficaram como estavam.</translation>
    </message>
    <message>
      <source>Carbon column</source>
      <translation>Coluna de carbono</translation>
    </message>
    <message>
      <source>Carbon columns</source>
      <translation>Colunas de carbono</translation>
    </message>
    <message>
      <source>Carbon in all parcels</source>
      <translation>Carbono em todos os talhões</translation>
    </message>
    <message>
      <source>Carbon in each parcel</source>
      <translation>Carbono em cada gleba</translation>
    </message>
    <message>
      <source>Carbon stock (t C/ha)</source>
      <translation>Estoque de carbono (t C/ha)</translation>
    </message>
    <message>
      <source>Carbon stock of each profile</source>
      <translation>Estoque de carbono de cada perfil</translation>
    </message>
    <message>
      <source>Carbon stock, from horizons to tonnes</source>
      <translation>Estoque de carbono, dos horizontes às toneladas</translation>
    </message>
    <message>
      <source>Carbon stocks</source>
      <translation>Estoques de carbono</translation>
    </message>
    <message>
      <source>Categorical covariate “{name}” has {count} different values at the samples. If they are quantities and not class codes, give it under Covariates.</source>
      <translation>A covariável categórica “{name}” tem {count} valores distintos nas amostras. Se forem quantidades, e não códigos de classe, informe-a em Covariáveis.</translation>
    </message>
    <message>
      <source>Categorical covariates</source>
      <translation>Covariáveis categóricas</translation>
    </message>
    <message>
      <source>Cautious rate: quantile to follow in place of the mean (%)</source>
      <translation>Dose cautelosa: quantil a seguir em vez da média (%)</translation>
    </message>
    <message>
      <source>Cautious rate: standard deviation of the map</source>
      <translation>Dose cautelosa: desvio padrão do mapa</translation>
    </message>
    <message>
      <source>Cell size</source>
      <translation>Tamanho da célula</translation>
    </message>
    <message>
      <source>Cells in no zone, as some raster has no value there: {count}.</source>
      <translation>Células sem zona, por falta de valor em algum raster: {count}.</translation>
    </message>
    <message>
      <source>Cells outside the polygons are left out.</source>
      <translation>As células fora dos polígonos são excluídas.</translation>
    </message>
    <message>
      <source>Cells where this raster is 0 or nodata are left empty.</source>
      <translation>As células em que este raster é 0 ou sem dados ficam vazias.</translation>
    </message>
    <message>
      <source>Cells whose prediction is past the threshold</source>
      <translation>Células cuja predição está além do limiar</translation>
    </message>
    <message>
      <source>Cells with a probability over {probability}</source>
      <translation>Células com probabilidade acima de {probability}</translation>
    </message>
    <message>
      <source>Censored samples of {field}, scored by their side of the limit: {count}. Right side: {share}.</source>
      <translation>Amostras censuradas de {field}, avaliadas pelo seu lado do limite: {count}. Lado certo: {share}.</translation>
    </message>
    <message>
      <source>Censored samples, {below} below a limit and {above} above one, entered the fit as lying somewhere on that side of it.</source>
      <translation>As amostras censuradas, {below} abaixo de um limite e {above} acima de um, entraram no ajuste como situadas em algum ponto desse lado.</translation>
    </message>
    <message>
      <source>Centimetres</source>
      <translation>Centímetros</translation>
    </message>
    <message>
      <source>Chance, ±</source>
      <translation>Acaso, ±</translation>
    </message>
    <message>
      <source>Change between two maps</source>
      <translation>Mudança entre dois mapas</translation>
    </message>
    <message>
      <source>Change between two surveys</source>
      <translation>Mudança entre dois levantamentos</translation>
    </message>
    <message>
      <source>Change in {fields}</source>
      <translation>Mudança em {fields}</translation>
    </message>
    <message>
      <source>Change report</source>
      <translation>Relatório de mudança</translation>
    </message>
    <message>
      <source>Check CARBON_UNIT, or correct the value.</source>
      <translation>Verifique CARBON_UNIT ou corrija o valor.</translation>
    </message>
    <message>
      <source>Check DEPTHS, and the columns for carbon and bulk density.</source>
      <translation>Verifique DEPTHS e as colunas de carbono e densidade do solo.</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, DEPTHS, ID_FIELD and MIN_COVERAGE.</source>
      <translation>Verifique DEPTH_UNIT, DEPTHS, ID_FIELD e MIN_COVERAGE.</translation>
    </message>
    <message>
      <source>Check DEPTH_UNIT, and that top and bottom are positive downwards.</source>
      <translation>Verifique DEPTH_UNIT e se o topo e a base são positivos para baixo.</translation>
    </message>
    <message>
      <source>Check ID_FIELD and SITE_ID_FIELD.</source>
      <translation>Verifique ID_FIELD e SITE_ID_FIELD.</translation>
    </message>
    <message>
      <source>Check MIN_RATE and MAX_RATE.</source>
      <translation>Verifique MIN_RATE e MAX_RATE.</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD, and that the file holds the samples.</source>
      <translation>Verifique X_FIELD e Y_FIELD e se o arquivo contém as amostras.</translation>
    </message>
    <message>
      <source>Check X_FIELD and Y_FIELD.</source>
      <translation>Verifique X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Check both layers and their CRSs.</source>
      <translation>Verifique as duas camadas e os seus SRCs.</translation>
    </message>
    <message>
      <source>Check each layer's CRS, or give all the layers the same one.</source>
      <translation>Verifique o SRC de cada camada ou use o mesmo em todas.</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”, or leave the mask empty.</source>
      <translation>Verifique o filtro e “Apenas feições selecionadas”, ou deixe a máscara vazia.</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”.</source>
      <translation>Verifique o filtro e “Apenas feições selecionadas”.</translation>
    </message>
    <message>
      <source>Check its filter and “Selected features only”. If it comes from a text file, check the X and Y columns and whether their decimal separator is a comma.</source>
      <translation>Verifique o filtro e “Apenas feições selecionadas”. Se ela vem de um arquivo de texto, verifique as colunas X e Y e se o separador decimal é vírgula.</translation>
    </message>
    <message>
      <source>Check that ID_FIELD tells the profiles apart.</source>
      <translation>Verifique se ID_FIELD distingue os perfis.</translation>
    </message>
    <message>
      <source>Check that each has the right CRS and covers the survey.</source>
      <translation>Verifique se cada entrada tem o SRC correto e cobre o levantamento.</translation>
    </message>
    <message>
      <source>Check that it is the same quantity, in the same units or class codes.</source>
      <translation>Verifique se é a mesma grandeza, nas mesmas unidades ou códigos de classe.</translation>
    </message>
    <message>
      <source>Check that it is there, whole and has no password, or save it again as CSV or XLSX.</source>
      <translation>Verifique se ele existe, está íntegro e não tem senha, ou salve-o de novo como CSV ou XLSX.</translation>
    </message>
    <message>
      <source>Check that its file is still there.</source>
      <translation>Verifique se o arquivo ainda existe.</translation>
    </message>
    <message>
      <source>Check that no layer has the wrong CRS, and that they are of the same place.</source>
      <translation>Verifique se nenhuma camada está com o SRC errado e se todas são do mesmo local.</translation>
    </message>
    <message>
      <source>Check that raster's nodata value and its coverage, or leave it out.</source>
      <translation>Verifique o valor sem dados e a cobertura desse raster, ou exclua-o.</translation>
    </message>
    <message>
      <source>Check that the disk has room and that you may write to the folder.</source>
      <translation>Verifique se há espaço em disco e se você pode gravar na pasta.</translation>
    </message>
    <message>
      <source>Check that the disk has room, that you may write to the folder, and that the file is not in use.</source>
      <translation>Verifique se há espaço em disco, se você pode gravar na pasta e se o arquivo não está em uso.</translation>
    </message>
    <message>
      <source>Check that the file is there and complete, or copy it again from its source.</source>
      <translation>Verifique se o arquivo existe e está completo, ou copie-o de novo da origem.</translation>
    </message>
    <message>
      <source>Check that the maps or zones cover the parcels, and each layer's CRS.</source>
      <translation>Verifique se os mapas ou as zonas cobrem os talhões, e o SRC de cada camada.</translation>
    </message>
    <message>
      <source>Check the CRS, and give the longitude or easting first.</source>
      <translation>Verifique o SRC e informe primeiro a longitude ou a coordenada leste.</translation>
    </message>
    <message>
      <source>Check the column, and any parcels, delay and width that you gave.</source>
      <translation>Verifique a coluna, e os talhões, o atraso e a largura que tiver informado.</translation>
    </message>
    <message>
      <source>Check the column, and that top and bottom are positive downwards.</source>
      <translation>Verifique a coluna e se topo e base são positivos para baixo.</translation>
    </message>
    <message>
      <source>Check the coordinates, or choose another GROUP_FIELD.</source>
      <translation>Verifique as coordenadas ou escolha outro GROUP_FIELD.</translation>
    </message>
    <message>
      <source>Check the coordinates: the wrong columns may have been read, or they were rounded.</source>
      <translation>Verifique as coordenadas: podem ter sido lidas das colunas erradas ou arredondadas.</translation>
    </message>
    <message>
      <source>Check the file, or export it again.</source>
      <translation>Verifique o arquivo ou exporte-o de novo.</translation>
    </message>
    <message>
      <source>Check the later layer and its column: they seem to hold the earlier samples.</source>
      <translation>Verifique a camada posterior e sua coluna: parecem conter as amostras anteriores.</translation>
    </message>
    <message>
      <source>Check the layer's CRS, the mask and the grid's extent.</source>
      <translation>Verifique o SRC da camada, a máscara e a extensão da grade.</translation>
    </message>
    <message>
      <source>Check the mask and the CRSs.</source>
      <translation>Verifique a máscara e os SRCs.</translation>
    </message>
    <message>
      <source>Check the mask and the rasters' nodata, or give a smaller cell size.</source>
      <translation>Verifique a máscara e os valores sem dados dos rasters, ou reduza o tamanho da célula.</translation>
    </message>
    <message>
      <source>Check the mask's CRS, or clip it to the survey.</source>
      <translation>Verifique o SRC da máscara ou recorte-a pela área do levantamento.</translation>
    </message>
    <message>
      <source>Check the mask, and leave out the rasters with the largest gaps.</source>
      <translation>Verifique a máscara e exclua os rasters com as maiores lacunas.</translation>
    </message>
    <message>
      <source>Check the mask, or give a smaller cell size.</source>
      <translation>Verifique a máscara ou reduza o tamanho da célula.</translation>
    </message>
    <message>
      <source>Check the path, and that the file is whole and of the right kind.</source>
      <translation>Verifique o caminho e se o arquivo está íntegro e é do tipo certo.</translation>
    </message>
    <message>
      <source>Check the rasters and the mask.</source>
      <translation>Verifique os rasters e a máscara.</translation>
    </message>
    <message>
      <source>Check the test points' values and places.</source>
      <translation>Verifique os valores e os locais dos pontos de teste.</translation>
    </message>
    <message>
      <source>Check their CRS and nodata settings, or leave them out.</source>
      <translation>Verifique seus SRCs e valores sem dados, ou exclua-os.</translation>
    </message>
    <message>
      <source>Check their coordinates and CRS, or give an extent.</source>
      <translation>Verifique suas coordenadas e o SRC, ou informe uma extensão.</translation>
    </message>
    <message>
      <source>Check whether X and Y are swapped, or set the layer's CRS to their projection.</source>
      <translation>Verifique se X e Y estão trocados ou defina o SRC da camada como a projeção deles.</translation>
    </message>
    <message>
      <source>Check which raster is given there, and its nodata value.</source>
      <translation>Verifique qual raster foi informado e seu valor sem dados.</translation>
    </message>
    <message>
      <source>Choose HELPER_POINT_FIELDS from: {fields}.</source>
      <translation>Escolha HELPER_POINT_FIELDS entre: {fields}.</translation>
    </message>
    <message>
      <source>Choose SK, or leave MEAN empty.</source>
      <translation>Escolha SK ou deixe MEAN vazio.</translation>
    </message>
    <message>
      <source>Choose a .hkm file saved by this plugin, or fit the model again.</source>
      <translation>Escolha um arquivo .hkm salvo por este complemento ou ajuste o modelo de novo.</translation>
    </message>
    <message>
      <source>Choose a column of class names or codes.</source>
      <translation>Escolha uma coluna de nomes ou códigos de classes.</translation>
    </message>
    <message>
      <source>Choose a column of measured numbers.</source>
      <translation>Escolha uma coluna de números medidos.</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations, or leave ERROR_FIELD empty.</source>
      <translation>Escolha uma coluna de desvios padrão, ou deixe ERROR_FIELD vazio.</translation>
    </message>
    <message>
      <source>Choose a column of standard deviations.</source>
      <translation>Escolha uma coluna de desvios padrão.</translation>
    </message>
    <message>
      <source>Choose a column that was measured there.</source>
      <translation>Escolha uma coluna que tenha sido medida ali.</translation>
    </message>
    <message>
      <source>Choose a column.</source>
      <translation>Escolha uma coluna.</translation>
    </message>
    <message>
      <source>Choose a file from “Fit a variogram”.</source>
      <translation>Escolha um arquivo de “Ajustar um variograma”.</translation>
    </message>
    <message>
      <source>Choose a file.</source>
      <translation>Escolha um arquivo.</translation>
    </message>
    <message>
      <source>Choose a layer.</source>
      <translation>Escolha uma camada.</translation>
    </message>
    <message>
      <source>Choose a method with a trend, such as ELM-OK.</source>
      <translation>Escolha um método com tendência, como ELM-OK.</translation>
    </message>
    <message>
      <source>Choose a polygon layer, and check its filter and “Selected features only”.</source>
      <translation>Escolha uma camada de polígonos e verifique o filtro e “Apenas feições selecionadas”.</translation>
    </message>
    <message>
      <source>Choose a polygon layer, or leave the mask empty.</source>
      <translation>Escolha uma camada de polígonos ou deixe a máscara vazia.</translation>
    </message>
    <message>
      <source>Choose a unit</source>
      <translation>Escolha uma unidade</translation>
    </message>
    <message>
      <source>Choose an empty folder.</source>
      <translation>Escolha uma pasta vazia.</translation>
    </message>
    <message>
      <source>Choose another name for the output.</source>
      <translation>Escolha outro nome para a saída.</translation>
    </message>
    <message>
      <source>Choose another property or survey as the helper. If it has more samples, map those instead.</source>
      <translation>Escolha outro atributo ou levantamento como variável auxiliar. Se tiver mais amostras, mapeie essas.</translation>
    </message>
    <message>
      <source>Choose another property.</source>
      <translation>Escolha outro atributo.</translation>
    </message>
    <message>
      <source>Choose another validation method, or give test points.</source>
      <translation>Escolha outro método de validação ou informe pontos de teste.</translation>
    </message>
    <message>
      <source>Choose at least one covariate raster.</source>
      <translation>Escolha ao menos um raster de covariável.</translation>
    </message>
    <message>
      <source>Choose each colour's own raster or band.</source>
      <translation>Escolha o raster ou a banda de cada cor.</translation>
    </message>
    <message>
      <source>Choose fewer properties or depths.</source>
      <translation>Escolha menos atributos ou profundidades.</translation>
    </message>
    <message>
      <source>Choose from: {codes}.</source>
      <translation>Escolha entre: {codes}.</translation>
    </message>
    <message>
      <source>Choose from: {fields}.</source>
      <translation>Escolha entre: {fields}.</translation>
    </message>
    <message>
      <source>Choose from: {sheets}.</source>
      <translation>Escolha entre: {sheets}.</translation>
    </message>
    <message>
      <source>Choose it as both TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>Escolha-a como TOP_FIELD e também como BOTTOM_FIELD.</translation>
    </message>
    <message>
      <source>Choose one of these: {kinds}.</source>
      <translation>Escolha um destes: {kinds}.</translation>
    </message>
    <message>
      <source>Choose one or more rasters.</source>
      <translation>Escolha um ou mais rasters.</translation>
    </message>
    <message>
      <source>Choose one property, and run the others one at a time.</source>
      <translation>Escolha um atributo e execute os outros um de cada vez.</translation>
    </message>
    <message>
      <source>Choose one to keep the files after QGIS closes.</source>
      <translation>Escolha uma para manter os arquivos após fechar o QGIS.</translation>
    </message>
    <message>
      <source>Choose that layer. For columns of the samples, use HELPER_FIELDS.</source>
      <translation>Escolha essa camada. Para colunas das amostras, use HELPER_FIELDS.</translation>
    </message>
    <message>
      <source>Choose the column that the model was fitted on.</source>
      <translation>Escolha a coluna com a qual o modelo foi ajustado.</translation>
    </message>
    <message>
      <source>Choose the joint fit, or give no helpers.</source>
      <translation>Escolha o ajuste conjunto, ou não informe variáveis auxiliares.</translation>
    </message>
    <message>
      <source>Choose the layer of the parcels.</source>
      <translation>Escolha a camada dos talhões.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and other columns as HELPER_FIELDS.</source>
      <translation>Escolha as medições como FIELD e outras colunas como HELPER_FIELDS.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and the groups as FOLD_FIELD.</source>
      <translation>Escolha as medições como FIELD e os grupos como FOLD_FIELD.</translation>
    </message>
    <message>
      <source>Choose the measurements as FIELD, and their standard deviations as ERROR_FIELD.</source>
      <translation>Escolha as medições como FIELD e seus desvios padrão como ERROR_FIELD.</translation>
    </message>
    <message>
      <source>Choose the methods to compare.</source>
      <translation>Escolha os métodos a comparar.</translation>
    </message>
    <message>
      <source>Choose the profiles' ids as ID_FIELD.</source>
      <translation>Escolha os ids dos perfis como ID_FIELD.</translation>
    </message>
    <message>
      <source>Choose the samples and a property. With covariates, the variogram is of the residuals.</source>
      <translation>Escolha as amostras e um atributo. Com covariáveis, o variograma é dos resíduos.</translation>
    </message>
    <message>
      <source>Choose the samples, the column of classes and the covariates, and run. Each class gets a trend on the covariates and kriged residuals. The probabilities are calibrated on samples that were left out.</source>
      <translation>Escolha as amostras, a coluna de classes e as covariáveis, e execute. Cada classe recebe uma tendência sobre as covariáveis e resíduos krigados. As probabilidades são calibradas com amostras deixadas de fora.</translation>
    </message>
    <message>
      <source>Choose the standard deviation that was made with the map.</source>
      <translation>Escolha o desvio padrão que foi feito com o mapa.</translation>
    </message>
    <message>
      <source>Chooses places for new samples, allowing for a mask, existing samples and a minimum spacing.</source>
      <translation>Escolhe locais para novas amostras, considerando máscara, amostras existentes e espaçamento mínimo.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <source>Classes are taken from one column at a time, and these were given: {fields}.</source>
      <translation>As classes são tomadas de uma coluna por vez, e foram dadas estas: {fields}.</translation>
    </message>
    <message>
      <source>Classes of {field} that the map does not have, and that count as errors: {classes}.</source>
      <translation>Classes de {field} que o mapa não tem e que contam como erros: {classes}.</translation>
    </message>
    <message>
      <source>Classes stay as they are, beside the components: {names}.</source>
      <translation>As classes ficam como estão, ao lado dos componentes: {names}.</translation>
    </message>
    <message>
      <source>Classes that were never predicted rightly: {classes}.</source>
      <translation>Classes que nunca foram preditas corretamente: {classes}.</translation>
    </message>
    <message>
      <source>Clay</source>
      <translation>Argila</translation>
    </message>
    <message>
      <source>Clay (%)</source>
      <translation>Argila (%)</translation>
    </message>
    <message>
      <source>Clay loam</source>
      <translation>Franco-argilosa</translation>
    </message>
    <message>
      <source>Clean a yield or sensor track</source>
      <translation>Limpar um trajeto de colheita ou de sensor</translation>
    </message>
    <message>
      <source>Cleaned track</source>
      <translation>Trajeto limpo</translation>
    </message>
    <message>
      <source>Cleaned track of {field}</source>
      <translation>Trajeto limpo de {field}</translation>
    </message>
    <message>
      <source>Clearly of use, {count} of {total}: {names}.</source>
      <translation>Claramente úteis, {count} de {total}: {names}.</translation>
    </message>
    <message>
      <source>Clockwise from north. If empty, it is fitted with the range, where the samples show a direction.</source>
      <translation>Em sentido horário a partir do norte. Se vazia, é ajustada com o alcance, caso as amostras indiquem uma direção.</translation>
    </message>
    <message>
      <source>Clockwise from true north. By default the passes start from each parcel's longest straight edge.</source>
      <translation>Em sentido horário a partir do norte verdadeiro. Por padrão, as passadas partem da borda reta mais longa de cada talhão.</translation>
    </message>
    <message>
      <source>Cloud</source>
      <translation>Nuvem</translation>
    </message>
    <message>
      <source>Cluster: address of a Dask scheduler</source>
      <translation>Cluster: endereço de um agendador Dask</translation>
    </message>
    <message>
      <source>Coarse</source>
      <translation>Grossa</translation>
    </message>
    <message>
      <source>Coarse fraction column (0 to 1)</source>
      <translation>Coluna de fração grossa (0 a 1)</translation>
    </message>
    <message>
      <source>Coarse fraction columns (0 to 1)</source>
      <translation>Colunas de fração grossa (0 a 1)</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code (samples)</source>
      <translation>Código (amostras)</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <translation>Coeficiente</translation>
    </message>
    <message>
      <source>Column of classes</source>
      <translation>Coluna de classes</translation>
    </message>
    <message>
      <source>Column of groups to keep together</source>
      <translation>Coluna de grupos a manter juntos</translation>
    </message>
    <message>
      <source>Column of machines</source>
      <translation>Coluna de máquinas</translation>
    </message>
    <message>
      <source>Column of speeds</source>
      <translation>Coluna de velocidades</translation>
    </message>
    <message>
      <source>Column of times</source>
      <translation>Coluna de horários</translation>
    </message>
    <message>
      <source>Column with the parcels' names</source>
      <translation>Coluna com os nomes dos talhões</translation>
    </message>
    <message>
      <source>Column {number} has a blank or repeated header, and was named “{field}”.</source>
      <translation>A coluna {number} tem cabeçalho vazio ou repetido e recebeu o nome “{field}”.</translation>
    </message>
    <message>
      <source>Column “{column}” holds {value:g}, which cannot be a measurement error (features {ids}).</source>
      <translation>A coluna “{column}” contém {value:g}, que não pode ser um erro de medição (feições {ids}).</translation>
    </message>
    <message>
      <source>Column “{column}” of layer “{layer}” states no error for any measured sample.</source>
      <translation>A coluna “{column}” da camada “{layer}” não informa o erro de nenhuma amostra medida.</translation>
    </message>
    <message>
      <source>Column “{column}”, samples with no error, given the median of {value:g}: {count} (features {ids}).</source>
      <translation>Coluna “{column}”, amostras sem erro, que recebem a mediana de {value:g}: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}” has no time that can be read at {place}.</source>
      <translation>A coluna “{field}” não tem um horário legível em {place}.</translation>
    </message>
    <message>
      <source>Column “{field}” has no value in any layer below the surface.</source>
      <translation>A coluna “{field}” não tem valor em nenhuma camada abaixo da superfície.</translation>
    </message>
    <message>
      <source>Column “{field}” has none of the model's classes, such as “{name}”.</source>
      <translation>A coluna “{field}” não tem nenhuma das classes do modelo, como “{name}”.</translation>
    </message>
    <message>
      <source>Column “{field}” holds a date ({place}). Spreadsheets turn depths such as 10-20 into dates.</source>
      <translation>A coluna “{field}” contém uma data ({place}). As planilhas transformam profundidades como 10-20 em datas.</translation>
    </message>
    <message>
      <source>Column “{field}” holds dates or other things that are not amounts (feature {id}).</source>
      <translation>A coluna “{field}” contém datas ou outros dados que não são quantidades (feição {id}).</translation>
    </message>
    <message>
      <source>Column “{field}” holds ranges of depth, such as “{value}”.</source>
      <translation>A coluna “{field}” contém faixas de profundidade, como “{value}”.</translation>
    </message>
    <message>
      <source>Column “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).</source>
      <translation>A coluna “{field}” contém {value:g}, fora da faixa possível de {least:g} a {most:g} (feições {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” (feature {id}), which is neither yes nor no.</source>
      <translation>A coluna “{field}” contém “{value}” (feição {id}), que não é sim nem não.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a number.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}), que não é um número.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not a range of depths.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}), que não é uma faixa de profundidades.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which is not an angle {positive} or {negative}.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}), que não é um ângulo {positive} ou {negative}.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}), which may be a negative number, or a value below the laboratory's limit.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}), que pode ser um número negativo ou um valor abaixo do limite do laboratório.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}): a vírgula pode indicar decimais ou milhares.</translation>
    </message>
    <message>
      <source>Column “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.</source>
      <translation>A coluna “{field}” contém “{value}” ({place}): o ponto pode indicar decimais ou milhares.</translation>
    </message>
    <message>
      <source>Column “{field}” is empty.</source>
      <translation>A coluna “{field}” está vazia.</translation>
    </message>
    <message>
      <source>Column “{field}” is replaced in the output.</source>
      <translation>A coluna “{field}” é substituída na saída.</translation>
    </message>
    <message>
      <source>Column “{field}” marks longitudes with O, which may mean west (oeste) or east (Ost).</source>
      <translation>A coluna “{field}” marca as longitudes com O, que pode significar oeste ou leste (Ost, em alemão).</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has letters that could not be read.</source>
      <translation>A coluna “{field}” da camada “{layer}” tem letras que não puderam ser lidas.</translation>
    </message>
    <message>
      <source>Column “{field}” of layer “{layer}” has no values.</source>
      <translation>A coluna “{field}” da camada “{layer}” não tem valores.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as amounts.</source>
      <translation>A coluna “{field}” dos polígonos é lida como quantidades.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as class codes: {count}. If they are amounts, give it under POLYGON_AMOUNTS.</source>
      <translation>A coluna “{field}” dos polígonos é lida como códigos de classe: {count}. Se forem quantidades, informe-a em POLYGON_AMOUNTS.</translation>
    </message>
    <message>
      <source>Column “{field}” of the polygons is read as classes: {count}.</source>
      <translation>A coluna “{field}” dos polígonos é lida como classes: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, polygons with no name, each taken as a parcel of its own: {count}.</source>
      <translation>Coluna “{field}”, polígonos sem nome, cada um tomado como um talhão à parte: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, samples with no value, left out: {count} (features {ids}).</source>
      <translation>Coluna “{field}”, amostras sem valor, excluídas: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values above a limit: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores acima de um limite: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values below a detection limit: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores abaixo de um limite de detecção: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values between two limits: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores entre dois limites: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values marked {letter} by the header or next column, made negative: {count}.</source>
      <translation>Coluna “{field}”, valores marcados com {letter} no cabeçalho ou na coluna seguinte, tornados negativos: {count}.</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as below the lowest measured value, {limit:g}: {count} ({places}). If they mean “no data”, empty them.</source>
      <translation>Coluna “{field}”, valores como “{value}”, tratados como abaixo do menor valor medido, {limit:g}: {count} ({places}). Se significam “sem dados”, deixe-os vazios.</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as missing because no measured value is above 0: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores como “{value}”, tratados como ausentes porque nenhum valor medido é maior que 0: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values such as “{value}”, taken as not determined and so missing: {count} ({places}). If they mean “not detected”, write ND.</source>
      <translation>Coluna “{field}”, valores como “{value}”, tratados como não determinados e, portanto, ausentes: {count} ({places}). Se significam “não detectado”, escreva ND.</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not exact: {count}. The stock uses half of a detection limit, the middle between two limits, or the limit that a value is above.</source>
      <translation>Coluna “{field}”, valores que não são exatos: {count}. O estoque usa metade de um limite de detecção, o ponto médio entre dois limites ou o limite que um valor ultrapassa.</translation>
    </message>
    <message>
      <source>Column “{field}”, values that are not numbers, such as “{value}”, left empty: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores não numéricos, como “{value}”, deixados vazios: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”, values that no longer match the limit in its text column, and are used as they are now: {count} ({places}).</source>
      <translation>Coluna “{field}”, valores que não correspondem mais ao limite da sua coluna de texto e são usados como estão: {count} ({places}).</translation>
    </message>
    <message>
      <source>Column “{field}”: O was read as {letter}.</source>
      <translation>Coluna “{field}”: O foi lido como {letter}.</translation>
    </message>
    <message>
      <source>Column “{field}”: based on the other values, “{value}” was read as {number} ({count} such).</source>
      <translation>Coluna “{field}”: com base nos outros valores, “{value}” foi lido como {number} (casos: {count}).</translation>
    </message>
    <message>
      <source>Column “{field}”: the unit {unit} was taken off its numbers.</source>
      <translation>Coluna “{field}”: a unidade {unit} foi retirada dos números.</translation>
    </message>
    <message>
      <source>Column “{field}”: {code} was taken to mean missing. Samples with it: {count} ({places}).</source>
      <translation>Coluna “{field}”: {code} foi tratado como dado ausente. Amostras com ele: {count} ({places}).</translation>
    </message>
    <message>
      <source>Columns of whole numbers or text that are amounts and not classes, such as clay in whole percent.</source>
      <translation>Colunas de números inteiros ou de texto que são quantidades e não classes, como a argila em porcentagem inteira.</translation>
    </message>
    <message>
      <source>Commonest class</source>
      <translation>Classe mais comum</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>Comparar métodos</translation>
    </message>
    <message>
      <source>Comparing methods on {count} samples of {field}…</source>
      <translation>Comparando métodos em {count} amostras de {field}…</translation>
    </message>
    <message>
      <source>Comparison report</source>
      <translation>Relatório de comparação</translation>
    </message>
    <message>
      <source>Component</source>
      <translation>Componente</translation>
    </message>
    <message>
      <source>Components kept: {count} of {kept}, with {share} of the covariates' variance.</source>
      <translation>Componentes mantidos: {count} de {kept}, com {share} da variância das covariáveis.</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube</source>
      <translation>Hipercubo latino condicionado</translation>
    </message>
    <message>
      <source>Conditioned Latin hypercube: span the covariates</source>
      <translation>Hipercubo latino condicionado: abranger as covariáveis</translation>
    </message>
    <message>
      <source>Confirms that columns such as soc_0_30 were measured so, and are not means of thinner horizons.</source>
      <translation>Confirma que colunas como soc_0_30 foram medidas assim e não são médias de horizontes mais finos.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matriz de confusão</translation>
    </message>
    <message>
      <source>Contents:</source>
      <translation>Sumário:</translation>
    </message>
    <message>
      <source>Convert the column to other units, or empty any value that stands for missing.</source>
      <translation>Converta a coluna para outras unidades ou apague os valores que indicam dado ausente.</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that PROJ cannot get ({reason}).</source>
      <translation>Converter de {first} para {second} requer uma grade de transformação de datum que o PROJ não consegue obter ({reason}).</translation>
    </message>
    <message>
      <source>Converting from {first} to {second} needs a datum shift grid that could not be downloaded.</source>
      <translation>Converter de {first} para {second} requer uma grade de transformação de datum que não pôde ser baixada.</translation>
    </message>
    <message>
      <source>Coordinates cannot be converted from {first} to {second}.</source>
      <translation>Não é possível converter coordenadas de {first} para {second}.</translation>
    </message>
    <message>
      <source>Copy it again from its source.</source>
      <translation>Copie-o de novo da origem.</translation>
    </message>
    <message>
      <source>Correct that row, or delete it.</source>
      <translation>Corrija ou apague essa linha.</translation>
    </message>
    <message>
      <source>Correct that value, or empty it if it is missing.</source>
      <translation>Corrija esse valor ou apague-o se for um dado ausente.</translation>
    </message>
    <message>
      <source>Correlation filter</source>
      <translation>Filtro de correlação</translation>
    </message>
    <message>
      <source>Correlation matrix</source>
      <translation>Matriz de correlação</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Correlações</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Contagem</translation>
    </message>
    <message>
      <source>Covariate</source>
      <translation>Covariável</translation>
    </message>
    <message>
      <source>Covariate “{name}” is nearly a copy of {field}. If it was made from that property, leave it out.</source>
      <translation>A covariável “{name}” é quase uma cópia de {field}. Se foi gerada a partir dele, exclua-a.</translation>
    </message>
    <message>
      <source>Covariate “{name}” takes just {count} whole values at the samples. If they are class codes, give it as a categorical covariate.</source>
      <translation>A covariável “{name}” tem só {count} valores inteiros nas amostras. Se forem códigos de classe, informe-a como covariável categórica.</translation>
    </message>
    <message>
      <source>Covariates</source>
      <translation>Covariáveis</translation>
    </message>
    <message>
      <source>Covariates are found by name, in any order, and the log shows how they were paired.</source>
      <translation>As covariáveis são localizadas pelo nome, em qualquer ordem, e o log mostra como foram associadas.</translation>
    </message>
    <message>
      <source>Covariates are taken at the samples. Variation is low under a CV of 15% and high over 35%; there is no CV where values are negative. Skewness and kurtosis are adjusted for n, and are 0 for a normal curve.</source>
      <translation>As covariáveis são lidas nas amostras. A variação é baixa com CV abaixo de 15% e alta acima de 35%; não há CV com valores negativos. Assimetria e curtose são corrigidas para n e valem 0 na curva normal.</translation>
    </message>
    <message>
      <source>Covariates for {fields}</source>
      <translation>Covariáveis para {fields}</translation>
    </message>
    <message>
      <source>Covariates in the trend</source>
      <translation>Covariáveis na tendência</translation>
    </message>
    <message>
      <source>Covariates of {fields}</source>
      <translation>Covariáveis de {fields}</translation>
    </message>
    <message>
      <source>Covariates that pass the correlation filter feed a radial basis function network, whose residuals are kriged. The maps use all samples. Scores come from cross-validation, with everything learnt again in each fold.</source>
      <translation>As covariáveis que passam no filtro de correlação alimentam uma rede de funções de base radial, cujos resíduos são krigados. Os mapas usam todas as amostras. As métricas vêm da validação cruzada, com tudo reaprendido em cada partição.</translation>
    </message>
    <message>
      <source>Covariates: angles</source>
      <translation>Covariáveis: ângulos</translation>
    </message>
    <message>
      <source>Covariates: names</source>
      <translation>Covariáveis: nomes</translation>
    </message>
    <message>
      <source>Covariates: pairing</source>
      <translation>Covariáveis: associação</translation>
    </message>
    <message>
      <source>Covariates: resampling</source>
      <translation>Covariáveis: reamostragem</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Coverage of the intervals against their level</source>
      <translation>Cobertura dos intervalos versus seu nível</translation>
    </message>
    <message>
      <source>Crawling, or a sudden change of speed</source>
      <translation>Marcha muito lenta, ou mudança brusca de velocidade</translation>
    </message>
    <message>
      <source>Cross-validation on the {count} folds given by the column {field}.</source>
      <translation>Validação cruzada nas {count} partições dadas pela coluna {field}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of square blocks, about {side} a side.</source>
      <translation>Validação cruzada em {count} partições de blocos quadrados, com cerca de {side} de lado.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} folds of whole passes, because the samples lie on {passes} lines about {spacing} apart. Readings on one pass share its errors, so they cannot test each other.</source>
      <translation>Validação cruzada com {count} partições de passadas inteiras, porque as amostras estão em {passes} linhas a cerca de {spacing} umas das outras. As leituras de uma passada compartilham seus erros, então não podem testar umas às outras.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because no spatial folds were more like the map. The scores may be too optimistic: a map cell is on average {cells} from the nearest sample, but a held-out sample only {held_out}.</source>
      <translation>Validação cruzada em {count} partições aleatórias, pois nenhuma partição espacial se pareceu mais com o mapa. As métricas podem ser otimistas: uma célula do mapa fica em média a {cells} da amostra mais próxima, mas uma amostra retida, a só {held_out}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, because the samples are not notably clustered: a map cell is on average {cells} from the nearest sample, and a held-out sample {held_out}.</source>
      <translation>Validação cruzada em {count} partições aleatórias, pois as amostras não são muito agrupadas: uma célula do mapa fica em média a {cells} da amostra mais próxima, e uma amostra retida, a {held_out}.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} random folds, with samples at one place kept together.</source>
      <translation>Validação cruzada em {count} partições aleatórias, mantendo juntas as amostras de um mesmo local.</translation>
    </message>
    <message>
      <source>Cross-validation on {count} spatial folds (kNNDM), because the samples are clustered: they are on average {samples} apart, while a map cell is {cells} from the nearest. In these folds a held-out sample is {held_out} from the nearest training sample.</source>
      <translation>Validação cruzada em {count} partições espaciais (kNNDM), pois as amostras são agrupadas: ficam em média a {samples} entre si, enquanto uma célula do mapa fica a {cells} da mais próxima. Nestas partições, uma amostra retida fica a {held_out} da amostra de treinamento mais próxima.</translation>
    </message>
    <message>
      <source>Cumulative (%)</source>
      <translation>Acumulada (%)</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Dados</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Decidir</translation>
    </message>
    <message>
      <source>Degrees from north</source>
      <translation>Graus a partir do norte</translation>
    </message>
    <message>
      <source>Delay (readings)</source>
      <translation>Atraso (leituras)</translation>
    </message>
    <message>
      <source>Dependence</source>
      <translation>Dependência</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>Profundidade</translation>
    </message>
    <message>
      <source>Depth (cm)</source>
      <translation>Profundidade (cm)</translation>
    </message>
    <message>
      <source>Depth report</source>
      <translation>Relatório de profundidades</translation>
    </message>
    <message>
      <source>Depths (cm)</source>
      <translation>Profundidades (cm)</translation>
    </message>
    <message>
      <source>Derive covariates, if asked</source>
      <translation>Derivar covariáveis, se solicitado</translation>
    </message>
    <message>
      <source>Derive terrain and vegetation covariates</source>
      <translation>Derivar covariáveis de terreno e vegetação</translation>
    </message>
    <message>
      <source>Derived covariates</source>
      <translation>Covariáveis derivadas</translation>
    </message>
    <message>
      <source>Describe samples</source>
      <translation>Descrever amostras</translation>
    </message>
    <message>
      <source>Describe the samples</source>
      <translation>Descrever as amostras</translation>
    </message>
    <message>
      <source>Description of {count} properties</source>
      <translation>Descrição de {count} atributos</translation>
    </message>
    <message>
      <source>Description of {field}</source>
      <translation>Descrição de {field}</translation>
    </message>
    <message>
      <source>Description report</source>
      <translation>Relatório de descrição</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>Diferença</translation>
    </message>
    <message>
      <source>Difference in RMSE</source>
      <translation>Diferença de RMSE</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Direção</translation>
    </message>
    <message>
      <source>Direction, ratio</source>
      <translation>Direção, razão</translation>
    </message>
    <message>
      <source>Directions</source>
      <translation>Direções</translation>
    </message>
    <message>
      <source>Distance (km)</source>
      <translation>Distância (km)</translation>
    </message>
    <message>
      <source>Distance (m)</source>
      <translation>Distância (m)</translation>
    </message>
    <message>
      <source>Distance along the major axis (m)</source>
      <translation>Distância no eixo maior (m)</translation>
    </message>
    <message>
      <source>Distance from the samples, over its threshold</source>
      <translation>Distância às amostras, sobre seu limiar</translation>
    </message>
    <message>
      <source>Distance to the nearest (km)</source>
      <translation>Distância à mais próxima (km)</translation>
    </message>
    <message>
      <source>Distance to the nearest (m)</source>
      <translation>Distância à mais próxima (m)</translation>
    </message>
    <message>
      <source>Distance to the nearest sample (m)</source>
      <translation>Distância à amostra mais próxima (m)</translation>
    </message>
    <message>
      <source>Distance to the river</source>
      <translation>Distância ao rio</translation>
    </message>
    <message>
      <source>Distances are rescaled to their equivalent along the major axis.</source>
      <translation>As distâncias são convertidas em seu equivalente no eixo maior.</translation>
    </message>
    <message>
      <source>Distances in this CRS cannot be measured without GDAL, which is not installed.</source>
      <translation>As distâncias neste SRC não podem ser medidas sem o GDAL, que não está instalado.</translation>
    </message>
    <message>
      <source>Distributions of the distance to the nearest sample</source>
      <translation>Distribuições da distância à amostra mais próxima</translation>
    </message>
    <message>
      <source>Divides an area into zones that are alike in a set of rasters, as polygons large enough to manage.</source>
      <translation>Divide uma área em zonas homogêneas em um conjunto de rasters, como polígonos de tamanho manejável.</translation>
    </message>
    <message>
      <source>Done again in each validation fold. The joint fit needs none.</source>
      <translation>Refeita em cada partição da validação. O ajuste conjunto a dispensa.</translation>
    </message>
    <message>
      <source>Dots are lags, larger for more pairs; the line is the model.</source>
      <translation>Os pontos são os lags, maiores quando há mais pares; a linha é o modelo.</translation>
    </message>
    <message>
      <source>Drag a handle, or use Space and the arrow keys. Numbers count the pairs. The band shows how far the lags stray by chance, and the dashed curve is the automatic fit.</source>
      <translation>Arraste uma alça, ou use Espaço e as setas. Os números contam os pares. A faixa mostra quanto os lags se desviam ao acaso, e a curva tracejada é o ajuste automático.</translation>
    </message>
    <message>
      <source>Drawing the report…</source>
      <translation>Gerando o relatório…</translation>
    </message>
    <message>
      <source>Draws a random share of the samples for testing, and leaves the rest for training.</source>
      <translation>Sorteia uma parte das amostras para teste e deixa o restante para treinamento.</translation>
    </message>
    <message>
      <source>Draws many maps from a saved model. Each of these realisations agrees with the samples, and is as likely.</source>
      <translation>Gera muitos mapas a partir de um modelo salvo. Todas essas realizações concordam com as amostras e são igualmente prováveis.</translation>
    </message>
    <message>
      <source>Dropped: r = {r} with {name}</source>
      <translation>Descartada: r = {r} com {name}</translation>
    </message>
    <message>
      <source>Dropped: {reason}</source>
      <translation>Descartadas: {reason}</translation>
    </message>
    <message>
      <source>Duplicates show a laboratory error with an SD of {sd} in {subject}. Any more nugget than that is soil that varies over less than the samples' spacing.</source>
      <translation>As duplicatas mostram um erro de laboratório com DP de {sd} em {subject}. O efeito pepita além disso é solo que varia em distâncias menores que o espaçamento das amostras.</translation>
    </message>
    <message>
      <source>Durbin–Watson</source>
      <translation>Durbin–Watson</translation>
    </message>
    <message>
      <source>EARLIER has no column “{field}”.</source>
      <translation>EARLIER não tem a coluna “{field}”.</translation>
    </message>
    <message>
      <source>ELM-OK with stepwise selection and PCA</source>
      <translation>ELM-OK com seleção stepwise e ACP</translation>
    </message>
    <message>
      <source>ERROR_FIELD lists {count} columns, but the properties are: {fields}.</source>
      <translation>ERROR_FIELD lista {count} colunas, mas os atributos são: {fields}.</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, and is kept within ±1. Negative reflectance counts as 0.</source>
      <translation>O EVI requer reflectância de 0 a 1 e é limitado a ±1. Reflectância negativa conta como 0.</translation>
    </message>
    <message>
      <source>EVI needs reflectance from 0 to 1, but most values of {name} lie from {low:.4g} to {high:.4g}.</source>
      <translation>O EVI requer reflectância de 0 a 1, mas a maioria dos valores de {name} vai de {low:.4g} a {high:.4g}.</translation>
    </message>
    <message>
      <source>Each cell holds what a new sample might measure there, or the smooth surface without the nugget.</source>
      <translation>Cada célula contém o que uma nova amostra poderia medir ali, ou a superfície suave sem o efeito pepita.</translation>
    </message>
    <message>
      <source>Each cell is one pass wide.</source>
      <translation>Cada célula tem a largura de uma passada.</translation>
    </message>
    <message>
      <source>Each cell is tested by itself, and a change there is significant beyond {size} on average. A smaller change can still be clear in the mean of a zone or of the whole area.</source>
      <translation>Cada célula é testada separadamente, e nela uma mudança é significativa acima de {size} em média. Uma mudança menor ainda pode ser clara na média de uma zona ou de toda a área.</translation>
    </message>
    <message>
      <source>Each cell's area times its probability</source>
      <translation>Área de cada célula vezes sua probabilidade</translation>
    </message>
    <message>
      <source>Each covariate is cut into strata of equal area, one for each sample, or into its classes.</source>
      <translation>Cada covariável é dividida em estratos de mesma área, um por amostra, ou em suas classes.</translation>
    </message>
    <message>
      <source>Each dot is a pair of samples. Click one to select them on the map.</source>
      <translation>Cada ponto é um par de amostras. Clique em um para selecioná-las no mapa.</translation>
    </message>
    <message>
      <source>Each gain comes from leaving out one sample at a time, and is on top of the helpers before it. Plain ordinary kriging and the mean use no helper.</source>
      <translation>Cada ganho vem de deixar de fora uma amostra por vez, e soma-se ao das variáveis auxiliares anteriores. A krigagem ordinária pura e a média não usam nenhuma.</translation>
    </message>
    <message>
      <source>Each hybrid of the stack has its own variogram. This is that of {code}; Methods gives them all.</source>
      <translation>Cada híbrido do empilhamento tem seu variograma. Este é o de {code}; a seção Métodos traz todos.</translation>
    </message>
    <message>
      <source>Each interval is taken to be one sample. If these are means of horizons, give the horizons.</source>
      <translation>Cada intervalo é tomado como uma única amostra. Se forem médias de horizontes, informe os horizontes.</translation>
    </message>
    <message>
      <source>Each model predicts the same samples that it was fitted to, so these scores are too optimistic, most of all with kriging. Do not choose by them. Network is inputs, hidden nodes and outputs. Seconds are for that one fit and prediction, while other fits were running.</source>
      <translation>Cada modelo prediz as mesmas amostras a que foi ajustado, por isso estas métricas são otimistas, sobretudo com krigagem. Não escolha por elas. Rede indica entradas, neurônios ocultos e saídas. Os segundos são desse único ajuste e predição, com outros ajustes em execução.</translation>
    </message>
    <message>
      <source>Each of the {count} classes was coded as an indicator, which is 1 in that class and 0 elsewhere.</source>
      <translation>Cada uma das {count} classes foi codificada como um indicador, que vale 1 nessa classe e 0 nas demais.</translation>
    </message>
    <message>
      <source>Each parcel had its own level, as a random effect whose variance was estimated.</source>
      <translation>Cada talhão teve o seu próprio nível, como um efeito aleatório cuja variância foi estimada.</translation>
    </message>
    <message>
      <source>Each place was kriged from all the samples.</source>
      <translation>Cada local foi krigado com todas as amostras.</translation>
    </message>
    <message>
      <source>Each place was kriged from its {count} nearest samples.</source>
      <translation>Cada local foi krigado com suas {count} amostras mais próximas.</translation>
    </message>
    <message>
      <source>Each profile's stock is summed over its horizons, and the sums are mapped and totalled. Say whether short profiles end on rock. Give bulk density as a column or as numbers.</source>
      <translation>O estoque de cada perfil é somado sobre seus horizontes, e as somas são mapeadas e totalizadas. Informe se os perfis curtos terminam em rocha. Informe a densidade do solo como coluna ou como números.</translation>
    </message>
    <message>
      <source>Each property's maps are also saved here under its own name, such as clay.tif and clay_sd.tif.</source>
      <translation>Os mapas de cada propriedade também são salvos aqui com o próprio nome, como argila.tif e argila_sd.tif.</translation>
    </message>
    <message>
      <source>Each rate holds from its value up to the value of the next row. For zones, give each zone's number and rate.</source>
      <translation>Cada dose vale do seu valor até o valor da linha seguinte. Para zonas, informe o número e a dose de cada zona.</translation>
    </message>
    <message>
      <source>Each residual is from a version of the trend that had not seen the sample.</source>
      <translation>Cada resíduo vem de uma versão da tendência que não viu a amostra.</translation>
    </message>
    <message>
      <source>Each row is a class that was found, and each column a class that was predicted, in the same order.</source>
      <translation>Cada linha é uma classe encontrada e cada coluna uma classe predita, na mesma ordem.</translation>
    </message>
    <message>
      <source>Each sample against its prediction by a model that had not seen it.</source>
      <translation>Cada amostra versus sua predição por um modelo que não a viu.</translation>
    </message>
    <message>
      <source>Each sample against the map's cell at its place.</source>
      <translation>Cada amostra versus a célula do mapa em seu local.</translation>
    </message>
    <message>
      <source>Each sample is compared with the cell that holds it. Use samples that did not help to make the map. Where this plugin made it from the same samples, the scores are labelled as a fit to training data.</source>
      <translation>Cada amostra é comparada com a célula que a contém. Use amostras que não serviram para fazer o mapa. Se este complemento o fez com as mesmas amostras, as métricas são indicadas como ajuste aos dados de treinamento.</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. A less precise sample gets less weight in kriging. Give one column for all the properties, or one for each in their order.</source>
      <translation>O desvio padrão de cada amostra, nas unidades do atributo. Uma amostra menos precisa pesa menos na krigagem. Informe uma coluna para todos os atributos, ou uma para cada um, na ordem deles.</translation>
    </message>
    <message>
      <source>Each sample's own standard deviation, in the property's units. Both layers need this column.</source>
      <translation>O desvio padrão de cada amostra, nas unidades do atributo. As duas camadas precisam desta coluna.</translation>
    </message>
    <message>
      <source>Each sample's stated measurement error (median SD {error}) was added to the nugget as a variance.</source>
      <translation>O erro de medição declarado de cada amostra (DP mediano de {error}) foi somado ao efeito pepita como variância.</translation>
    </message>
    <message>
      <source>Each survey was mapped, and the earlier map was subtracted from the later.</source>
      <translation>Cada levantamento foi mapeado, e o mapa anterior foi subtraído do posterior.</translation>
    </message>
    <message>
      <source>Each value is moved back along the track by so many readings. By default the delay is estimated.</source>
      <translation>Cada valor recua este número de leituras ao longo do trajeto. Por padrão, o atraso é estimado.</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>Mapa anterior</translation>
    </message>
    <message>
      <source>Earlier map's report</source>
      <translation>Relatório do mapa anterior</translation>
    </message>
    <message>
      <source>Earlier map's standard deviation</source>
      <translation>Desvio padrão do mapa anterior</translation>
    </message>
    <message>
      <source>Earlier samples</source>
      <translation>Amostras anteriores</translation>
    </message>
    <message>
      <source>Eigenvalue</source>
      <translation>Autovalor</translation>
    </message>
    <message>
      <source>Elevation model</source>
      <translation>Modelo de elevação</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>Vazios</translation>
    </message>
    <message>
      <source>End of a pass</source>
      <translation>Fim de uma passada</translation>
    </message>
    <message>
      <source>End the output's name in .tif.</source>
      <translation>Termine o nome da saída em .tif.</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>Entropia</translation>
    </message>
    <message>
      <source>Equal-area spline</source>
      <translation>Spline de áreas iguais</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. RMSE, MAE and ME are the root mean square, mean absolute and mean error, in the property's units. R² is 1 − SSE/SST, r is Pearson's and CCC is Lin's concordance. RPD is the measured values' SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their interval. The interval score is the intervals' mean width plus a penalty for misses: lower is better.</source>
      <translation>O erro é o medido menos o predito. RMSE, MAE e ME são a raiz do erro quadrático médio, o erro absoluto médio e o erro médio, nas unidades do atributo. R² é 1 − SSE/SST, r é o de Pearson e CCC é a concordância de Lin. RPD é o DP dos valores medidos sobre o RMSE: acurado a partir de 2, aceitável acima de 1.4. Cobertura é a proporção de amostras dentro de seu intervalo. O escore de intervalo é a largura média dos intervalos mais uma penalidade por amostras fora deles: quanto menor, melhor.</translation>
    </message>
    <message>
      <source>Error is measured minus predicted. R² is 1 − SSE/SST, r is Pearson's (* p &lt; 0.05, ** p &lt; 0.01) and CCC is Lin's concordance. RPD is the measured SD over the RMSE: accurate from 2, acceptable above 1.4. Coverage is the share of samples inside their {level:g}% interval.</source>
      <translation>O erro é o medido menos o predito. R² é 1 − SSE/SST, r é o de Pearson (* p &lt; 0.05, ** p &lt; 0.01) e CCC é a concordância de Lin. RPD é o DP medido sobre o RMSE: acurado a partir de 2, aceitável acima de 1.4. Cobertura é a proporção de amostras dentro de seu intervalo de {level:g}%.</translation>
    </message>
    <message>
      <source>Errors can be larger far from the samples. The map's report says where.</source>
      <translation>Os erros podem ser maiores longe das amostras. O relatório do mapa diz onde.</translation>
    </message>
    <message>
      <source>Estimates how far, and how strongly, samples resemble their neighbours.</source>
      <translation>Estima até que distância, e com que intensidade, as amostras se parecem com suas vizinhas.</translation>
    </message>
    <message>
      <source>European Soil Database (HYPRES), 5 classes</source>
      <translation>Banco de Dados Europeu de Solos (HYPRES), 5 classes</translation>
    </message>
    <message>
      <source>Every higher rate is cut to this.</source>
      <translation>Toda dose maior é reduzida a esta.</translation>
    </message>
    <message>
      <source>Every lower rate is raised to this, also a rate of 0.</source>
      <translation>Toda dose menor é elevada a esta, inclusive uma dose de 0.</translation>
    </message>
    <message>
      <source>Every pair. Blue is positive, orange negative, and deeper is stronger.</source>
      <translation>Todos os pares. Azul é positiva, laranja é negativa, e mais escuro é mais forte.</translation>
    </message>
    <message>
      <source>Every removed reading keeps its reason, and the report shows the track before and after.</source>
      <translation>Cada leitura removida guarda seu motivo, e o relatório mostra o trajeto antes e depois.</translation>
    </message>
    <message>
      <source>Every value of {name} falls in one row of the table, so the rate does not vary. Check FIELD and RATES.</source>
      <translation>Todos os valores de {name} caem em uma só linha da tabela, logo a dose não varia. Verifique FIELD e RATES.</translation>
    </message>
    <message>
      <source>Everything is learnt again in each fold. With repeats, the table has each score's mean and the report adds its SD. The report also has training scores, variograms, 1:1 plots and small maps side by side.</source>
      <translation>Tudo é reaprendido em cada partição. Com repetições, a tabela traz a média de cada métrica e o relatório acrescenta o DP. O relatório também traz métricas de treinamento, variogramas, gráficos 1:1 e pequenos mapas lado a lado.</translation>
    </message>
    <message>
      <source>Everything learnt from the data was learnt without the held-out samples.</source>
      <translation>Tudo o que foi aprendido dos dados foi aprendido sem as amostras retidas.</translation>
    </message>
    <message>
      <source>Example data</source>
      <translation>Dados de exemplo</translation>
    </message>
    <message>
      <source>Existing points off the rasters or on nodata: {count:,}. They count only for distances.</source>
      <translation>Pontos existentes fora dos rasters ou em células sem dados: {count}. Contam só para as distâncias.</translation>
    </message>
    <message>
      <source>Existing samples</source>
      <translation>Amostras existentes</translation>
    </message>
    <message>
      <source>Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).</source>
      <translation>Locais existentes fora da área ou em células sem dados, excluídos: {count} (feições {ids}).</translation>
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
      <translation>Extrapolação</translation>
    </message>
    <message>
      <source>Extreme learning machine</source>
      <translation>Máquina de aprendizado extremo</translation>
    </message>
    <message>
      <source>Extreme learning machine + ordinary kriging (ELM-OK)</source>
      <translation>Máquina de aprendizado extremo + krigagem ordinária (ELM-OK)</translation>
    </message>
    <message>
      <source>Extreme learning machine alone (ELM)</source>
      <translation>Máquina de aprendizado extremo sem krigagem (ELM)</translation>
    </message>
    <message>
      <source>Fall in RMSE</source>
      <translation>Redução do RMSE</translation>
    </message>
    <message>
      <source>Far outside (over 2)</source>
      <translation>Muito fora (acima de 2)</translation>
    </message>
    <message>
      <source>Feature id</source>
      <translation>Id da feição</translation>
    </message>
    <message>
      <source>Feature ids</source>
      <translation>Ids das feições</translation>
    </message>
    <message>
      <source>Feature {id} of layer “{layer}” is not a single point.</source>
      <translation>A feição {id} da camada “{layer}” não é um ponto único.</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pés</translation>
    </message>
    <message>
      <source>Few sites were revisited, so compaction is judged from the median soil masses of the two surveys. If they sampled different kinds of soil, give the same SOIL_MASS for both instead.</source>
      <translation>Poucos locais foram revisitados, então a compactação é estimada pelas medianas da massa de solo dos dois levantamentos. Se eles amostraram solos diferentes, informe o mesmo SOIL_MASS para ambos.</translation>
    </message>
    <message>
      <source>Fewer than {count} readings with a value are left on the passes.</source>
      <translation>Restam menos de {count} leituras com valor nas passadas.</translation>
    </message>
    <message>
      <source>Fill them in, or leave those rows out.</source>
      <translation>Preencha-os ou deixe essas linhas de fora.</translation>
    </message>
    <message>
      <source>Finds how much a property has changed between two surveys, and where, from the samples of both.</source>
      <translation>Determina quanto e onde um atributo mudou entre dois levantamentos, a partir das amostras de ambos.</translation>
    </message>
    <message>
      <source>Finds the mean change between two surveys and where it happened, and also maps each survey.</source>
      <translation>Determina a mudança média entre dois levantamentos e onde ela ocorreu, e também mapeia cada levantamento.</translation>
    </message>
    <message>
      <source>Finds where a property has changed between two surveys by more than the maps' errors explain.</source>
      <translation>Encontra onde um atributo mudou entre dois levantamentos mais do que os erros dos mapas explicam.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Fina</translation>
    </message>
    <message>
      <source>Fit a model</source>
      <translation>Ajustar um modelo</translation>
    </message>
    <message>
      <source>Fit a trend</source>
      <translation>Ajustar uma tendência</translation>
    </message>
    <message>
      <source>Fit a variogram</source>
      <translation>Ajustar um variograma</translation>
    </message>
    <message>
      <source>Fit by REML</source>
      <translation>Por REML</translation>
    </message>
    <message>
      <source>Fit it again with the CRS of the samples.</source>
      <translation>Ajuste-o novamente com o SRC das amostras.</translation>
    </message>
    <message>
      <source>Fit one for this property.</source>
      <translation>Ajuste um para este atributo.</translation>
    </message>
    <message>
      <source>Fit to the lags</source>
      <translation>Por lags</translation>
    </message>
    <message>
      <source>Fit to the training samples</source>
      <translation>Ajuste às amostras de treinamento</translation>
    </message>
    <message>
      <source>Fits a trend, kriges its residuals and tests their sum, each in a step of its own that you can replace.</source>
      <translation>Ajusta uma tendência, kriga seus resíduos e testa a soma, cada qual em uma etapa que você pode substituir.</translation>
    </message>
    <message>
      <source>Fits and validates a model, and saves it without drawing a map.</source>
      <translation>Ajusta e valida um modelo e o salva sem gerar mapa.</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the lags, by least squares.</source>
      <translation>Ajusta os patamares e os alcances aos lags, por mínimos quadrados.</translation>
    </message>
    <message>
      <source>Fits the sills and ranges to the samples themselves.</source>
      <translation>Ajusta os patamares e os alcances às próprias amostras.</translation>
    </message>
    <message>
      <source>Fitting</source>
      <translation>Ajuste</translation>
    </message>
    <message>
      <source>Fitting {field} to {count} samples…</source>
      <translation>Ajustando {field} a {count} amostras…</translation>
    </message>
    <message>
      <source>Fitting…</source>
      <translation>Ajustando…</translation>
    </message>
    <message>
      <source>Flooding class</source>
      <translation>Classe de inundação</translation>
    </message>
    <message>
      <source>Folder for one file a property</source>
      <translation>Pasta para um arquivo por propriedade</translation>
    </message>
    <message>
      <source>Folder for the example</source>
      <translation>Pasta para o exemplo</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Partições</translation>
    </message>
    <message>
      <source>For a column of classes, the error is the Brier score, and the report has the ranking alone.</source>
      <translation>Para uma coluna de classes, o erro é o escore de Brier e o relatório traz apenas a ordenação.</translation>
    </message>
    <message>
      <source>For a first survey, use the hypercube with covariates and spatial coverage without. Infill improves a map that you have. Revisit gives a probability sample with weights, for monitoring.</source>
      <translation>Em um primeiro levantamento, use o hipercubo se houver covariáveis e a cobertura espacial se não houver. O adensamento melhora um mapa existente. A revisita dá uma amostra probabilística com pesos, para monitoramento.</translation>
    </message>
    <message>
      <source>For a map of classes, it is the entropy. Left empty, the map's own is looked for in the project and in the map's folder.</source>
      <translation>Para um mapa de classes, é a entropia. Se ficar vazio, a do mapa é procurada no projeto e na pasta do mapa.</translation>
    </message>
    <message>
      <source>For a map of classes: a band for each class, named after it.</source>
      <translation>Para um mapa de classes: uma banda por classe, com o seu nome.</translation>
    </message>
    <message>
      <source>For a map of organic matter, open “{tool}” in the toolbox and choose:</source>
      <translation>Para um mapa de matéria orgânica, abra “{tool}” na caixa de ferramentas e escolha:</translation>
    </message>
    <message>
      <source>For a model in which the elevation model and the imagery are optional.</source>
      <translation>Para um modelo em que o modelo de elevação e as imagens são opcionais.</translation>
    </message>
    <message>
      <source>For a model that should report the selection and carry on.</source>
      <translation>Para um modelo que deve relatar a seleção e prosseguir.</translation>
    </message>
    <message>
      <source>For a property at several depths, such as clay_0_30 and clay_30_60. By default it is the middle of the map.</source>
      <translation>Para um atributo em várias profundidades, como clay_0_30 e clay_30_60. Por padrão é o centro do mapa.</translation>
    </message>
    <message>
      <source>For a raster of classes, the commonest class.</source>
      <translation>Em um raster de classes, a classe mais comum.</translation>
    </message>
    <message>
      <source>For a repeat survey: the stocks of the earlier survey</source>
      <translation>Para um levantamento repetido: os estoques do levantamento anterior</translation>
    </message>
    <message>
      <source>For a revisit: a predicted map, or zones.</source>
      <translation>Para revisita: um mapa predito ou zonas.</translation>
    </message>
    <message>
      <source>For a single property. By default each property takes the band of its name.</source>
      <translation>Para um único atributo. Por padrão, cada atributo usa a banda de mesmo nome.</translation>
    </message>
    <message>
      <source>For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval.</source>
      <translation>Para um estoque em t/ha, acrescenta as toneladas na parte mapeada de cada polígono, com DP e intervalo.</translation>
    </message>
    <message>
      <source>For classes, only METHOD and SEED set up the model. Its other settings were not used.</source>
      <translation>Para classes, só METHOD e SEED configuram o modelo. As outras opções não foram usadas.</translation>
    </message>
    <message>
      <source>For classes: a band for each, named after it. In every cell they add up to 1.</source>
      <translation>Para classes: uma banda por classe, com o seu nome. Em cada célula elas somam 1.</translation>
    </message>
    <message>
      <source>For classes: the entropy, which is 0 where one class is certain and 1 where all are equally likely.</source>
      <translation>Para classes: a entropia, que é 0 onde uma classe é certa e 1 onde todas são igualmente prováveis.</translation>
    </message>
    <message>
      <source>For comparison, the plain mean of the differences is {mean} (t interval: {low} to {high}).</source>
      <translation>Para comparação, a média simples das diferenças é {mean} (intervalo t: {low} a {high}).</translation>
    </message>
    <message>
      <source>For comparison, the plain means of the surveys differ by {mean} (t interval: {low} to {high}).</source>
      <translation>Para comparação, as médias simples dos levantamentos diferem em {mean} (intervalo t: {low} a {high}).</translation>
    </message>
    <message>
      <source>For depths that are written without a unit.</source>
      <translation>Para profundidades escritas sem unidade.</translation>
    </message>
    <message>
      <source>For horizons: the same for all layers of a profile.</source>
      <translation>Para horizontes: o mesmo em todas as camadas de um perfil.</translation>
    </message>
    <message>
      <source>For pH, 20 gives more lime where the map is unsure, and 80 gives less.</source>
      <translation>Para o pH, 20 dá mais calcário onde o mapa é incerto, e 80 dá menos.</translation>
    </message>
    <message>
      <source>For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs.</source>
      <translation>Para rasters com nomes diferentes dos do modelo: ndvi=ndvi_2024, com vírgulas entre os pares.</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, it is a third of the survey's diagonal.</source>
      <translation>Para a figura e os mínimos quadrados. Se vazio, é um terço da diagonal do levantamento.</translation>
    </message>
    <message>
      <source>For the figure and for least squares. If empty, there are 15 lags.</source>
      <translation>Para a figura e os mínimos quadrados. Se vazio, há 15 lags.</translation>
    </message>
    <message>
      <source>For the holdout method.</source>
      <translation>Para o método holdout.</translation>
    </message>
    <message>
      <source>For the interval of each parcel's mean, give the saved model to “Means and totals over areas”.</source>
      <translation>Para o intervalo da média de cada talhão, use o modelo salvo em “Médias e totais por área”.</translation>
    </message>
    <message>
      <source>For the mean, SD, shape, histogram and correlations, censored values were estimated from a normal or lognormal curve that was fitted to all the samples. These are rough if over half are censored.</source>
      <translation>Para a média, o DP, a forma, o histograma e as correlações, os valores censurados foram estimados por uma curva normal ou lognormal ajustada a todas as amostras. São aproximados se mais da metade for censurada.</translation>
    </message>
    <message>
      <source>For the slope. Automatic is feet where the file says so of its heights, and else metres.</source>
      <translation>Para a declividade. O automático usa pés se o arquivo assim indicar; senão, metros.</translation>
    </message>
    <message>
      <source>For {field}, give a value from {low:.3g} to {high:.3g}, or leave it empty. Check its units.</source>
      <translation>Para {field}, informe um valor de {low:.3g} a {high:.3g} ou deixe-o vazio. Verifique as unidades.</translation>
    </message>
    <message>
      <source>For {share} of the predictions of {field}, a covariate is outside the range of the samples: {names}. The trend does not extrapolate beyond that range.</source>
      <translation>Em {share} das predições de {field}, uma covariável está fora da faixa das amostras: {names}. A tendência não extrapola além dessa faixa.</translation>
    </message>
    <message>
      <source>Format that column as text and type those depths again, or write them like 10-20 cm.</source>
      <translation>Formate essa coluna como texto e digite essas profundidades de novo, ou escreva-as como 10-20 cm.</translation>
    </message>
    <message>
      <source>Formula for the rate per hectare</source>
      <translation>Fórmula da dose por hectare</translation>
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
      <translation>Da matriz de correlação. Os componentes são mantidos até reter {share} da variância.</translation>
    </message>
    <message>
      <source>From the top down, a covariate is dropped if it has |r| of {limit} or more with one already kept. Classes and angles are not filtered. Constant covariates and exact copies are left out beforehand.</source>
      <translation>De cima para baixo, uma covariável é descartada se tiver |r| de {limit} ou mais com outra já mantida. Classes e ângulos não são filtrados. Covariáveis constantes e cópias exatas são excluídas antes.</translation>
    </message>
    <message>
      <source>From the variogram window or “Fit a variogram”. It also sets the transform. If empty, a variogram is fitted.</source>
      <translation>Da janela do variograma ou de “Ajustar um variograma”. Também define a transformação. Se ficar vazio, um variograma é ajustado.</translation>
    </message>
    <message>
      <source>From this value</source>
      <translation>A partir deste valor</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>Gaussiano</translation>
    </message>
    <message>
      <source>Georeference it, or warp it to a regular grid.</source>
      <translation>Georreferencie-o ou reprojete-o para uma grade regular.</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD or BULK_DENSITY.</source>
      <translation>Informe BULK_DENSITY_FIELD ou BULK_DENSITY.</translation>
    </message>
    <message>
      <source>Give BULK_DENSITY_FIELD, or leave EARLIER and SOIL_MASS empty.</source>
      <translation>Informe BULK_DENSITY_FIELD, ou deixe EARLIER e SOIL_MASS vazios.</translation>
    </message>
    <message>
      <source>Give DEM, or both RED and NIR.</source>
      <translation>Informe DEM, ou RED e NIR juntos.</translation>
    </message>
    <message>
      <source>Give INPUT, INPUT_SD and QUANTILE, or leave the last two empty.</source>
      <translation>Informe INPUT, INPUT_SD e QUANTILE, ou deixe os dois últimos vazios.</translation>
    </message>
    <message>
      <source>Give INTERVAL a raster with the lower bound first.</source>
      <translation>Informe em INTERVAL um raster com o limite inferior primeiro.</translation>
    </message>
    <message>
      <source>Give MAP a predicted map, or zones.</source>
      <translation>Informe em MAP um mapa predito ou zonas.</translation>
    </message>
    <message>
      <source>Give MODEL a file saved by “Fit a model”.</source>
      <translation>Informe em MODEL um arquivo salvo por “Ajustar um modelo”.</translation>
    </message>
    <message>
      <source>Give a CRS such as EPSG:32633.</source>
      <translation>Informe um SRC, como EPSG:32633.</translation>
    </message>
    <message>
      <source>Give a code such as EPSG:32631, or WKT.</source>
      <translation>Informe um código como EPSG:32631, ou WKT.</translation>
    </message>
    <message>
      <source>Give a file of points or polygons, such as a GeoPackage.</source>
      <translation>Informe um arquivo de pontos ou polígonos, como um GeoPackage.</translation>
    </message>
    <message>
      <source>Give a fraction: divide a percentage by 100.</source>
      <translation>Informe uma fração: divida a porcentagem por 100.</translation>
    </message>
    <message>
      <source>Give a larger cell size, in the units of the map's CRS, or a smaller extent.</source>
      <translation>Aumente o tamanho da célula, nas unidades do SRC do mapa, ou reduza a extensão.</translation>
    </message>
    <message>
      <source>Give a larger cell size.</source>
      <translation>Aumente o tamanho da célula.</translation>
    </message>
    <message>
      <source>Give a larger minimum area or cell size.</source>
      <translation>Aumente a área mínima ou o tamanho da célula.</translation>
    </message>
    <message>
      <source>Give a longer CUTOFF or a smaller LAG_WIDTH, in metres, or leave them empty.</source>
      <translation>Informe um CUTOFF maior ou um LAG_WIDTH menor, em metros, ou deixe-os vazios.</translation>
    </message>
    <message>
      <source>Give a lower limit that is less than the upper limit.</source>
      <translation>Informe um limite inferior menor que o superior.</translation>
    </message>
    <message>
      <source>Give a map, or zones.</source>
      <translation>Informe um mapa ou zonas.</translation>
    </message>
    <message>
      <source>Give a mask, covariates, an extent or a model.</source>
      <translation>Informe uma máscara, covariáveis, uma extensão ou um modelo.</translation>
    </message>
    <message>
      <source>Give a model from hk.fit or hk.load, or the path of a model file.</source>
      <translation>Informe um modelo de hk.fit ou hk.load, ou o caminho de um arquivo de modelo.</translation>
    </message>
    <message>
      <source>Give a number from {least:g} to {most:g}, with a point for decimals.</source>
      <translation>Informe um número de {least:g} a {most:g}, com ponto decimal.</translation>
    </message>
    <message>
      <source>Give a number of {least:g} or more, with a point for decimals.</source>
      <translation>Informe um número maior ou igual a {least:g}, com ponto decimal.</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g} and at most {most:g}.</source>
      <translation>Informe um número maior que {least:g} e no máximo {most:g}.</translation>
    </message>
    <message>
      <source>Give a number that is more than {least:g}.</source>
      <translation>Informe um número maior que {least:g}.</translation>
    </message>
    <message>
      <source>Give a number, with a point for decimals.</source>
      <translation>Informe um número, com ponto decimal.</translation>
    </message>
    <message>
      <source>Give a raster with a band for every class.</source>
      <translation>Forneça um raster com uma banda para cada classe.</translation>
    </message>
    <message>
      <source>Give a row for each place.</source>
      <translation>Informe uma linha por local.</translation>
    </message>
    <message>
      <source>Give a size above 0, or leave it empty.</source>
      <translation>Informe um tamanho maior que 0 ou deixe vazio.</translation>
    </message>
    <message>
      <source>Give a standard deviation in the property's units, and leave an unknown one empty.</source>
      <translation>Informe um desvio padrão nas unidades do atributo, e deixe vazio o que for desconhecido.</translation>
    </message>
    <message>
      <source>Give a value and a rate in each row, with rising values and decimal points: 0,30,5.5,20,6,0.</source>
      <translation>Informe um valor e uma dose em cada linha, com valores crescentes e ponto decimal: 0,30,5.5,20,6,0.</translation>
    </message>
    <message>
      <source>Give a whole number from {least:g} to {most:g}.</source>
      <translation>Informe um número inteiro de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>Give a whole number of {least:g} or more.</source>
      <translation>Informe um número inteiro de {least:g} ou mais.</translation>
    </message>
    <message>
      <source>Give an odd number for RELIEF_WINDOW.</source>
      <translation>Informe um número ímpar em RELIEF_WINDOW.</translation>
    </message>
    <message>
      <source>Give as INPUT_SD the standard deviation that was made with the map.</source>
      <translation>Forneça como INPUT_SD o desvio padrão que foi feito com o mapa.</translation>
    </message>
    <message>
      <source>Give both their CRS.</source>
      <translation>Informe o SRC de ambos.</translation>
    </message>
    <message>
      <source>Give both, or neither.</source>
      <translation>Informe ambos, ou nenhum.</translation>
    </message>
    <message>
      <source>Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.</source>
      <translation>Informe a densidade do solo em g/cm³: divida kg/m³ por 1000 e deixe vazios os valores desconhecidos.</translation>
    </message>
    <message>
      <source>Give clay, silt and sand of one depth, in one unit. Add fine and coarse fractions together first.</source>
      <translation>Informe argila, silte e areia de uma mesma profundidade e em uma mesma unidade. Some antes as frações finas e grossas.</translation>
    </message>
    <message>
      <source>Give deeper layers too, or leave EARLIER and SOIL_MASS empty for a fixed depth.</source>
      <translation>Inclua também camadas mais profundas, ou deixe EARLIER e SOIL_MASS vazios para uma profundidade fixa.</translation>
    </message>
    <message>
      <source>Give each band a name of its own, or leave the names empty.</source>
      <translation>Dê um nome próprio a cada banda ou deixe os nomes vazios.</translation>
    </message>
    <message>
      <source>Give each depth its own column with “Horizons to standard depths” (hybridkriging:depths), or filter the layer to one depth.</source>
      <translation>Dê a cada profundidade sua própria coluna com “Horizontes para profundidades padrão” (hybridkriging:depths), ou filtre a camada para uma profundidade.</translation>
    </message>
    <message>
      <source>Give each its own raster in COVARIATE_MAP.</source>
      <translation>Dê a cada uma seu próprio raster em COVARIATE_MAP.</translation>
    </message>
    <message>
      <source>Give each its own, with name=.</source>
      <translation>Dê a cada um o seu, com name=.</translation>
    </message>
    <message>
      <source>Give each point the label of its area.</source>
      <translation>Dê a cada ponto o rótulo da sua área.</translation>
    </message>
    <message>
      <source>Give each sample an SD of 0 or more.</source>
      <translation>Dê a cada amostra um DP de 0 ou mais.</translation>
    </message>
    <message>
      <source>Give each site an id of its own, in both tables.</source>
      <translation>Dê a cada local um id próprio, nas duas tabelas.</translation>
    </message>
    <message>
      <source>Give each worker more memory or fewer threads, and see their logs.</source>
      <translation>Dê a cada worker mais memória ou menos threads e consulte seus logs.</translation>
    </message>
    <message>
      <source>Give every sample a fold, or filter those out.</source>
      <translation>Atribua uma partição a cada amostra ou remova essas com um filtro.</translation>
    </message>
    <message>
      <source>Give from 1 to {limit:,}.</source>
      <translation>Informe de 1 a {limit}.</translation>
    </message>
    <message>
      <source>Give horizons, with their profile id, top and bottom. If every profile was sampled at the same depths, you can give a column for each depth instead.</source>
      <translation>Informe horizontes, com o id do perfil, o topo e a base. Se todos os perfis foram amostrados nas mesmas profundidades, você pode informar uma coluna por profundidade.</translation>
    </message>
    <message>
      <source>Give it as an ordinary covariate, or group its values into classes.</source>
      <translation>Informe-a como covariável comum ou agrupe seus valores em classes.</translation>
    </message>
    <message>
      <source>Give it as hk.Given(...).</source>
      <translation>Informe-o como hk.Given(...).</translation>
    </message>
    <message>
      <source>Give it as hk.Structure(...).</source>
      <translation>Informe-a como hk.Structure(...).</translation>
    </message>
    <message>
      <source>Give it at least two different values, or leave the fold column empty.</source>
      <translation>Dê a ela ao menos dois valores distintos ou deixe a coluna de partições vazia.</translation>
    </message>
    <message>
      <source>Give its profile ids as SITE_ID_FIELD. Its columns are: {fields}.</source>
      <translation>Informe os ids de perfil como SITE_ID_FIELD. As colunas são: {fields}.</translation>
    </message>
    <message>
      <source>Give just one.</source>
      <translation>Informe apenas um.</translation>
    </message>
    <message>
      <source>Give longer cells, or fewer parcels.</source>
      <translation>Informe células mais longas ou menos talhões.</translation>
    </message>
    <message>
      <source>Give more samples.</source>
      <translation>Informe mais amostras.</translation>
    </message>
    <message>
      <source>Give numbers with commas between them, and a point for decimals.</source>
      <translation>Informe números separados por vírgulas, com ponto decimal.</translation>
    </message>
    <message>
      <source>Give numbers, with NaN for a missing value.</source>
      <translation>Informe números, com NaN para um valor ausente.</translation>
    </message>
    <message>
      <source>Give one column for all the properties, or one for each in that order.</source>
      <translation>Informe uma coluna para todos os atributos, ou uma para cada um, nessa ordem.</translation>
    </message>
    <message>
      <source>Give one column for each of ID_FIELD, TOP_FIELD, BOTTOM_FIELD and FIELD.</source>
      <translation>Informe uma coluna em cada um de ID_FIELD, TOP_FIELD, BOTTOM_FIELD e FIELD.</translation>
    </message>
    <message>
      <source>Give one for each interval.</source>
      <translation>Informe um por intervalo.</translation>
    </message>
    <message>
      <source>Give one of RATES and FORMULA, from your own advice.</source>
      <translation>Informe apenas um entre RATES e FORMULA, conforme a sua própria recomendação.</translation>
    </message>
    <message>
      <source>Give one of ZONES and WIDTH.</source>
      <translation>Informe apenas um entre ZONES e WIDTH.</translation>
    </message>
    <message>
      <source>Give one of them a value, or leave it empty to fit it.</source>
      <translation>Dê um valor a um deles ou deixe-o vazio para ajustá-lo.</translation>
    </message>
    <message>
      <source>Give one or more models as they were fitted.</source>
      <translation>Informe um ou mais modelos tal como foram ajustados.</translation>
    </message>
    <message>
      <source>Give one property and a raster of one band, or name the bands after the properties.</source>
      <translation>Informe um só atributo e um raster de uma banda, ou dê às bandas os nomes dos atributos.</translation>
    </message>
    <message>
      <source>Give one property, or leave BAND empty.</source>
      <translation>Informe um só atributo ou deixe BAND vazio.</translation>
    </message>
    <message>
      <source>Give one unit for all the properties, or one for each in that order.</source>
      <translation>Informe uma unidade para todos os atributos ou uma para cada, nessa ordem.</translation>
    </message>
    <message>
      <source>Give rasters that cover the samples, in the CRS of their coordinates. Or fit it again with a CRS.</source>
      <translation>Informe rasters que cubram as amostras, no SRC de suas coordenadas. Ou ajuste-o novamente com um SRC.</translation>
    </message>
    <message>
      <source>Give samples from hk.make_samples or hk.read_samples.</source>
      <translation>Use amostras de hk.make_samples ou hk.read_samples.</translation>
    </message>
    <message>
      <source>Give some, or set STRATEGY to coverage.</source>
      <translation>Informe algumas ou defina STRATEGY como coverage.</translation>
    </message>
    <message>
      <source>Give t/ha for each interval: 30 cm of mineral soil weigh about 4000.</source>
      <translation>Informe t/ha para cada intervalo: 30 cm de solo mineral pesam cerca de 4000.</translation>
    </message>
    <message>
      <source>Give that layer as POLYGON_COVARIATE. Pair a column of another name in COVARIATE_MAP ({name}=…).</source>
      <translation>Informe essa camada como POLYGON_COVARIATE. Associe uma coluna de outro nome em COVARIATE_MAP ({name}=…).</translation>
    </message>
    <message>
      <source>Give that raster under COVARIATES, or fit the model again.</source>
      <translation>Informe esse raster em COVARIATES, ou ajuste o modelo de novo.</translation>
    </message>
    <message>
      <source>Give the DEPTHS that these columns were made for, or rename the columns.</source>
      <translation>Informe em DEPTHS as profundidades dessas colunas ou renomeie-as.</translation>
    </message>
    <message>
      <source>Give the SCALE and OFFSET of the product, such as 0.0000275 and -0.2 for Landsat Collection 2 Level-2, or 0.0001 and 0 for MODIS. A scale stored in the file is already applied. For NDVI alone, leave BLUE empty.</source>
      <translation>Informe SCALE e OFFSET do produto, como 0.0000275 e -0.2 para o Landsat Collection 2 Level-2, ou 0.0001 e 0 para o MODIS. Uma escala gravada no arquivo já é aplicada. Para obter só o NDVI, deixe BLUE vazio.</translation>
    </message>
    <message>
      <source>Give the area to map as polygons.</source>
      <translation>Informe a área a mapear como polígonos.</translation>
    </message>
    <message>
      <source>Give the cell size in degrees (0.001 is about 100 m), or a TARGET_CRS in metres.</source>
      <translation>Informe o tamanho da célula em graus (0.001 é cerca de 100 m) ou um TARGET_CRS em metros.</translation>
    </message>
    <message>
      <source>Give the column of times as TIME_FIELD, and with several machines also MACHINE_FIELD. Scattered samples need no cleaning.</source>
      <translation>Informe a coluna de horários como TIME_FIELD e, com várias máquinas, também MACHINE_FIELD. Amostras dispersas não precisam de limpeza.</translation>
    </message>
    <message>
      <source>Give the columns that the model was fitted on.</source>
      <translation>Informe as colunas com as quais o modelo foi ajustado.</translation>
    </message>
    <message>
      <source>Give the full path.</source>
      <translation>Informe o caminho completo.</translation>
    </message>
    <message>
      <source>Give the horizons themselves as INPUT, with ID_FIELD, TOP_FIELD and BOTTOM_FIELD. If each interval was really sampled as a whole, set WHOLE_INTERVALS.</source>
      <translation>Informe os próprios horizontes como INPUT, com ID_FIELD, TOP_FIELD e BOTTOM_FIELD. Se cada intervalo foi realmente amostrado por inteiro, ative WHOLE_INTERVALS.</translation>
    </message>
    <message>
      <source>Give the layer a standard CRS in its properties.</source>
      <translation>Atribua um SRC padrão à camada em suas propriedades.</translation>
    </message>
    <message>
      <source>Give the lower and upper limit in the property's units, or leave them empty.</source>
      <translation>Informe os limites inferior e superior nas unidades do atributo ou deixe-os vazios.</translation>
    </message>
    <message>
      <source>Give the map of predicted values.</source>
      <translation>Informe o mapa de valores preditos.</translation>
    </message>
    <message>
      <source>Give the nugget, the partial sill of both structures together, and the longer range.</source>
      <translation>Informe o efeito pepita, o patamar parcial das duas estruturas juntas e o alcance maior.</translation>
    </message>
    <message>
      <source>Give the output a file of its own.</source>
      <translation>Salve a saída em um arquivo próprio.</translation>
    </message>
    <message>
      <source>Give the parcels as MASK.</source>
      <translation>Informe os talhões como MASK.</translation>
    </message>
    <message>
      <source>Give the prediction as INPUT.</source>
      <translation>Forneça a predição como INPUT.</translation>
    </message>
    <message>
      <source>Give the product's scale, or 1 for bands that are reflectance.</source>
      <translation>Informe a escala do produto, ou 1 para bandas já em reflectância.</translation>
    </message>
    <message>
      <source>Give the samples the map's names or codes. Bands of probabilities must be named after their classes.</source>
      <translation>Dê às amostras os nomes ou códigos do mapa. As bandas de probabilidades devem ter o nome das suas classes.</translation>
    </message>
    <message>
      <source>Give the smaller x and y before the larger.</source>
      <translation>Informe os menores x e y antes dos maiores.</translation>
    </message>
    <message>
      <source>Give the standard deviation that was made together with {key}.</source>
      <translation>Informe o desvio padrão gerado junto com {key}.</translation>
    </message>
    <message>
      <source>Give the two maps. Those from this plugin record their own uncertainty. The report has the hectares of loss and gain, and the smallest change that could be detected.</source>
      <translation>Informe os dois mapas. Os deste complemento registram sua própria incerteza. O relatório traz os hectares de perda e de ganho, e a menor mudança detectável.</translation>
    </message>
    <message>
      <source>Give the “Standard deviation” output of the run that made the map.</source>
      <translation>Informe a saída “Desvio padrão” da execução que gerou o mapa.</translation>
    </message>
    <message>
      <source>Give their CRS, such as crs=4326 for GPS positions.</source>
      <translation>Informe o SRC delas, como crs=4326 para posições de GPS.</translation>
    </message>
    <message>
      <source>Give this algorithm's output for the earlier survey, with the same DEPTHS and BULK_DENSITY_FIELD.</source>
      <translation>Informe a saída deste algoritmo para o levantamento anterior, com os mesmos DEPTHS e BULK_DENSITY_FIELD.</translation>
    </message>
    <message>
      <source>Give true or false for each sample, and one side at most.</source>
      <translation>Indique verdadeiro ou falso para cada amostra, e no máximo um lado.</translation>
    </message>
    <message>
      <source>Give two columns in X_FIELD and Y_FIELD, both by header or both by number, such as 1 and 2. The likeliest header row has: {names}.</source>
      <translation>Indique duas colunas em X_FIELD e Y_FIELD, ambas pelo cabeçalho ou ambas pelo número, como 1 e 2. A linha de cabeçalho mais provável tem: {names}.</translation>
    </message>
    <message>
      <source>Give two or more depths in cm, from the top down, such as 0,30,60,100.</source>
      <translation>Informe duas ou mais profundidades em cm, de cima para baixo, como 0,30,60,100.</translation>
    </message>
    <message>
      <source>Give zones, or give the parcels and the machine's width for a grid along the direction of work. Each polygon gets its rate from your table or formula. The plugin supplies no agronomic rates.</source>
      <translation>Informe zonas, ou os talhões e a largura da máquina para uma grade na direção de trabalho. Cada polígono recebe a dose da sua tabela ou fórmula. O complemento não fornece doses agronômicas.</translation>
    </message>
    <message>
      <source>Gives elevation, slope, aspect and relief.</source>
      <translation>Fornece elevação, declividade, orientação e amplitude do relevo.</translation>
    </message>
    <message>
      <source>Gives the mean of a property in each polygon, with its SD and interval, from a saved model.</source>
      <translation>Dá a média de um atributo em cada polígono, com DP e intervalo, a partir de um modelo salvo.</translation>
    </message>
    <message>
      <source>Gives the statistics, histograms and correlations of the measured properties and of the covariates.</source>
      <translation>Fornece estatísticas, histogramas e correlações dos atributos medidos e das covariáveis.</translation>
    </message>
    <message>
      <source>Go online, install the grid, or start QGIS with PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>Conecte-se à internet, instale a grade ou inicie o QGIS com PROJ_NETWORK=OFF para aceitar uma transformação menos exata.</translation>
    </message>
    <message>
      <source>Goes back to the automatic fit.</source>
      <translation>Volta ao ajuste automático.</translation>
    </message>
    <message>
      <source>Goes on from a variogram file.</source>
      <translation>Continua a partir de um arquivo de variograma.</translation>
    </message>
    <message>
      <source>Grid: CRS</source>
      <translation>Grade: SRC</translation>
    </message>
    <message>
      <source>Grid: direction of work (degrees)</source>
      <translation>Grade: direção de trabalho (graus)</translation>
    </message>
    <message>
      <source>Grid: extent</source>
      <translation>Grade: extensão</translation>
    </message>
    <message>
      <source>Grid: keep every cell that the mask touches</source>
      <translation>Grade: manter todas as células que a máscara toca</translation>
    </message>
    <message>
      <source>Grid: length of a cell (m)</source>
      <translation>Grade: comprimento de uma célula (m)</translation>
    </message>
    <message>
      <source>Grid: mask raster</source>
      <translation>Grade: raster de máscara</translation>
    </message>
    <message>
      <source>Grid: template raster</source>
      <translation>Grade: raster de referência</translation>
    </message>
    <message>
      <source>Grid: working width of the machine (m)</source>
      <translation>Grade: largura de trabalho da máquina (m)</translation>
    </message>
    <message>
      <source>HELPER_POINT_FIELDS names columns, but there is no layer in HELPER_POINTS.</source>
      <translation>HELPER_POINT_FIELDS indica colunas, mas não há camada em HELPER_POINTS.</translation>
    </message>
    <message>
      <source>HTML files</source>
      <translation>Arquivos HTML</translation>
    </message>
    <message>
      <source>Hectares of each zone in each parcel</source>
      <translation>Hectares de cada zona em cada talhão</translation>
    </message>
    <message>
      <source>Held-out R² of each trend as covariates are added, the most important first, and as they are removed from the full set in the same order. Each fold finds that order on its own training samples, so the curves are not too optimistic; the table gives the usual order. Only the first repeat is used, and its folds are joined into at most five.</source>
      <translation>R² de validação de cada tendência ao adicionar covariáveis, a mais importante primeiro, e ao removê-las do conjunto completo na mesma ordem. Cada partição define essa ordem com suas próprias amostras de treinamento, para não favorecer as curvas; a tabela dá a ordem usual. Só a primeira repetição é usada, e suas partições são reunidas em até cinco.</translation>
    </message>
    <message>
      <source>Held-out predictions</source>
      <translation>Predições de validação</translation>
    </message>
    <message>
      <source>Held-out predictions, with the 1:1 line. Any beyond the axes are drawn at the edge.</source>
      <translation>Predições de validação, com a linha 1:1. As que excedem os eixos são desenhadas na borda.</translation>
    </message>
    <message>
      <source>Held-out samples are blue, and training samples grey.</source>
      <translation>As amostras retidas estão em azul, e as de treinamento, em cinza.</translation>
    </message>
    <message>
      <source>Held-out scores</source>
      <translation>Métricas de validação</translation>
    </message>
    <message>
      <source>Helper</source>
      <translation>Variável auxiliar</translation>
    </message>
    <message>
      <source>Helpers</source>
      <translation>Variáveis auxiliares</translation>
    </message>
    <message>
      <source>Helpers need the joint fit, so they cannot be used with two steps or with textbook kriging.</source>
      <translation>Variáveis auxiliares exigem o ajuste conjunto, então não servem com duas etapas nem com a krigagem clássica.</translation>
    </message>
    <message>
      <source>Helpers: another point layer</source>
      <translation>Variáveis auxiliares: outra camada de pontos</translation>
    </message>
    <message>
      <source>Helpers: columns of that layer</source>
      <translation>Variáveis auxiliares: colunas dessa camada</translation>
    </message>
    <message>
      <source>Helpers: other columns of the samples</source>
      <translation>Variáveis auxiliares: outras colunas das amostras</translation>
    </message>
    <message>
      <source>Higher means more distinct zones.</source>
      <translation>Quanto maior, mais distintas as zonas.</translation>
    </message>
    <message>
      <source>Highest at a point</source>
      <translation>Máximo nos pontos</translation>
    </message>
    <message>
      <source>Highest cell</source>
      <translation>Célula mais alta</translation>
    </message>
    <message>
      <source>Histogram of the residuals</source>
      <translation>Histograma dos resíduos</translation>
    </message>
    <message>
      <source>Histogram of {field}</source>
      <translation>Histograma de {field}</translation>
    </message>
    <message>
      <source>Hold out fewer samples at a time.</source>
      <translation>Retenha menos amostras por vez.</translation>
    </message>
    <message>
      <source>Holdout</source>
      <translation>Holdout</translation>
    </message>
    <message>
      <source>Horizons</source>
      <translation>Horizontes</translation>
    </message>
    <message>
      <source>Horizons need one column as {key}.</source>
      <translation>Os horizontes precisam de uma única coluna em {key}.</translation>
    </message>
    <message>
      <source>Horizons or profiles</source>
      <translation>Horizontes ou perfis</translation>
    </message>
    <message>
      <source>Horizons to standard depths</source>
      <translation>Horizontes para profundidades padrão</translation>
    </message>
    <message>
      <source>How many groups.</source>
      <translation>Quantos grupos.</translation>
    </message>
    <message>
      <source>How many times the samples are divided again at random.</source>
      <translation>Quantas vezes as amostras são redistribuídas ao acaso.</translation>
    </message>
    <message>
      <source>How many zones?</source>
      <translation>Quantas zonas?</translation>
    </message>
    <message>
      <source>How much land is past the threshold. Quote this.</source>
      <translation>Quanta terra está além do limiar. Cite este número.</translation>
    </message>
    <message>
      <source>How the interval was found</source>
      <translation>Como o intervalo foi obtido</translation>
    </message>
    <message>
      <source>How the surveys were compared</source>
      <translation>Como os levantamentos foram comparados</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Híbrido</translation>
    </message>
    <message>
      <source>Hybrid Kriging models</source>
      <translation>Modelos do Hybrid Kriging</translation>
    </message>
    <message>
      <source>Hybrid kriging, step by step</source>
      <translation>Krigagem híbrida, passo a passo</translation>
    </message>
    <message>
      <source>INTERVAL has no bands {field}_lower and {field}_upper. Its bands are {bands}.</source>
      <translation>INTERVAL não tem as bandas {field}_lower e {field}_upper. Suas bandas são {bands}.</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>Ideal</translation>
    </message>
    <message>
      <source>Ids used at places far apart, where each place became a profile: {count} ({ids}).</source>
      <translation>Ids usados em locais distantes, em que cada local virou um perfil: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Ids written in more than one way, taken as one profile: {count} ({ids}).</source>
      <translation>Ids escritos de mais de uma forma, tomados como um só perfil: {count} ({ids}).</translation>
    </message>
    <message>
      <source>If empty, it is the column with the same name as in the horizons.</source>
      <translation>Se vazio, é a coluna com o mesmo nome que nos horizontes.</translation>
    </message>
    <message>
      <source>If empty, longitude and latitude are taken as WGS 84, and other coordinates as distances within a plot.</source>
      <translation>Se vazio, longitude e latitude são consideradas em WGS 84, e outras coordenadas como distâncias dentro de uma parcela.</translation>
    </message>
    <message>
      <source>If it holds several rasters, add one of them as a layer.</source>
      <translation>Se ele contém vários rasters, adicione um deles como camada.</translation>
    </message>
    <message>
      <source>If the column holds the names of classes, use “Map soil classes” (hybridkriging:mapclasses).</source>
      <translation>Se a coluna contiver nomes de classes, use “Mapear classes de solo” (hybridkriging:mapclasses).</translation>
    </message>
    <message>
      <source>If the model is right, a lag falls in the band in 95% of surveys like this one.</source>
      <translation>Se o modelo estiver certo, um lag cai na faixa em 95% dos levantamentos como este.</translation>
    </message>
    <message>
      <source>If the positions are in another table, give that as SITES.</source>
      <translation>Se as posições estiverem em outra tabela, informe-a como SITES.</translation>
    </message>
    <message>
      <source>If they are amounts, use “Map a soil property”. Otherwise join them into at most {limit} classes, with several samples in each.</source>
      <translation>Se forem quantidades, use “Mapear um atributo do solo”. Caso contrário, junte-os em no máximo {limit} classes, com várias amostras em cada uma.</translation>
    </message>
    <message>
      <source>If they are class codes, their average means nothing: use “Map soil classes” (hybridkriging:mapclasses). If they are amounts or ordered scores, say so by giving a unit, such as “score”, in UNITS.</source>
      <translation>Se forem códigos de classes, a sua média nada significa: use “Mapear classes de solo” (hybridkriging:mapclasses). Se forem quantidades ou notas ordenadas, indique isso dando uma unidade, como “nota”, em UNITS.</translation>
    </message>
    <message>
      <source>If they do, set SHORT_PROFILES to 1 (rock). If the soil goes deeper, set it to 2 (omit), or choose shallower DEPTHS. If only some do, mark those in a column and give it as ROCK_FIELD.</source>
      <translation>Se sim, defina SHORT_PROFILES como 1 (rock). Se o solo continua mais abaixo, defina-o como 2 (omit) ou escolha DEPTHS mais rasas. Se só alguns terminam em rocha, marque-os em uma coluna e informe-a como ROCK_FIELD.</translation>
    </message>
    <message>
      <source>If you have no data yet, run “Load the example data” first.</source>
      <translation>Se ainda não tiver dados, execute antes “Carregar os dados de exemplo”.</translation>
    </message>
    <message>
      <source>If you measured something related at more places, such as EC, give it as a helper (advanced parameters).</source>
      <translation>Se você mediu algo relacionado em mais locais, como a CE, informe-o como variável auxiliar (parâmetros avançados).</translation>
    </message>
    <message>
      <source>Imagery: band of blue</source>
      <translation>Imagens: banda do azul</translation>
    </message>
    <message>
      <source>Imagery: band of near infrared</source>
      <translation>Imagens: banda do infravermelho próximo</translation>
    </message>
    <message>
      <source>Imagery: band of red</source>
      <translation>Imagens: banda do vermelho</translation>
    </message>
    <message>
      <source>Imagery: blue</source>
      <translation>Imagens: azul</translation>
    </message>
    <message>
      <source>Imagery: near infrared</source>
      <translation>Imagens: infravermelho próximo</translation>
    </message>
    <message>
      <source>Imagery: red</source>
      <translation>Imagens: vermelho</translation>
    </message>
    <message>
      <source>Import samples from a table</source>
      <translation>Importar amostras de uma tabela</translation>
    </message>
    <message>
      <source>Importance</source>
      <translation>Importância</translation>
    </message>
    <message>
      <source>Importance is not cause, and covariates that resemble each other share it.</source>
      <translation>Importância não é causa, e covariáveis parecidas a dividem entre si.</translation>
    </message>
    <message>
      <source>Importance is not cause. Covariates that resemble each other share it, and kriging can hide it.</source>
      <translation>Importância não é causa. Covariáveis parecidas a dividem entre si, e a krigagem pode ocultá-la.</translation>
    </message>
    <message>
      <source>Importance of the covariates</source>
      <translation>Importância das covariáveis</translation>
    </message>
    <message>
      <source>Importance report</source>
      <translation>Relatório de importância</translation>
    </message>
    <message>
      <source>In SITES, the same id is at places far apart: {ids}.</source>
      <translation>Em SITES, o mesmo id está em lugares muito distantes: {ids}.</translation>
    </message>
    <message>
      <source>In a terminal, run: {command}. Then restart QGIS.</source>
      <translation>Em um terminal, execute: {command}. Depois reinicie o QGIS.</translation>
    </message>
    <message>
      <source>In any unit. By default the distance between readings stands in for the speed.</source>
      <translation>Em qualquer unidade. Por padrão, a distância entre leituras substitui a velocidade.</translation>
    </message>
    <message>
      <source>In cross-validation, a helper's measurements at held-out sites were held out too, unless it was dense.</source>
      <translation>Na validação cruzada, as medições de uma variável auxiliar nos locais retidos também foram retidas, a menos que ela fosse densa.</translation>
    </message>
    <message>
      <source>In ground metres, between new points and from them to existing samples.</source>
      <translation>Em metros no terreno, entre os novos pontos e deles até as amostras existentes.</translation>
    </message>
    <message>
      <source>In the OSGeo4W Shell that came with this QGIS, run: {command}. Then restart QGIS.</source>
      <translation>No OSGeo4W Shell que veio com este QGIS, execute: {command}. Depois reinicie o QGIS.</translation>
    </message>
    <message>
      <source>In the property's own units.</source>
      <translation>Nas unidades do próprio atributo.</translation>
    </message>
    <message>
      <source>In the property's units. By default the samples' mean.</source>
      <translation>Nas unidades do atributo. Por padrão, a média das amostras.</translation>
    </message>
    <message>
      <source>In the property's units. Lines span one SD between folds, each way.</source>
      <translation>Nas unidades do atributo. As linhas cobrem um DP entre partições, para cada lado.</translation>
    </message>
    <message>
      <source>In the property's units. The report says how many sites would detect a mean change of this size.</source>
      <translation>Nas unidades do atributo. O relatório indica quantos locais detectariam uma mudança média deste tamanho.</translation>
    </message>
    <message>
      <source>In the rest of the map, the {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>No resto do mapa, os intervalos de {level}% são válidos: {share} das amostras não vistas ficaram dentro deles.</translation>
    </message>
    <message>
      <source>In the same unit as the top. For ranges such as 0-20 cm, choose the same column as for the top.</source>
      <translation>Na mesma unidade do topo. Para faixas como 0-20 cm, escolha a mesma coluna do topo.</translation>
    </message>
    <message>
      <source>In the same units. Its grid and CRS may differ.</source>
      <translation>Nas mesmas unidades. A grade e o SRC podem diferir.</translation>
    </message>
    <message>
      <source>In the units of the map's CRS. By default the finest covariate's, or else a round size.</source>
      <translation>Nas unidades do SRC do mapa. Por padrão, o da covariável mais fina, ou então um valor redondo.</translation>
    </message>
    <message>
      <source>In the {level} interval</source>
      <translation>No intervalo de {level}</translation>
    </message>
    <message>
      <source>In their order, the points do not follow passes.</source>
      <translation>Na ordem em que estão, os pontos não seguem passadas.</translation>
    </message>
    <message>
      <source>Inches</source>
      <translation>Polegadas</translation>
    </message>
    <message>
      <source>Infill</source>
      <translation>Adensamento</translation>
    </message>
    <message>
      <source>Infill needs a model.</source>
      <translation>O adensamento requer um modelo.</translation>
    </message>
    <message>
      <source>Infill: where a model is most uncertain</source>
      <translation>Adensamento: onde o modelo é mais incerto</translation>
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
      <translation>Dentro (até 0.5)</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is better than one mean for each parcel: RMSE {ours} against {flat}.</source>
      <translation>Dentro dos talhões, o mapa é melhor que uma média por talhão: RMSE de {ours} contra {flat}.</translation>
    </message>
    <message>
      <source>Inside the parcels, the map is little or no better than one mean for each parcel: RMSE {ours} against {flat}. Do not rely on its pattern within a parcel.</source>
      <translation>Dentro dos talhões, o mapa é pouco ou nada melhor que uma média por talhão: RMSE de {ours} contra {flat}. Não confie no seu padrão dentro de um talhão.</translation>
    </message>
    <message>
      <source>Install GDAL and the hybrid-kriging {version} wheel on the scheduler and workers. Restart them.</source>
      <translation>Instale o GDAL e o wheel hybrid-kriging {version} no agendador e nos workers. Reinicie-os.</translation>
    </message>
    <message>
      <source>Install GDAL for Python, or fit on coordinates in a local projection such as UTM.</source>
      <translation>Instale o GDAL para Python, ou ajuste com coordenadas em uma projeção local como UTM.</translation>
    </message>
    <message>
      <source>Install it for the Python that QGIS uses, and keep numpy at {version}. Then restart QGIS.</source>
      <translation>Instale-a para o Python que o QGIS usa e mantenha o numpy na versão {version}. Depois reinicie o QGIS.</translation>
    </message>
    <message>
      <source>Install it with your package manager (Debian and Ubuntu: {command}). Then restart QGIS.</source>
      <translation>Instale-a com seu gerenciador de pacotes (Debian e Ubuntu: {command}). Depois reinicie o QGIS.</translation>
    </message>
    <message>
      <source>Install the grid, or give all the layers the same CRS. If PROJ is set to download grids, go online, or set PROJ_NETWORK=OFF to accept a less exact shift.</source>
      <translation>Instale a grade ou use o mesmo SRC em todas as camadas. Se o PROJ estiver configurado para baixar grades, conecte-se à internet ou defina PROJ_NETWORK=OFF para aceitar uma transformação menos exata.</translation>
    </message>
    <message>
      <source>Install the grid, or give the layer a standard CRS.</source>
      <translation>Instale a grade ou atribua um SRC padrão à camada.</translation>
    </message>
    <message>
      <source>Interval score</source>
      <translation>Escore de intervalo</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalos</translation>
    </message>
    <message>
      <source>Intervals assume normal errors with the kriging variance.</source>
      <translation>Os intervalos supõem erros normais com a variância de krigagem.</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and standardised errors of five inner folds.</source>
      <translation>Os intervalos vêm da variância do modelo e dos erros padronizados de cinco partições internas.</translation>
    </message>
    <message>
      <source>Intervals come from the model's variance and the standardised leave-one-out errors.</source>
      <translation>Os intervalos vêm da variância do modelo e dos erros leave-one-out padronizados.</translation>
    </message>
    <message>
      <source>Intervals: least coverage (%)</source>
      <translation>Intervalos: cobertura mínima (%)</translation>
    </message>
    <message>
      <source>Is the advantage more than chance?</source>
      <translation>A vantagem vai além do acaso?</translation>
    </message>
    <message>
      <source>It also gives the hectares that are past the threshold, with an interval, for the whole map and for each zone. Quote that area: counting the cells of a map gives too much or too little.</source>
      <translation>Também fornece os hectares além do limiar, com um intervalo, para todo o mapa e para cada zona. Cite essa área: contar as células de um mapa dá a mais ou a menos.</translation>
    </message>
    <message>
      <source>It also gives the mean and the total of all the polygons together, with their own interval.</source>
      <translation>Também fornece a média e o total de todos os polígonos juntos, com seu próprio intervalo.</translation>
    </message>
    <message>
      <source>It does not shape the zones.</source>
      <translation>Ele não influi nas zonas.</translation>
    </message>
    <message>
      <source>It finds the passes, corrects the delay of the readings, and removes turns, the ramps at the ends of passes, overlaps, zeros, spikes and local outliers. Then it levels offsets between passes.</source>
      <translation>Encontra as passadas, corrige o atraso das leituras e remove manobras, rampas nas pontas das passadas, sobreposições, zeros, picos e valores atípicos locais. Depois nivela os desvios entre passadas.</translation>
    </message>
    <message>
      <source>It had the nugget {nugget} and two nested structures: {short}, and {long}.</source>
      <translation>Tinha efeito pepita {nugget} e duas estruturas aninhadas: {short}, e {long}.</translation>
    </message>
    <message>
      <source>It has edits or settings that only this QGIS project holds.</source>
      <translation>Tem edições ou configurações que só existem neste projeto do QGIS.</translation>
    </message>
    <message>
      <source>It is needed for a quantile.</source>
      <translation>É necessário para um quantil.</translation>
    </message>
    <message>
      <source>It is not clear which are clay, silt and sand. The model has: {fields}.</source>
      <translation>Não está claro quais são argila, silte e areia. O modelo tem: {fields}.</translation>
    </message>
    <message>
      <source>It is temporary.</source>
      <translation>É temporária.</translation>
    </message>
    <message>
      <source>It is the model's mask. Give it under MASK_RASTER, or give MASK.</source>
      <translation>É a máscara do modelo. Informe-a em MASK_RASTER, ou informe MASK.</translation>
    </message>
    <message>
      <source>It is turned so that the maps come out largest.</source>
      <translation>É orientado para que os mapas fiquem o maior possível.</translation>
    </message>
    <message>
      <source>It reads decimal commas, detection limits and degrees with minutes and seconds, and skips titles, units and totals. The log says what was changed or left out, by line.</source>
      <translation>Lê vírgulas decimais, limites de detecção e graus com minutos e segundos, e ignora títulos, unidades e totais. O log diz o que foi alterado ou excluído, por linha.</translation>
    </message>
    <message>
      <source>It tells apart machines or days, which are then levelled against each other where their passes meet.</source>
      <translation>Distingue máquinas ou dias, que são então nivelados entre si onde suas passadas se encontram.</translation>
    </message>
    <message>
      <source>Its accuracy is not known.</source>
      <translation>Sua exatidão é desconhecida.</translation>
    </message>
    <message>
      <source>Its bands pair with those of the later map by name.</source>
      <translation>Suas bandas são associadas às do mapa posterior pelo nome.</translation>
    </message>
    <message>
      <source>Its header, or its number if the table has no header. If empty, usual headers are looked for.</source>
      <translation>Seu cabeçalho, ou seu número se a tabela não tiver cabeçalho. Se vazio, procuram-se os cabeçalhos usuais.</translation>
    </message>
    <message>
      <source>Its intervals cover the kriged residual alone, so expect them to be too narrow.</source>
      <translation>Seus intervalos cobrem só o resíduo krigado, por isso tendem a ser estreitos demais.</translation>
    </message>
    <message>
      <source>Its model was {family}, with nugget {nugget}, partial sill {psill} and practical range {range}.</source>
      <translation>Seu modelo foi {family}, com efeito pepita {nugget}, patamar parcial {psill} e alcance prático {range}.</translation>
    </message>
    <message>
      <source>Its stated accuracy is {metres:g} m.</source>
      <translation>Sua exatidão declarada é de {metres:g} m.</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>Arquivos JSON</translation>
    </message>
    <message>
      <source>Judge by Lilliefors' p, which allows for the mean and SD coming from these samples: under 0.05, the property is not normal. Many studies print the uncorrected p, which accepts normality too easily.</source>
      <translation>Julgue pelo p de Lilliefors, que considera que a média e o DP vêm destas amostras: abaixo de 0.05, o atributo não é normal. Muitos estudos informam o p sem correção, que aceita a normalidade com facilidade demais.</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Kappa is 0 for chance and 1 for a perfect map. The Brier score is the squared error of the probabilities, summed over the classes: 0 is perfect, and 2 is the worst.</source>
      <translation>O kappa é 0 para o acaso e 1 para um mapa perfeito. O escore de Brier é o erro quadrático das probabilidades, somado sobre as classes: 0 é perfeito e 2 é o pior.</translation>
    </message>
    <message>
      <source>Keep all</source>
      <translation>Manter todas</translation>
    </message>
    <message>
      <source>Keep all samples</source>
      <translation>Manter todas as amostras</translation>
    </message>
    <message>
      <source>Keep this draw: trying seeds for a better score makes the weights invalid.</source>
      <translation>Mantenha este sorteio: testar sementes para melhorar o escore invalida os pesos.</translation>
    </message>
    <message>
      <source>Keeps the covariates that matter, or condenses them into principal components, as one raster.</source>
      <translation>Mantém as covariáveis relevantes, ou as condensa em componentes principais, em um só raster.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Mantida</translation>
    </message>
    <message>
      <source>Kept: {names}.</source>
      <translation>Mantidas: {names}.</translation>
    </message>
    <message>
      <source>Kolmogorov–Smirnov D</source>
      <translation>D de Kolmogorov–Smirnov</translation>
    </message>
    <message>
      <source>Krige</source>
      <translation>Krigar</translation>
    </message>
    <message>
      <source>Krige and add them</source>
      <translation>Krigar e somá-los</translation>
    </message>
    <message>
      <source>Krige them and add the trend</source>
      <translation>Krigá-los e somar a tendência</translation>
    </message>
    <message>
      <source>Kriged residual</source>
      <translation>Resíduo krigado</translation>
    </message>
    <message>
      <source>Kriging was done in overlapping subdomains of nearby samples, blended so that the map has no jumps.</source>
      <translation>A krigagem foi feita em subdomínios sobrepostos de amostras próximas, mesclados para não deixar emendas.</translation>
    </message>
    <message>
      <source>Kriging will gain little over the mean. Covariates or closer samples may help.</source>
      <translation>A krigagem ganhará pouco sobre a média. Covariáveis ou amostras mais próximas podem ajudar.</translation>
    </message>
    <message>
      <source>Kurtosis</source>
      <translation>Curtose</translation>
    </message>
    <message>
      <source>Laboratory variance, from duplicates</source>
      <translation>Variância de laboratório, pelas duplicatas</translation>
    </message>
    <message>
      <source>Lag width, cutoff</source>
      <translation>Lag, limite</translation>
    </message>
    <message>
      <source>Lags</source>
      <translation>Lags</translation>
    </message>
    <message>
      <source>Landsat Collection 2 Level-2 has -0.2.</source>
      <translation>No Landsat Collection 2 Level-2, é -0.2.</translation>
    </message>
    <message>
      <source>Largest |r| with a property</source>
      <translation>Maior |r| com um atributo</translation>
    </message>
    <message>
      <source>Later map</source>
      <translation>Mapa posterior</translation>
    </message>
    <message>
      <source>Later map's report</source>
      <translation>Relatório do mapa posterior</translation>
    </message>
    <message>
      <source>Later map's standard deviation</source>
      <translation>Desvio padrão do mapa posterior</translation>
    </message>
    <message>
      <source>Later samples</source>
      <translation>Amostras posteriores</translation>
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation>Coluna de latitude ou coordenada norte</translation>
    </message>
    <message>
      <source>Layer “{layer}” cannot be split: all its samples are at one place or in one group.</source>
      <translation>A camada “{layer}” não pode ser dividida: todas as amostras estão em um só local ou grupo.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has more than the limit of {limit:,} points.</source>
      <translation>A camada “{layer}” excede o limite de {limit} pontos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no CRS, so its hectares take its units for metres.</source>
      <translation>A camada “{layer}” não tem SRC, por isso os hectares supõem unidades em metros.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no points.</source>
      <translation>A camada “{layer}” não tem pontos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no polygons.</source>
      <translation>A camada “{layer}” não tem polígonos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” has no rows.</source>
      <translation>A camada “{layer}” não tem linhas.</translation>
    </message>
    <message>
      <source>Layer “{layer}” holds lines or polygons, not points.</source>
      <translation>A camada “{layer}” contém linhas ou polígonos, não pontos.</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry, and no columns of longitude and latitude.</source>
      <translation>A camada “{layer}” é uma tabela sem geometria e sem colunas de longitude e latitude.</translation>
    </message>
    <message>
      <source>Layer “{layer}” is a table with no geometry.</source>
      <translation>A camada “{layer}” é uma tabela sem geometria.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, exact copies of a sample of {field}, counted once: {count} (features {ids}).</source>
      <translation>Camada “{layer}”, cópias exatas de uma amostra de {field}, contadas uma vez: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, features with no position, left out: {count} (features {ids}).</source>
      <translation>Camada “{layer}”, feições sem posição, excluídas: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, invalid polygons, repaired for the calculation: {count} (features {ids}).</source>
      <translation>Camada “{layer}”, polígonos inválidos, corrigidos para o cálculo: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points off the rasters or on nodata, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>Camada “{layer}”, pontos fora dos rasters ou em células sem dados, excluídos: {count} (feições {ids}). Pontos perdidos por covariável: {costs}.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points too far from the map to help, left out: {count} (features {ids}).</source>
      <translation>Camada “{layer}”, pontos excluídos por estarem longe demais do mapa para ajudar: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”, points where a covariate has no polygon or no value, left out: {count} (features {ids}). Points lost to each covariate: {costs}.</source>
      <translation>Camada “{layer}”, pontos onde uma covariável não tem polígono ou valor, excluídos: {count} (feições {ids}). Pontos perdidos por covariável: {costs}.</translation>
    </message>
    <message>
      <source>Layer “{layer}”, stray points far from all the others, left out: {count} (features {ids}).</source>
      <translation>Camada “{layer}”, pontos isolados distantes de todos os outros, excluídos: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layer “{layer}”: the stated errors of {field} have a root mean square of {error}.</source>
      <translation>Camada “{layer}”: os erros declarados de {field} têm média quadrática de {error}.</translation>
    </message>
    <message>
      <source>Layers counted upwards, taken as litter above the surface: {count} (features {ids}).</source>
      <translation>Camadas contadas para cima, tomadas como serapilheira acima da superfície: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layers were averaged between the depths {depths} cm, weighted by their thickness in each interval.</source>
      <translation>Calculou-se a média das camadas entre as profundidades {depths} cm, ponderada pela espessura em cada intervalo.</translation>
    </message>
    <message>
      <source>Layers whose part above depth 0 was left out: {count} (features {ids}).</source>
      <translation>Camadas cuja parte acima da profundidade 0 foi excluída: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layers with an open end, taken as {cm:g} cm thick: {count} (features {ids}).</source>
      <translation>Camadas com limite aberto, tomadas como tendo {cm:g} cm de espessura: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Layers with top and bottom swapped, corrected: {count} (features {ids}).</source>
      <translation>Camadas com topo e base trocados, corrigidas: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Least spacing</source>
      <translation>Menor espaçamento</translation>
    </message>
    <message>
      <source>Leave it at 0. It affects only the test in each cell, and only where the two surveys have other sites.</source>
      <translation>Deixe em 0. Afeta apenas o teste em cada célula, e apenas se os dois levantamentos têm locais diferentes.</translation>
    </message>
    <message>
      <source>Leave one out</source>
      <translation>Deixar uma de fora</translation>
    </message>
    <message>
      <source>Leave out that property, or the covariates that cover least of the survey.</source>
      <translation>Exclua esse atributo ou as covariáveis que menos cobrem o levantamento.</translation>
    </message>
    <message>
      <source>Leave out the covariates that cover least of the survey.</source>
      <translation>Exclua as covariáveis que menos cobrem o levantamento.</translation>
    </message>
    <message>
      <source>Leave out the rasters with the largest gaps, or check their nodata settings.</source>
      <translation>Exclua os rasters com as maiores lacunas ou verifique seus valores sem dados.</translation>
    </message>
    <message>
      <source>Leave some out, or merge similar bands.</source>
      <translation>Exclua algumas ou combine bandas semelhantes.</translation>
    </message>
    <message>
      <source>Leave the other variogram parameters and the transform at their defaults, or give no file.</source>
      <translation>Deixe os outros parâmetros do variograma e a transformação nos valores padrão, ou não informe nenhum arquivo.</translation>
    </message>
    <message>
      <source>Leave the partial sill and the range empty, or fit one structure.</source>
      <translation>Deixe vazios o patamar parcial e o alcance, ou ajuste uma só estrutura.</translation>
    </message>
    <message>
      <source>Leave the rest as it is, and press Run. The report is then in Processing &gt; Results Viewer.</source>
      <translation>Deixe o restante como está e clique em Executar. O relatório ficará em Processamento &gt; Visualizador de resultados.</translation>
    </message>
    <message>
      <source>Leave those rows out, or use their centroids.</source>
      <translation>Deixe essas linhas de fora ou use os seus centroides.</translation>
    </message>
    <message>
      <source>Leave those rows out.</source>
      <translation>Exclua essas linhas.</translation>
    </message>
    <message>
      <source>Leave-one-out cross-validation, with samples at one place left out together.</source>
      <translation>Validação cruzada leave-one-out, deixando de fora juntas as amostras de um mesmo local.</translation>
    </message>
    <message>
      <source>Leave-one-out scores</source>
      <translation>Validação deixando uma de fora</translation>
    </message>
    <message>
      <source>Left empty, it is the band that the layer shows.</source>
      <translation>Se ficar vazio, é a banda que a camada mostra.</translation>
    </message>
    <message>
      <source>Left empty, it names the property.</source>
      <translation>Se ficar vazio, traz o nome da propriedade.</translation>
    </message>
    <message>
      <source>Left out because they are constant at the samples, or repeat another covariate: {names}.</source>
      <translation>Excluídas por serem constantes nas amostras ou repetirem outra covariável: {names}.</translation>
    </message>
    <message>
      <source>Left out, as only one of the maps has them: {names}.</source>
      <translation>Excluídos, pois só um dos mapas os tem: {names}.</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <translation>Excluídas: {names}.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nível</translation>
    </message>
    <message>
      <source>Level of the interval (%)</source>
      <translation>Nível do intervalo (%)</translation>
    </message>
    <message>
      <source>Level the passes</source>
      <translation>Nivelar as passadas</translation>
    </message>
    <message>
      <source>Likeliest class</source>
      <translation>Classe mais provável</translation>
    </message>
    <message>
      <source>Likely gross errors in {field} of layer “{layer}”, kept as you asked: {samples}. They are far from all other values, and their neighbours do not support them.</source>
      <translation>Prováveis erros grosseiros em {field} da camada “{layer}”, mantidos como você pediu: {samples}. Ficam longe de todos os outros valores e seus vizinhos não os confirmam.</translation>
    </message>
    <message>
      <source>Line {line} has {count} cells, but the header has {width}: “{text}”.</source>
      <translation>A linha {line} tem {count} células, mas o cabeçalho tem {width}: “{text}”.</translation>
    </message>
    <message>
      <source>Line {line} of {file} cannot be split into cells ({reason}).</source>
      <translation>Não é possível dividir a linha {line} de {file} em células ({reason}).</translation>
    </message>
    <message>
      <source>Lines span one SD between folds, each way.</source>
      <translation>As linhas abrangem um desvio padrão entre dobras, para cada lado.</translation>
    </message>
    <message>
      <source>Load the example data</source>
      <translation>Carregar os dados de exemplo</translation>
    </message>
    <message>
      <source>Loadings after varimax rotation with Kaiser's normalisation: each covariate's r with each component. At the samples, each component has a mean of 0 and an SD of 1.</source>
      <translation>Cargas após rotação varimax com normalização de Kaiser: o r de cada covariável com cada componente. Nas amostras, cada componente tem média 0 e DP 1.</translation>
    </message>
    <message>
      <source>Loadings of the components</source>
      <translation>Cargas dos componentes</translation>
    </message>
    <message>
      <source>Loads a small real survey to try the tools on: 155 topsoil samples and three covariates.</source>
      <translation>Carrega um pequeno levantamento real para testar as ferramentas: 155 amostras de solo superficial e três covariáveis.</translation>
    </message>
    <message>
      <source>Loads the example survey and maps its organic matter, with the uncertainty and an accuracy report.</source>
      <translation>Carrega o levantamento de exemplo e mapeia sua matéria orgânica, com incerteza e relatório de acurácia.</translation>
    </message>
    <message>
      <source>Loam</source>
      <translation>Franca</translation>
    </message>
    <message>
      <source>Loamy sand</source>
      <translation>Areia franca</translation>
    </message>
    <message>
      <source>Logarithm</source>
      <translation>Logaritmo</translation>
    </message>
    <message>
      <source>Longest distance of the lags (m)</source>
      <translation>Distância máxima dos lags (m)</translation>
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation>Coluna de longitude ou coordenada leste</translation>
    </message>
    <message>
      <source>Look for where it stops rising quickly.</source>
      <translation>Veja onde ela se estabiliza.</translation>
    </message>
    <message>
      <source>Look there for a quotation mark that is not closed, or text after a closing one.</source>
      <translation>Procure ali aspas não fechadas ou texto após as aspas de fechamento.</translation>
    </message>
    <message>
      <source>Lower COUNT or MIN_SPACING, or give a larger area or more places to choose from.</source>
      <translation>Reduza COUNT ou MIN_SPACING, ou informe uma área maior ou mais locais candidatos.</translation>
    </message>
    <message>
      <source>Lower bound</source>
      <translation>Limite inferior</translation>
    </message>
    <message>
      <source>Lowest at a point</source>
      <translation>Mínimo nos pontos</translation>
    </message>
    <message>
      <source>Lowest cell</source>
      <translation>Célula mais baixa</translation>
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
      <translation>MIN_SPACING deixa pouco espaço, por isso influi mais no plano do que a estratégia.</translation>
    </message>
    <message>
      <source>Made on {date} with Hybrid Kriging {version}</source>
      <translation>Feito em {date} com Hybrid Kriging {version}</translation>
    </message>
    <message>
      <source>Major axis, clockwise from north</source>
      <translation>Eixo maior, sentido horário a partir do norte</translation>
    </message>
    <message>
      <source>Make a map sheet</source>
      <translation>Criar uma folha de mapa</translation>
    </message>
    <message>
      <source>Make all from one table, with NaN for missing values. Or fit each by itself.</source>
      <translation>Crie todos a partir de uma só tabela, com NaN nos valores ausentes. Ou ajuste cada um separadamente.</translation>
    </message>
    <message>
      <source>Make fewer at a time, each time with another seed.</source>
      <translation>Gere menos de cada vez, com outra semente em cada execução.</translation>
    </message>
    <message>
      <source>Make points from its file with “Import samples from a table” (hybridkriging:importsamples).</source>
      <translation>Crie pontos a partir do arquivo com “Importar amostras de uma tabela” (hybridkriging:importsamples).</translation>
    </message>
    <message>
      <source>Make points of them with “Centroids”.</source>
      <translation>Converta-os em pontos com “Centroides”.</translation>
    </message>
    <message>
      <source>Make their maps add up</source>
      <translation>Fazer seus mapas somarem o total</translation>
    </message>
    <message>
      <source>Makes elevation, slope, aspect, relief, NDVI and EVI on one grid, from an elevation model and imagery.</source>
      <translation>Gera elevação, declividade, orientação, amplitude do relevo, NDVI e EVI em uma só grade, a partir de um modelo de elevação e de imagens.</translation>
    </message>
    <message>
      <source>Manage each parcel as one, or add a raster of yield, conductivity or terrain.</source>
      <translation>Maneje cada talhão como um só, ou acrescente um raster de produtividade, condutividade ou relevo.</translation>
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
      <translation>Mapear um atributo do solo</translation>
    </message>
    <message>
      <source>Map all three in one run. If their names differ, list them in PARTS in that order.</source>
      <translation>Mapeie os três em uma só execução. Se tiverem outros nomes, liste-os em PARTS nessa ordem.</translation>
    </message>
    <message>
      <source>Map by {method}</source>
      <translation>Mapa por {method}</translation>
    </message>
    <message>
      <source>Map clay, silt and sand in one run, and save that model.</source>
      <translation>Mapeie argila, silte e areia em uma só execução e salve esse modelo.</translation>
    </message>
    <message>
      <source>Map each by itself</source>
      <translation>Mapear cada um separadamente</translation>
    </message>
    <message>
      <source>Map of significant loss and gain</source>
      <translation>Mapa de perdas e ganhos significativos</translation>
    </message>
    <message>
      <source>Map of the area of applicability</source>
      <translation>Mapa da área de aplicabilidade</translation>
    </message>
    <message>
      <source>Map of the difference</source>
      <translation>Mapa da diferença</translation>
    </message>
    <message>
      <source>Map of the folds</source>
      <translation>Mapa das partições</translation>
    </message>
    <message>
      <source>Map of the residuals</source>
      <translation>Mapa dos resíduos</translation>
    </message>
    <message>
      <source>Map of the sampling points</source>
      <translation>Mapa dos pontos de amostragem</translation>
    </message>
    <message>
      <source>Map of the zones</source>
      <translation>Mapa das zonas</translation>
    </message>
    <message>
      <source>Map of {field}</source>
      <translation>Mapa de {field}</translation>
    </message>
    <message>
      <source>Map on exactly this raster's cells. By default the finest covariate's grid is used.</source>
      <translation>Mapeia exatamente nas células deste raster. Por padrão, usa a grade da covariável mais fina.</translation>
    </message>
    <message>
      <source>Map organic matter</source>
      <translation>Mapear a matéria orgânica</translation>
    </message>
    <message>
      <source>Map properties of the same names in both surveys, or give rasters of one band each.</source>
      <translation>Mapeie atributos de mesmo nome nos dois levantamentos ou informe rasters de uma só banda.</translation>
    </message>
    <message>
      <source>Map report</source>
      <translation>Relatório do mapa</translation>
    </message>
    <message>
      <source>Map sheet</source>
      <translation>Folha de mapa</translation>
    </message>
    <message>
      <source>Map sheet: {name}</source>
      <translation>Folha de mapa: {name}</translation>
    </message>
    <message>
      <source>Map soil classes</source>
      <translation>Mapear classes de solo</translation>
    </message>
    <message>
      <source>Map the change</source>
      <translation>Mapear a mudança</translation>
    </message>
    <message>
      <source>Map the change between two surveys</source>
      <translation>Mapear a mudança entre dois levantamentos</translation>
    </message>
    <message>
      <source>Map the earlier survey</source>
      <translation>Mapear o levantamento anterior</translation>
    </message>
    <message>
      <source>Map the example in one click</source>
      <translation>Mapear o exemplo com um clique</translation>
    </message>
    <message>
      <source>Map the later survey</source>
      <translation>Mapear o levantamento posterior</translation>
    </message>
    <message>
      <source>Map the summed stock</source>
      <translation>Mapear o estoque somado</translation>
    </message>
    <message>
      <source>Map the three in one run of “Map a soil property” first, and save the model. It may hold several depths.</source>
      <translation>Mapeie antes os três em uma só execução de “Mapear um atributo do solo” e salve o modelo. Ele pode conter várias profundidades.</translation>
    </message>
    <message>
      <source>Map to stratify on</source>
      <translation>Mapa para estratificar</translation>
    </message>
    <message>
      <source>Map with a saved model</source>
      <translation>Mapear com um modelo salvo</translation>
    </message>
    <message>
      <source>Map with two-step ELM-OK</source>
      <translation>Mapear com ELM-OK em duas etapas</translation>
    </message>
    <message>
      <source>Map with two-step RBF-OK</source>
      <translation>Mapear com RBF-OK em duas etapas</translation>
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
      <translation>Mapeando {columns} × {rows} células…</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <source>Maps a measured property from samples and covariate rasters, with its uncertainty and an accuracy report.</source>
      <translation>Mapeia um atributo medido a partir de amostras e rasters de covariáveis, com incerteza e relatório de acurácia.</translation>
    </message>
    <message>
      <source>Maps a whole farm in one run. The parcels share the trend and the variogram, but each may have its own level. The report gives each one's statistics and scores. Polygons with the same name are one parcel.</source>
      <translation>Mapeia uma fazenda inteira em uma só execução. Os talhões compartilham a tendência e o variograma, mas cada um pode ter o seu próprio nível. O relatório dá as estatísticas e as métricas de cada um. Polígonos com o mesmo nome são um só talhão.</translation>
    </message>
    <message>
      <source>Maps from this plugin need none. For other maps, give that of the smooth surface, without the nugget.</source>
      <translation>Mapas deste complemento não precisam. Para outros mapas, informe o da superfície suave, sem o efeito pepita.</translation>
    </message>
    <message>
      <source>Maps of {count} properties</source>
      <translation>Mapas de {count} atributos</translation>
    </message>
    <message>
      <source>Maps soil types or other classes from samples and covariates, with the probability of each class.</source>
      <translation>Mapeia tipos de solo ou outras classes a partir de amostras e covariáveis, com a probabilidade de cada classe.</translation>
    </message>
    <message>
      <source>Maps the probability that a property is above or below a threshold, from a saved model.</source>
      <translation>Mapeia a probabilidade de um atributo estar acima ou abaixo de um limiar, a partir de um modelo salvo.</translation>
    </message>
    <message>
      <source>Maps the texture class and its probability, from a saved model of clay, silt and sand.</source>
      <translation>Mapeia a classe textural e sua probabilidade, a partir de um modelo salvo de argila, silte e areia.</translation>
    </message>
    <message>
      <source>Matérn (smoothness 1.5)</source>
      <translation>Matérn (suavidade 1.5)</translation>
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
      <translation>Dose máxima</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Média</translation>
    </message>
    <message>
      <source>Mean SD</source>
      <translation>DP médio</translation>
    </message>
    <message>
      <source>Mean change</source>
      <translation>Mudança média</translation>
    </message>
    <message>
      <source>Mean change by zone</source>
      <translation>Mudança média por zona</translation>
    </message>
    <message>
      <source>Mean change: lower bound</source>
      <translation>Mudança média: limite inferior</translation>
    </message>
    <message>
      <source>Mean change: upper bound</source>
      <translation>Mudança média: limite superior</translation>
    </message>
    <message>
      <source>Mean difference</source>
      <translation>Diferença média</translation>
    </message>
    <message>
      <source>Mean distance (m)</source>
      <translation>Distância média (m)</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>Erro médio</translation>
    </message>
    <message>
      <source>Mean error, measured minus predicted</source>
      <translation>Erro médio, medido menos predito</translation>
    </message>
    <message>
      <source>Mean of all areas</source>
      <translation>Média de todas as áreas</translation>
    </message>
    <message>
      <source>Mean of all areas: lower bound</source>
      <translation>Média de todas as áreas: limite inferior</translation>
    </message>
    <message>
      <source>Mean of all areas: upper bound</source>
      <translation>Média de todas as áreas: limite superior</translation>
    </message>
    <message>
      <source>Mean of the earlier samples</source>
      <translation>Média das amostras anteriores</translation>
    </message>
    <message>
      <source>Mean of the map</source>
      <translation>Média do mapa</translation>
    </message>
    <message>
      <source>Mean of the samples</source>
      <translation>Média das amostras</translation>
    </message>
    <message>
      <source>Mean prediction variance</source>
      <translation>Variância média de predição</translation>
    </message>
    <message>
      <source>Mean weighted by thickness</source>
      <translation>Média ponderada pela espessura</translation>
    </message>
    <message>
      <source>Mean ± SD over the {count} repeats.</source>
      <translation>Média ± DP das {count} repetições.</translation>
    </message>
    <message>
      <source>Means and totals over areas</source>
      <translation>Médias e totais por área</translation>
    </message>
    <message>
      <source>Means by zone</source>
      <translation>Médias por zona</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Medido</translation>
    </message>
    <message>
      <source>Measured against predicted</source>
      <translation>Medido versus predito</translation>
    </message>
    <message>
      <source>Measured minus held-out prediction, with a normal curve.</source>
      <translation>Medido menos a predição de validação, com uma curva normal.</translation>
    </message>
    <message>
      <source>Measured minus the map's value, with a normal curve.</source>
      <translation>Medido menos o valor do mapa, com uma curva normal.</translation>
    </message>
    <message>
      <source>Measured minus trend at the training samples, with a normal curve.</source>
      <translation>Medido menos tendência nas amostras de treinamento, com uma curva normal.</translation>
    </message>
    <message>
      <source>Measured properties</source>
      <translation>Atributos medidos</translation>
    </message>
    <message>
      <source>Measured property</source>
      <translation>Propriedade medida</translation>
    </message>
    <message>
      <source>Measured {field}</source>
      <translation>{field} medido</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Média</translation>
    </message>
    <message>
      <source>Medium fine</source>
      <translation>Média fina</translation>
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
      <translation>Amostras do Meuse</translation>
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
      <translation>Área mínima de uma mancha (ha)</translation>
    </message>
    <message>
      <source>Minimum rate</source>
      <translation>Dose mínima</translation>
    </message>
    <message>
      <source>Minimum spacing (m)</source>
      <translation>Espaçamento mínimo (m)</translation>
    </message>
    <message>
      <source>Minor range / major range</source>
      <translation>Alcance menor / alcance maior</translation>
    </message>
    <message>
      <source>Mismatch with the map's values</source>
      <translation>Discrepância com os valores do mapa</translation>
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
      <translation>Modelo, para adensamento</translation>
    </message>
    <message>
      <source>Model: fitting</source>
      <translation>Modelo: ajuste</translation>
    </message>
    <message>
      <source>Model: hidden nodes</source>
      <translation>Modelo: neurônios ocultos</translation>
    </message>
    <message>
      <source>Model: lower limit</source>
      <translation>Modelo: limite inferior</translation>
    </message>
    <message>
      <source>Model: mean, for simple kriging</source>
      <translation>Modelo: média, para krigagem simples</translation>
    </message>
    <message>
      <source>Model: property</source>
      <translation>Modelo: atributo</translation>
    </message>
    <message>
      <source>Model: selection of covariates</source>
      <translation>Modelo: seleção de covariáveis</translation>
    </message>
    <message>
      <source>Model: transform</source>
      <translation>Modelo: transformação</translation>
    </message>
    <message>
      <source>Model: upper limit</source>
      <translation>Modelo: limite superior</translation>
    </message>
    <message>
      <source>Models of {count} properties</source>
      <translation>Modelos de {count} atributos</translation>
    </message>
    <message>
      <source>Most often taken for</source>
      <translation>Mais confundida com</translation>
    </message>
    <message>
      <source>Much of the track was removed. Check the reasons before you map it.</source>
      <translation>Grande parte do trajeto foi removida. Verifique os motivos antes de mapeá-lo.</translation>
    </message>
    <message>
      <source>Multilayer perceptron</source>
      <translation>Perceptron multicamadas</translation>
    </message>
    <message>
      <source>Multilayer perceptron + ordinary kriging (MLP-OK)</source>
      <translation>Perceptron multicamadas + krigagem ordinária (MLP-OK)</translation>
    </message>
    <message>
      <source>Multilayer perceptron alone (MLP)</source>
      <translation>Perceptron multicamadas sem krigagem (MLP)</translation>
    </message>
    <message>
      <source>Multiple linear regression</source>
      <translation>Regressão linear múltipla</translation>
    </message>
    <message>
      <source>Multiple linear regression + ordinary kriging (MLR-OK)</source>
      <translation>Regressão linear múltipla + krigagem ordinária (MLR-OK)</translation>
    </message>
    <message>
      <source>Multiple linear regression alone (MLR)</source>
      <translation>Regressão linear múltipla sem krigagem (MLR)</translation>
    </message>
    <message>
      <source>NDVI and EVI need both RED and NIR. Not used: {names}.</source>
      <translation>NDVI e EVI requerem RED e NIR. Não usado: {names}.</translation>
    </message>
    <message>
      <source>Name of the summed column</source>
      <translation>Nome da coluna da soma</translation>
    </message>
    <message>
      <source>Name one in SHEET.</source>
      <translation>Indique uma em SHEET.</translation>
    </message>
    <message>
      <source>Name or number two different columns.</source>
      <translation>Informe o nome ou o número de duas colunas diferentes.</translation>
    </message>
    <message>
      <source>Name the bands so, or give one property and a raster of just its two bounds.</source>
      <translation>Nomeie as bandas assim, ou informe um só atributo e um raster apenas com seus dois limites.</translation>
    </message>
    <message>
      <source>Name two of them in X_FIELD and Y_FIELD.</source>
      <translation>Indique duas delas em X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>Names of clay, silt and sand</source>
      <translation>Nomes de argila, silte e areia</translation>
    </message>
    <message>
      <source>Names of the new columns</source>
      <translation>Nomes das novas colunas</translation>
    </message>
    <message>
      <source>Names of the parcels</source>
      <translation>Nomes dos talhões</translation>
    </message>
    <message>
      <source>Names or codes, such as soil types, drainage classes, or 0 and 1 for absence and presence.</source>
      <translation>Nomes ou códigos, como tipos de solo, classes de drenagem, ou 0 e 1 para ausência e presença.</translation>
    </message>
    <message>
      <source>Names or numbers, such as ph,clay. The numbers run on from raster to raster. By default all are used.</source>
      <translation>Nomes ou números, como ph,clay. A numeração continua de um raster para o seguinte. Por padrão, todas são usadas.</translation>
    </message>
    <message>
      <source>Naming the commonest class everywhere would be right for {share}.</source>
      <translation>Indicar sempre a classe mais comum acertaria em {share}.</translation>
    </message>
    <message>
      <source>Near infrared</source>
      <translation>Infravermelho próximo</translation>
    </message>
    <message>
      <source>Near infrared: band</source>
      <translation>Infravermelho próximo: banda</translation>
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation>Vizinho mais próximo</translation>
    </message>
    <message>
      <source>Needed only if several sheets hold coordinates.</source>
      <translation>Necessária só se várias planilhas tiverem coordenadas.</translation>
    </message>
    <message>
      <source>Needed only if they are not found by name. List them in that order with commas, three for each depth.</source>
      <translation>Só é preciso se não forem reconhecidos pelo nome. Liste-os nessa ordem, com vírgulas, três por profundidade.</translation>
    </message>
    <message>
      <source>Needed only where the file has several properties.</source>
      <translation>Necessário só se o arquivo tiver vários atributos.</translation>
    </message>
    <message>
      <source>Needed only where the map has several.</source>
      <translation>Necessária só se o mapa tiver várias.</translation>
    </message>
    <message>
      <source>Needed only where the model file has several properties.</source>
      <translation>Necessário só se o arquivo do modelo tiver vários atributos.</translation>
    </message>
    <message>
      <source>Needed where the raster has several bands.</source>
      <translation>Necessária se o raster tiver várias bandas.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Rede</translation>
    </message>
    <message>
      <source>New points complement them. A revisit chooses among them instead.</source>
      <translation>Os novos pontos as complementam. Já a revisita escolhe entre elas.</translation>
    </message>
    <message>
      <source>New sites, in each survey</source>
      <translation>Locais novos, em cada levantamento</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Não</translation>
    </message>
    <message>
      <source>No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326).</source>
      <translation>Nenhum SRC foi informado, por isso longitude e latitude foram consideradas em WGS 84 (EPSG:4326).</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address} ({reason}).</source>
      <translation>Nenhum agendador Dask responde em {address} ({reason}).</translation>
    </message>
    <message>
      <source>No band of BEFORE ({before}) has the name of a band of AFTER ({after}).</source>
      <translation>Nenhuma banda de BEFORE ({before}) tem o nome de uma banda de AFTER ({after}).</translation>
    </message>
    <message>
      <source>No cell has a value in both maps.</source>
      <translation>Nenhuma célula tem valor nos dois mapas.</translation>
    </message>
    <message>
      <source>No cell has both standard deviations.</source>
      <translation>Nenhuma célula tem os dois desvios padrão.</translation>
    </message>
    <message>
      <source>No cell in the area has values of all the rasters, so no point fits.</source>
      <translation>Nenhuma célula da área tem valores de todos os rasters, por isso não cabe nenhum ponto.</translation>
    </message>
    <message>
      <source>No cell within the area has values of all the rasters.</source>
      <translation>Nenhuma célula da área tem valores de todos os rasters.</translation>
    </message>
    <message>
      <source>No class of {field} ({found}) is on the map ({mapped}).</source>
      <translation>Nenhuma classe de {field} ({found}) está no mapa ({mapped}).</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Sem mudança clara</translation>
    </message>
    <message>
      <source>No column is given for {key}.</source>
      <translation>Nenhuma coluna foi informada em {key}.</translation>
    </message>
    <message>
      <source>No coordinates were found, so this is a table of horizons without points. Import the table of sites too. Then give this one as INPUT and that one as SITES to hybridkriging:depths. If this table does have coordinates, name them in X_FIELD and Y_FIELD.</source>
      <translation>Nenhuma coordenada foi encontrada, por isso esta é uma tabela de horizontes sem pontos. Importe também a tabela de locais. Depois informe esta como INPUT e aquela como SITES em hybridkriging:depths. Se esta tabela tiver coordenadas, indique-as em X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>No covariate entered at p &lt; {enter}.</source>
      <translation>Nenhuma covariável entrou com p &lt; {enter}.</translation>
    </message>
    <message>
      <source>No covariate is left, so the trend is a constant and any kriging is ordinary kriging.</source>
      <translation>Não restou nenhuma covariável, então a tendência é constante e qualquer krigagem é ordinária.</translation>
    </message>
    <message>
      <source>No covariate was kept, so there is no raster.</source>
      <translation>Nenhuma covariável foi mantida, por isso não há raster.</translation>
    </message>
    <message>
      <source>No delay was applied.</source>
      <translation>Nenhum atraso foi aplicado.</translation>
    </message>
    <message>
      <source>No delay was found.</source>
      <translation>Nenhum atraso foi encontrado.</translation>
    </message>
    <message>
      <source>No existing site lies in the area and on the map.</source>
      <translation>Nenhum local existente está na área e sobre o mapa.</translation>
    </message>
    <message>
      <source>No horizon reaches deeper than {depth:g} cm.</source>
      <translation>Nenhum horizonte passa de {depth:g} cm de profundidade.</translation>
    </message>
    <message>
      <source>No input has a CRS, so distances are in plain map units.</source>
      <translation>Nenhuma entrada tem SRC, por isso as distâncias estão em unidades do mapa.</translation>
    </message>
    <message>
      <source>No method is chosen.</source>
      <translation>Nenhum método foi escolhido.</translation>
    </message>
    <message>
      <source>No method predicts {field} better than the samples' mean.</source>
      <translation>Nenhum método prediz {field} melhor que a média das amostras.</translation>
    </message>
    <message>
      <source>No one covariate clearly matters for {field}.</source>
      <translation>Nenhuma covariável isolada é claramente importante para {field}.</translation>
    </message>
    <message>
      <source>No passes lie side by side, so they could not be compared.</source>
      <translation>Não há passadas lado a lado, então não foi possível compará-las.</translation>
    </message>
    <message>
      <source>No point belongs to an area.</source>
      <translation>Nenhum ponto pertence a uma área.</translation>
    </message>
    <message>
      <source>No point of layer “{layer}” has all the covariates. Points lost to each: {costs}.</source>
      <translation>Nenhum ponto da camada “{layer}” tem todas as covariáveis. Pontos perdidos em cada uma: {costs}.</translation>
    </message>
    <message>
      <source>No polygon of the rate map has a value to take its rate from.</source>
      <translation>Nenhum polígono do mapa de doses tem um valor do qual obter a dose.</translation>
    </message>
    <message>
      <source>No polygon of “{layer}” ({extent} in {crs}) lies on the map ({bounds} in {map_crs}).</source>
      <translation>Nenhum polígono de “{layer}” ({extent} em {crs}) está sobre o mapa ({bounds} em {map_crs}).</translation>
    </message>
    <message>
      <source>No prediction of {field} passes {limit:g}, so the probability is the same everywhere.</source>
      <translation>Nenhuma predição de {field} ultrapassa {limit:g}, então a probabilidade é igual em toda parte.</translation>
    </message>
    <message>
      <source>No profile covers any of the intervals: “{field}” was measured from {top:g} to {bottom:g} cm.</source>
      <translation>Nenhum perfil cobre algum dos intervalos: “{field}” foi medido de {top:g} a {bottom:g} cm.</translation>
    </message>
    <message>
      <source>No profile id of the horizons ({ids}) is among those of SITES ({sites}).</source>
      <translation>Nenhum id de perfil dos horizontes ({ids}) está entre os de SITES ({sites}).</translation>
    </message>
    <message>
      <source>No profile of layer “{layer}” has all that a stock needs at any depth.</source>
      <translation>Nenhum perfil da camada “{layer}” tem tudo o que o estoque requer em alguma profundidade.</translation>
    </message>
    <message>
      <source>No profile was sampled in two layers or more, and deep enough to reach the reference soil mass.</source>
      <translation>Nenhum perfil foi amostrado em duas ou mais camadas e fundo o bastante para atingir a massa de solo de referência.</translation>
    </message>
    <message>
      <source>No raster varies within the area.</source>
      <translation>Nenhum raster varia dentro da área.</translation>
    </message>
    <message>
      <source>No reading was removed.</source>
      <translation>Nenhuma leitura foi removida.</translation>
    </message>
    <message>
      <source>No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.</source>
      <translation>Nenhuma linha tem os cabeçalhos X_FIELD “{x}” e Y_FIELD “{y}”.</translation>
    </message>
    <message>
      <source>No row has usual headers for coordinates, such as longitude and latitude or X and Y.</source>
      <translation>Nenhuma linha tem cabeçalhos usuais de coordenadas, como longitude e latitude ou X e Y.</translation>
    </message>
    <message>
      <source>No row under the header on line {line} has coordinates.</source>
      <translation>Nenhuma linha abaixo do cabeçalho da linha {line} tem coordenadas.</translation>
    </message>
    <message>
      <source>No sample has both a value of {field} and all the covariates.</source>
      <translation>Nenhuma amostra tem valor de {field} e também todas as covariáveis.</translation>
    </message>
    <message>
      <source>No sample is suspiciously far from its held-out prediction.</source>
      <translation>Nenhuma amostra se afasta de modo suspeito de sua predição de validação.</translation>
    </message>
    <message>
      <source>No sample lies in a parcel of layer “{layer}”.</source>
      <translation>Nenhuma amostra está em um talhão da camada “{layer}”.</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions are better than the mean, or that the intervals are reliable.</source>
      <translation>Nenhuma amostra foi retida, logo nada mostra que as predições superam a média ou que os intervalos são válidos.</translation>
    </message>
    <message>
      <source>No samples were held out, so nothing shows that the predictions beat the commonest class.</source>
      <translation>Nenhuma amostra foi retida, logo nada mostra que as predições superam a classe mais comum.</translation>
    </message>
    <message>
      <source>No spatial structure found beyond the trend: kriging adds little to it.</source>
      <translation>Nenhuma estrutura espacial encontrada além da tendência: a krigagem pouco acrescenta.</translation>
    </message>
    <message>
      <source>No spatial structure found: the map is close to the mean everywhere.</source>
      <translation>Nenhuma estrutura espacial encontrada: o mapa fica próximo da média em toda a área.</translation>
    </message>
    <message>
      <source>No spatial structure found: the map's small peaks and hollows follow single samples.</source>
      <translation>Não foi encontrada estrutura espacial: os pequenos picos e depressões do mapa seguem amostras isoladas.</translation>
    </message>
    <message>
      <source>No test point has both a value of {field} and all the covariates.</source>
      <translation>Nenhum ponto de teste tem valor de {field} e também todas as covariáveis.</translation>
    </message>
    <message>
      <source>No value</source>
      <translation>Sem valor</translation>
    </message>
    <message>
      <source>Non-calcareous meadow soil</source>
      <translation>Solo de várzea não calcário</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Nenhuma</translation>
    </message>
    <message>
      <source>None of the existing points lies on the grid. If some should, check their CRS.</source>
      <translation>Nenhum ponto existente está sobre a grade. Se algum deveria estar, verifique o SRC.</translation>
    </message>
    <message>
      <source>None of the maps has a pattern that can be relied on, so their zones would be chance.</source>
      <translation>Nenhum dos mapas tem um padrão confiável, logo as suas zonas seriam obra do acaso.</translation>
    </message>
    <message>
      <source>Normality</source>
      <translation>Normalidade</translation>
    </message>
    <message>
      <source>Northness and eastness</source>
      <translation>Componentes norte e leste</translation>
    </message>
    <message>
      <source>Northness and eastness keep 359° next to 1°. Degrees are a plain number, unless given to a model as ANGLES.</source>
      <translation>Os componentes norte e leste mantêm 359° ao lado de 1°. Graus são um número comum, salvo se informados a um modelo como ANGLES.</translation>
    </message>
    <message>
      <source>Not on the map</source>
      <translation>Fora do mapa</translation>
    </message>
    <message>
      <source>Not tested: no standard deviation</source>
      <translation>Não testado: sem desvio padrão</translation>
    </message>
    <message>
      <source>Not used by this kind of validation: {keys}.</source>
      <translation>Não usado neste tipo de validação: {keys}.</translation>
    </message>
    <message>
      <source>Not used by {methods}: {keys}.</source>
      <translation>Não usado por {methods}: {keys}.</translation>
    </message>
    <message>
      <source>Not written for a model of amounts: {keys}.</source>
      <translation>Não gravado para um modelo de quantidades: {keys}.</translation>
    </message>
    <message>
      <source>Not written for a model of classes: {keys}. Its uncertainty is in OUTPUT_PROBABILITY.</source>
      <translation>Não gravado para um modelo de classes: {keys}. A sua incerteza está em OUTPUT_PROBABILITY.</translation>
    </message>
    <message>
      <source>Notes from the run</source>
      <translation>Notas da execução</translation>
    </message>
    <message>
      <source>Nothing above {limit:g} was predicted.</source>
      <translation>Nada acima de {limit:g} foi predito.</translation>
    </message>
    <message>
      <source>Nothing below {limit:g} was predicted.</source>
      <translation>Nada abaixo de {limit:g} foi predito.</translation>
    </message>
    <message>
      <source>Nothing higher is predicted. By default 100 where the unit, the name or the values show a percentage.</source>
      <translation>Nada mais alto é predito. Por padrão, 100 se a unidade, o nome ou os valores indicam uma porcentagem.</translation>
    </message>
    <message>
      <source>Nothing higher is predicted: 100 for a percentage.</source>
      <translation>Nenhum valor maior é predito: 100 para porcentagem.</translation>
    </message>
    <message>
      <source>Nothing is extrapolated above or below a profile. Layers are averaged where they overlap, and a missing value is a gap. Litter above depth 0 is left out unless the depths begin above 0.</source>
      <translation>Nada é extrapolado acima ou abaixo de um perfil. Onde há sobreposição, usa-se a média das camadas, e um valor ausente é uma lacuna. A serapilheira acima da profundidade 0 é excluída, salvo se as profundidades começarem acima de 0.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted.</source>
      <translation>Nenhum valor menor é predito.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. By default 0 where no sample is negative.</source>
      <translation>Nenhum valor menor é predito. Por padrão, 0 se nenhuma amostra for negativa.</translation>
    </message>
    <message>
      <source>Nothing lower is predicted. Give 0 for a concentration.</source>
      <translation>Nenhum valor menor é predito. Informe 0 para uma concentração.</translation>
    </message>
    <message>
      <source>Nothing says where to sample.</source>
      <translation>Nada indica onde amostrar.</translation>
    </message>
    <message>
      <source>Nugget</source>
      <translation>Efeito pepita</translation>
    </message>
    <message>
      <source>Nugget / sill</source>
      <translation>Pepita / patamar</translation>
    </message>
    <message>
      <source>Nugget / total sill</source>
      <translation>Pepita / patamar total</translation>
    </message>
    <message>
      <source>Nugget and sills are in squared units of {subject}. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>Efeito pepita e patamares estão em unidades de {subject} ao quadrado. A dependência é forte com efeito pepita de até 25% do patamar e fraca acima de 75%.</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Número de pontos</translation>
    </message>
    <message>
      <source>Number of realisations</source>
      <translation>Número de realizações</translation>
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
      <translation>OK segue as configurações desta execução, e seu R² é {own}. A krigagem ordinária pura sempre tem variograma exponencial e nenhuma transformação, e seu R² é {plain}.</translation>
    </message>
    <message>
      <source>OK has a variogram fitted by least squares, as in the published studies, and its R² is {own}. Plain ordinary kriging has one fitted by likelihood (REML), and its R² is {plain}. Judge a hybrid against the better of the two.</source>
      <translation>OK tem um variograma ajustado por mínimos quadrados, como nos estudos publicados, e seu R² é {own}. A krigagem ordinária pura tem um ajustado por verossimilhança (REML), e seu R² é {plain}. Compare um híbrido com o melhor dos dois.</translation>
    </message>
    <message>
      <source>Observed shares against stated probabilities</source>
      <translation>Proporções observadas contra probabilidades declaradas</translation>
    </message>
    <message>
      <source>Of each horizon's fine earth.</source>
      <translation>Da terra fina de cada horizonte.</translation>
    </message>
    <message>
      <source>Of each horizon's volume.</source>
      <translation>Do volume de cada horizonte.</translation>
    </message>
    <message>
      <source>Of each horizon.</source>
      <translation>De cada horizonte.</translation>
    </message>
    <message>
      <source>Of each method's residuals, in squared units of the transformed property. Dependence is strong up to a nugget of 25% of the sill, and weak above 75%.</source>
      <translation>Dos resíduos de cada método, em unidades do atributo transformado ao quadrado. A dependência é forte com efeito pepita de até 25% do patamar e fraca acima de 75%.</translation>
    </message>
    <message>
      <source>Of the fine earth: one column, or for profiles one for each interval.</source>
      <translation>Da terra fina: uma coluna ou, para perfis, uma por intervalo.</translation>
    </message>
    <message>
      <source>Of the two nested structures, the one with the shorter range is named first.</source>
      <translation>Das duas estruturas aninhadas, a de menor alcance é citada primeiro.</translation>
    </message>
    <message>
      <source>Omit them for another year, when the samples no longer describe the soil. The uncertainty is then larger.</source>
      <translation>Omita-os para outro ano, quando as amostras já não descrevem o solo. A incerteza aumenta de acordo.</translation>
    </message>
    <message>
      <source>Omit them: the trend alone</source>
      <translation>Omiti-los: só a tendência</translation>
    </message>
    <message>
      <source>On a map, only {shown} of the {count} dots are drawn, chosen at random.</source>
      <translation>No mapa, só {shown} dos {count} pontos são desenhados, escolhidos ao acaso.</translation>
    </message>
    <message>
      <source>On average, a sample is {samples} from the next, and {held_out} from a training one when held out.</source>
      <translation>Em média, uma amostra fica a {samples} da mais próxima e, quando retida, a {held_out} de uma de treinamento.</translation>
    </message>
    <message>
      <source>On the map, they are for a new sample with the median stated error.</source>
      <translation>No mapa, valem para uma nova amostra com a mediana do erro declarado.</translation>
    </message>
    <message>
      <source>Once in 10 years</source>
      <translation>Uma vez a cada 10 anos</translation>
    </message>
    <message>
      <source>Once in 2 years</source>
      <translation>Uma vez a cada 2 anos</translation>
    </message>
    <message>
      <source>Once in 50 years</source>
      <translation>Uma vez a cada 50 anos</translation>
    </message>
    <message>
      <source>One</source>
      <translation>Uma</translation>
    </message>
    <message>
      <source>One BAND cannot serve several properties.</source>
      <translation>Uma só BAND não serve para vários atributos.</translation>
    </message>
    <message>
      <source>One for each interval, or one for all. With neither columns nor numbers, there are no stones.</source>
      <translation>Um por intervalo ou um para todos. Sem colunas nem números, não há pedras.</translation>
    </message>
    <message>
      <source>One for each interval, such as 1.2,1.4,1.5, or one for all.</source>
      <translation>Um por intervalo, como 1.2,1.4,1.5, ou um para todos.</translation>
    </message>
    <message>
      <source>One for horizons. For profiles, one for each interval, from the top down. In a script, soc stands for soc_0_30, soc_30_60 and so on.</source>
      <translation>Um para horizontes. Para perfis, um por intervalo, de cima para baixo. Em um script, soc representa soc_0_30, soc_30_60 etc.</translation>
    </message>
    <message>
      <source>One or several columns of measured numbers.</source>
      <translation>Uma ou várias colunas de números medidos.</translation>
    </message>
    <message>
      <source>One or several columns, such as depths or nutrients. Text columns that hold numbers are accepted.</source>
      <translation>Uma ou várias colunas, como profundidades ou nutrientes. Colunas de texto com números também servem.</translation>
    </message>
    <message>
      <source>One or several, such as carbon and bulk density.</source>
      <translation>Um ou vários, como carbono e densidade do solo.</translation>
    </message>
    <message>
      <source>One rate for each parcel would do as well.</source>
      <translation>Uma só dose por talhão serviria igualmente.</translation>
    </message>
    <message>
      <source>One self-contained HTML page.</source>
      <translation>Uma página HTML autossuficiente.</translation>
    </message>
    <message>
      <source>Only one of BEFORE_SD and AFTER_SD is given.</source>
      <translation>Só um entre BEFORE_SD e AFTER_SD foi informado.</translation>
    </message>
    <message>
      <source>Only one of the samples and the helper has a CRS.</source>
      <translation>Só um dos dois, as amostras ou a variável auxiliar, tem SRC.</translation>
    </message>
    <message>
      <source>Only some of its features were used.</source>
      <translation>Só algumas de suas feições foram usadas.</translation>
    </message>
    <message>
      <source>Only the broad pattern: {fields}.</source>
      <translation>Só o padrão geral: {fields}.</translation>
    </message>
    <message>
      <source>Only the first {count} of {total} parcels are listed.</source>
      <translation>Só os primeiros {count} de {total} talhões são listados.</translation>
    </message>
    <message>
      <source>Only the first {count} properties are plotted.</source>
      <translation>Só os primeiros {count} atributos são plotados.</translation>
    </message>
    <message>
      <source>Only the {count} commonest classes are shown.</source>
      <translation>Só são mostradas as {count} classes mais comuns.</translation>
    </message>
    <message>
      <source>Only the {limit} parcels with the most samples get a level of their own. The others share one.</source>
      <translation>Só os {limit} talhões com mais amostras têm um nível próprio. Os demais compartilham um.</translation>
    </message>
    <message>
      <source>Only {count} of the samples lie on the map with a value of {field}. Scores need {fewest}.</source>
      <translation>Só {count} das amostras estão no mapa e têm valor de {field}. As métricas requerem {fewest}.</translation>
    </message>
    <message>
      <source>Opens the algorithm with these samples and this variogram.</source>
      <translation>Abre o algoritmo com estas amostras e este variograma.</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <source>Or a column that says which end on rock</source>
      <translation>Ou uma coluna que indica quais terminam em rocha</translation>
    </message>
    <message>
      <source>Or a reference soil mass (t/ha)</source>
      <translation>Ou uma massa de solo de referência (t/ha)</translation>
    </message>
    <message>
      <source>Or bulk density as numbers (g/cm³)</source>
      <translation>Ou densidade do solo em números (g/cm³)</translation>
    </message>
    <message>
      <source>Or coarse fraction as numbers (0 to 1)</source>
      <translation>Ou fração grossa em números (0 a 1)</translation>
    </message>
    <message>
      <source>Orange cells are outside the area of applicability.</source>
      <translation>As células laranja estão fora da área de aplicabilidade.</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample, and black dots are existing samples.</source>
      <translation>Os losangos laranja são os pontos a amostrar, e os pontos pretos, as amostras existentes.</translation>
    </message>
    <message>
      <source>Orange diamonds are the points to sample.</source>
      <translation>Os losangos laranja são os pontos a amostrar.</translation>
    </message>
    <message>
      <source>Ordinary kriging</source>
      <translation>Krigagem ordinária</translation>
    </message>
    <message>
      <source>Ordinary kriging (OK)</source>
      <translation>Krigagem ordinária (OK)</translation>
    </message>
    <message>
      <source>Ordinary kriging estimates the mean. Simple kriging takes it as known.</source>
      <translation>A krigagem ordinária estima a média. A krigagem simples a supõe conhecida.</translation>
    </message>
    <message>
      <source>Organic carbon, %</source>
      <translation>Carbono orgânico, %</translation>
    </message>
    <message>
      <source>Organic carbon, g/kg</source>
      <translation>Carbono orgânico, g/kg</translation>
    </message>
    <message>
      <source>Organic matter, %</source>
      <translation>Matéria orgânica, %</translation>
    </message>
    <message>
      <source>Organic matter, g/kg</source>
      <translation>Matéria orgânica, g/kg</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Output: give no raster if nothing is kept</source>
      <translation>Saída: não gerar raster se nada for mantido</translation>
    </message>
    <message>
      <source>Output: give none if there is no input</source>
      <translation>Saída: não gerar se não houver entrada</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>Saídas</translation>
    </message>
    <message>
      <source>Outside (1 to 2)</source>
      <translation>Fora (1 a 2)</translation>
    </message>
    <message>
      <source>Outside the parcels</source>
      <translation>Fora dos talhões</translation>
    </message>
    <message>
      <source>Over all the hectares together, that is {mean} ({low} to {high}).</source>
      <translation>No total dos hectares, isso dá {mean} ({low} a {high}).</translation>
    </message>
    <message>
      <source>Overlap with an earlier pass</source>
      <translation>Sobreposição com uma passada anterior</translation>
    </message>
    <message>
      <source>Overlaps, or outside</source>
      <translation>Sobreposições, ou fora</translation>
    </message>
    <message>
      <source>PARCEL_FIELD is a column of the area to map, which is missing.</source>
      <translation>PARCEL_FIELD é uma coluna da área a mapear, que está faltando.</translation>
    </message>
    <message>
      <source>PREDICTION has no single band named {field}. Its bands are {bands}.</source>
      <translation>PREDICTION não tem uma banda única chamada {field}. Suas bandas são {bands}.</translation>
    </message>
    <message>
      <source>PREDICTION is a map of uncertainty. Choose the map of predicted values.</source>
      <translation>PREDICTION é um mapa de incerteza. Escolha o mapa de valores preditos.</translation>
    </message>
    <message>
      <source>PROFILE_POINT is not on the map, so the depth profile is that of the map's middle.</source>
      <translation>PROFILE_POINT não está no mapa, então o perfil é o do centro do mapa.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <source>Pairs of covariates that largely repeat each other, with |r| of {limit} or more: {count}.</source>
      <translation>Pares de covariáveis muito redundantes, com |r| de {limit} ou mais: {count}.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parâmetros</translation>
    </message>
    <message>
      <source>Parcel</source>
      <translation>Talhão</translation>
    </message>
    <message>
      <source>Parcels</source>
      <translation>Talhões</translation>
    </message>
    <message>
      <source>Parcels left out, as they have no value anywhere: {names}.</source>
      <translation>Talhões excluídos por não terem nenhum valor: {names}.</translation>
    </message>
    <message>
      <source>Parcels that overlap an earlier parcel, which keeps the shared ground: {names}.</source>
      <translation>Talhões que se sobrepõem a um anterior, que fica com o terreno comum: {names}.</translation>
    </message>
    <message>
      <source>Parcels with no sample that can be used: {names}.</source>
      <translation>Talhões sem nenhuma amostra utilizável: {names}.</translation>
    </message>
    <message>
      <source>Parcels with no zones, as they have no cell with values: {names}.</source>
      <translation>Talhões sem zonas, por não terem nenhuma célula com valores: {names}.</translation>
    </message>
    <message>
      <source>Parcels with samples: {count} of {total}.</source>
      <translation>Talhões com amostras: {count} de {total}.</translation>
    </message>
    <message>
      <source>Part of the mask has no place in {crs}.</source>
      <translation>Parte da máscara não tem posição em {crs}.</translation>
    </message>
    <message>
      <source>Partial dependence</source>
      <translation>Dependência parcial</translation>
    </message>
    <message>
      <source>Partial sill</source>
      <translation>Patamar parcial</translation>
    </message>
    <message>
      <source>Past the threshold (ha)</source>
      <translation>Além do limiar (ha)</translation>
    </message>
    <message>
      <source>Past the threshold: lower bound (ha)</source>
      <translation>Além do limiar: limite inferior (ha)</translation>
    </message>
    <message>
      <source>Past the threshold: upper bound (ha)</source>
      <translation>Além do limiar: limite superior (ha)</translation>
    </message>
    <message>
      <source>Patches</source>
      <translation>Manchas</translation>
    </message>
    <message>
      <source>Pearson's r. * p &lt; 0.05, ** p &lt; 0.01, for independent samples: where neighbours are alike, the marks overstate the evidence.</source>
      <translation>r de Pearson. * p &lt; 0.05, ** p &lt; 0.01, para amostras independentes: se as vizinhas se parecem, as marcas exageram a evidência.</translation>
    </message>
    <message>
      <source>Percent of the held-out samples. The last column is what each tail should hold. The interval score at {level:g}% is {score}: the mean width, plus a penalty for each miss.</source>
      <translation>Porcentagem das amostras retidas. A última coluna é o que cada cauda deveria conter. O escore de intervalo a {level:g}% é {score}: a largura média mais uma penalidade por amostra fora.</translation>
    </message>
    <message>
      <source>Percent, for groups of similar probabilities. Each sample has a probability for every class.</source>
      <translation>Porcentagens, para grupos de probabilidades parecidas. Cada amostra tem uma probabilidade para cada classe.</translation>
    </message>
    <message>
      <source>Places and groups are drawn whole, so {share:.0f}% of the samples are for testing, not {asked:g}%.</source>
      <translation>Locais e grupos são sorteados inteiros, por isso {share:.0f}% das amostras são para teste, e não {asked:g}%.</translation>
    </message>
    <message>
      <source>Places considered</source>
      <translation>Locais considerados</translation>
    </message>
    <message>
      <source>Places whose samples are of different classes: {count}. Each class gets its share of the place.</source>
      <translation>Locais cujas amostras são de classes diferentes: {count}. Cada classe recebe a sua parte do local.</translation>
    </message>
    <message>
      <source>Plain ordinary kriging</source>
      <translation>Krigagem ordinária pura</translation>
    </message>
    <message>
      <source>Plain ordinary kriging does about as well ({rmse}), so the method gains nothing over it here.</source>
      <translation>A krigagem ordinária pura dá resultado semelhante ({rmse}), logo o método não traz ganho aqui.</translation>
    </message>
    <message>
      <source>Plan where to sample</source>
      <translation>Planejar onde amostrar</translation>
    </message>
    <message>
      <source>Plot carbon against depth</source>
      <translation>Plotar o carbono em função da profundidade</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Points far outside the area of {crs}: {count} ({places}). Check their coordinates.</source>
      <translation>Pontos muito fora da área de {crs}: {count} ({places}). Verifique suas coordenadas.</translation>
    </message>
    <message>
      <source>Polygon covariates</source>
      <translation>Covariáveis de polígonos</translation>
    </message>
    <message>
      <source>Polygon covariates: columns</source>
      <translation>Covariáveis de polígonos: colunas</translation>
    </message>
    <message>
      <source>Polygon covariates: columns of amounts</source>
      <translation>Covariáveis de polígonos: colunas de quantidades</translation>
    </message>
    <message>
      <source>Polygons in WGS 84, with rate, parcel, area_ha, total and value. For a terminal, end the name in .shp.</source>
      <translation>Polígonos em WGS 84, com rate, parcel, area_ha, total e value. Para um monitor, termine o nome em .shp.</translation>
    </message>
    <message>
      <source>Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and totals are of the rest, whose share is in the column “mapped”.</source>
      <translation>Polígonos em parte fora do mapa, fora da máscara ou em células sem dados: {count} (feições {ids}). Suas médias e totais são da parte restante, cuja proporção está na coluna “mapped”.</translation>
    </message>
    <message>
      <source>Polygons that are empty or off the map, and have no mean: {count} (features {ids}).</source>
      <translation>Polígonos vazios ou fora do mapa, sem média: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Polygons that each get one rate, such as those from “Management zones”. Leave it empty for a grid.</source>
      <translation>Polígonos que recebem uma dose cada, como os de “Zonas de manejo”. Deixe vazio para usar uma grade.</translation>
    </message>
    <message>
      <source>Polygons with the same name are one parcel. Each result stays inside one parcel, and carries its name.</source>
      <translation>Polígonos com o mesmo nome são um talhão. Cada resultado fica dentro de um talhão e leva o seu nome.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels or wetlands, in any CRS. They may overlap.</source>
      <translation>Polígonos, como talhões ou áreas úmidas, em qualquer SRC. Podem se sobrepor.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own area past the threshold, with an interval.</source>
      <translation>Polígonos, como talhões, em qualquer SRC. Cada um recebe sua área além do limiar, com um intervalo.</translation>
    </message>
    <message>
      <source>Polygons, such as parcels, in any CRS. Each gets its own mean change, and the map may step at their borders.</source>
      <translation>Polígonos, como talhões, em qualquer SRC. Cada um recebe a sua própria mudança média, e o mapa pode dar um salto nas suas bordas.</translation>
    </message>
    <message>
      <source>Polygons. Cells outside them are left empty; samples outside them are still used.</source>
      <translation>Polígonos. As células fora deles ficam vazias; as amostras fora deles ainda são usadas.</translation>
    </message>
    <message>
      <source>Polygons. No point is placed outside them.</source>
      <translation>Polígonos. Nenhum ponto é colocado fora deles.</translation>
    </message>
    <message>
      <source>Polygons. Readings outside them are removed, and passes are compared only within one polygon.</source>
      <translation>Polígonos. As leituras fora deles são removidas, e as passadas só são comparadas dentro de um mesmo polígono.</translation>
    </message>
    <message>
      <source>Position far from the track</source>
      <translation>Posição longe do trajeto</translation>
    </message>
    <message>
      <source>Positive downwards. Litter above the surface is negative.</source>
      <translation>Positiva para baixo. A serapilheira acima da superfície é negativa.</translation>
    </message>
    <message>
      <source>Practical range</source>
      <translation>Alcance prático</translation>
    </message>
    <message>
      <source>Practical range (m)</source>
      <translation>Alcance prático (m)</translation>
    </message>
    <message>
      <source>Predict at points</source>
      <translation>Predizer em pontos</translation>
    </message>
    <message>
      <source>Predict the trend</source>
      <translation>Predizer a tendência</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Predito</translation>
    </message>
    <message>
      <source>Predicted {field}</source>
      <translation>{field} predito</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>Predição</translation>
    </message>
    <message>
      <source>Prediction interval</source>
      <translation>Intervalo de predição</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>Predições</translation>
    </message>
    <message>
      <source>Predictions are acceptable or better for {count} of {total} properties.</source>
      <translation>As predições são aceitáveis ou melhores para {count} de {total} atributos.</translation>
    </message>
    <message>
      <source>Predictions are smoother than the soil, so they span a narrower range than the measurements.</source>
      <translation>As predições são mais suaves que o solo, por isso têm amplitude menor que as medições.</translation>
    </message>
    <message>
      <source>Predictions were transformed back to means in the property's units.</source>
      <translation>As predições foram retrotransformadas para médias nas unidades do atributo.</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Preparar</translation>
    </message>
    <message>
      <source>Press Run. The log then says what to choose for your first map.</source>
      <translation>Clique em Executar. O log dirá o que escolher para seu primeiro mapa.</translation>
    </message>
    <message>
      <source>Press Run. The report is then in the Results Viewer. For your own samples, use “Map a soil property”.</source>
      <translation>Clique em Executar. O relatório ficará no Visualizador de resultados. Para suas próprias amostras, use “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>Principal components</source>
      <translation>Componentes principais</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Probabilidade</translation>
    </message>
    <message>
      <source>Probability of being</source>
      <translation>Probabilidade de estar</translation>
    </message>
    <message>
      <source>Probability of each class</source>
      <translation>Probabilidade de cada classe</translation>
    </message>
    <message>
      <source>Probability of loss</source>
      <translation>Probabilidade de perda</translation>
    </message>
    <message>
      <source>Probability of loss or gain</source>
      <translation>Probabilidade de perda ou ganho</translation>
    </message>
    <message>
      <source>Probability of passing a threshold</source>
      <translation>Probabilidade de ultrapassar um limiar</translation>
    </message>
    <message>
      <source>Probability of the class</source>
      <translation>Probabilidade da classe</translation>
    </message>
    <message>
      <source>Producer's accuracy</source>
      <translation>Acurácia do produtor</translation>
    </message>
    <message>
      <source>Producer's accuracy: of the samples found in a class, the share predicted as it. User's accuracy: of the samples predicted as a class, the share found in it.</source>
      <translation>Acurácia do produtor: das amostras encontradas em uma classe, a parte predita como tal. Acurácia do usuário: das amostras preditas como uma classe, a parte encontrada nela.</translation>
    </message>
    <message>
      <source>Profile id</source>
      <translation>Id do perfil</translation>
    </message>
    <message>
      <source>Profile id in the sites</source>
      <translation>Id do perfil nos locais</translation>
    </message>
    <message>
      <source>Profile stocks</source>
      <translation>Estoques dos perfis</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Perfis</translation>
    </message>
    <message>
      <source>Profiles continued a little to reach an interval's limit: {count} ({ids}).</source>
      <translation>Perfis prolongados um pouco para alcançar o limite de um intervalo: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles left out, as in a single layer compaction looks like a loss of carbon: {count} ({ids}).</source>
      <translation>Perfis excluídos porque, com uma só camada, a compactação parece uma perda de carbono: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles left out, as they have too little soil to reach the reference mass: {count} ({ids}).</source>
      <translation>Perfis excluídos por terem pouco solo para atingir a massa de referência: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles that end above the last depth</source>
      <translation>Perfis que terminam antes da última profundidade</translation>
    </message>
    <message>
      <source>Profiles that lack a value at some depth, and so a summed stock: {count} ({ids}).</source>
      <translation>Perfis sem valor em alguma profundidade e, portanto, sem estoque somado: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles whose horizons overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>Perfis com horizontes sobrepostos ou repetidos, dos quais se tirou a média ali: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with a bulk density estimated from another depth: {count} ({ids}).</source>
      <translation>Perfis com densidade do solo estimada a partir de outra profundidade: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with a gap, filled from the horizons on either side: {count} ({ids}).</source>
      <translation>Perfis com uma lacuna, preenchida a partir dos horizontes dos dois lados: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with an empty coarse fraction, taken as no stones: {count} ({ids}).</source>
      <translation>Perfis com a fração grossa vazia, tomada como sem pedras: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with no position in SITES, left out: {count} ({ids}).</source>
      <translation>Perfis sem posição em SITES, excluídos: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles with rows a little apart, placed at their first row: {count} ({ids}).</source>
      <translation>Perfis com linhas um pouco afastadas, posicionados na primeira linha: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Profiles: each interval was sampled as a whole</source>
      <translation>Perfis: cada intervalo foi amostrado por inteiro</translation>
    </message>
    <message>
      <source>Properties such as clay, silt and sand, which add up to a constant at the samples, can do so in every cell.</source>
      <translation>Atributos como argila, silte e areia, que somam uma constante nas amostras, podem fazê-lo em cada célula.</translation>
    </message>
    <message>
      <source>Properties that add up</source>
      <translation>Atributos de soma constante</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>Atributo</translation>
    </message>
    <message>
      <source>Property in the earlier samples</source>
      <translation>Atributo nas amostras anteriores</translation>
    </message>
    <message>
      <source>Property in the later samples</source>
      <translation>Atributo nas amostras posteriores</translation>
    </message>
    <message>
      <source>Put quotes around values that hold the separator, such as decimal commas, or add a header.</source>
      <translation>Coloque entre aspas os valores que contêm o separador, como vírgulas decimais, ou adicione um cabeçalho.</translation>
    </message>
    <message>
      <source>Put the rasters where every worker sees the same files at the same paths, such as a shared drive.</source>
      <translation>Coloque os rasters onde todos os workers vejam os mesmos arquivos nos mesmos caminhos, como uma unidade compartilhada.</translation>
    </message>
    <message>
      <source>Puts a map on one page to print or send, with its uncertainty, a legend, a scale bar and its verdict.</source>
      <translation>Põe um mapa em uma página para imprimir ou enviar, com sua incerteza, uma legenda, uma barra de escala e seu veredito.</translation>
    </message>
    <message>
      <source>Quote this area with its {level:g}% interval: {low} to {high} ha.</source>
      <translation>Cite esta área com seu intervalo de {level:g}%: de {low} a {high} ha.</translation>
    </message>
    <message>
      <source>RBF-OK by depth</source>
      <translation>RBF-OK por profundidade</translation>
    </message>
    <message>
      <source>REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does.</source>
      <translation>REML usa as próprias amostras e é mais acurado. Os mínimos quadrados seguem os lags do gráfico, como no gstat.</translation>
    </message>
    <message>
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>RMSE in unseen samples: {value:.3g}</source>
      <translation>RMSE em amostras não vistas: {value:.3g}</translation>
    </message>
    <message>
      <source>RMSE of the trend</source>
      <translation>RMSE da tendência</translation>
    </message>
    <message>
      <source>RMSE, mean</source>
      <translation>RMSE, média</translation>
    </message>
    <message>
      <source>RMSE, parcel's mean</source>
      <translation>RMSE, média do talhão</translation>
    </message>
    <message>
      <source>RMSE, plain kriging</source>
      <translation>RMSE, krigagem pura</translation>
    </message>
    <message>
      <source>RPD</source>
      <translation>RPD</translation>
    </message>
    <message>
      <source>Radial basis function network</source>
      <translation>Rede de funções de base radial</translation>
    </message>
    <message>
      <source>Radial basis function network + ordinary kriging (RBF-OK)</source>
      <translation>Rede de funções de base radial + krigagem ordinária (RBF-OK)</translation>
    </message>
    <message>
      <source>Radial basis function network alone (RBF)</source>
      <translation>Rede de funções de base radial sem krigagem (RBF)</translation>
    </message>
    <message>
      <source>Raised to the minimum rate: {raised} ha. Cut to the maximum rate: {cut} ha.</source>
      <translation>Elevado à dose mínima: {raised} ha. Reduzido à dose máxima: {cut} ha.</translation>
    </message>
    <message>
      <source>Random designs</source>
      <translation>Planos aleatórios</translation>
    </message>
    <message>
      <source>Random designs have as many points, in the same area and with the same spacing. Lower is better.</source>
      <translation>Os planos aleatórios têm o mesmo número de pontos, área e espaçamento. Quanto menor, melhor.</translation>
    </message>
    <message>
      <source>Random folds</source>
      <translation>Partições aleatórias</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>Floresta aleatória</translation>
    </message>
    <message>
      <source>Random forest + ordinary kriging (RF-OK)</source>
      <translation>Floresta aleatória + krigagem ordinária (RF-OK)</translation>
    </message>
    <message>
      <source>Random forest alone (RF)</source>
      <translation>Floresta aleatória sem krigagem (RF)</translation>
    </message>
    <message>
      <source>Rank the covariates</source>
      <translation>Ordenar as covariáveis</translation>
    </message>
    <message>
      <source>Ranks the covariates by how much worse unseen samples are predicted when each is shuffled.</source>
      <translation>Ordena as covariáveis por quanto piora a predição de amostras não vistas ao embaralhar cada uma.</translation>
    </message>
    <message>
      <source>Rare classes, with their numbers of samples: {classes}. Each keeps its own probability, but may seldom or never be the likeliest. To map them better, sample them more, or join them to related classes.</source>
      <translation>Classes raras, com o seu número de amostras: {classes}. Cada uma mantém a sua probabilidade, mas pode raramente ou nunca ser a mais provável. Para mapeá-las melhor, amostre-as mais ou junte-as a classes afins.</translation>
    </message>
    <message>
      <source>Raster</source>
      <translation>Raster</translation>
    </message>
    <message>
      <source>Raster to show</source>
      <translation>Raster a mostrar</translation>
    </message>
    <message>
      <source>Raster “{name}” has cells of {value}, a code for missing data. They were read as nodata.</source>
      <translation>O raster “{name}” tem células com {value}, um código de dados ausentes. Elas foram lidas como sem dados.</translation>
    </message>
    <message>
      <source>Raster “{name}” has zeros at its border, far from its other values. If they stand for missing data, set 0 as its nodata value.</source>
      <translation>O raster “{name}” tem zeros na borda, longe dos seus outros valores. Se representam dados ausentes, defina 0 como o seu valor sem dados.</translation>
    </message>
    <message>
      <source>Rasters</source>
      <translation>Rasters</translation>
    </message>
    <message>
      <source>Rasters of class codes, such as land use or geology.</source>
      <translation>Rasters de códigos de classe, como uso da terra ou geologia.</translation>
    </message>
    <message>
      <source>Rasters of directions in degrees, such as aspect, so that 359° is next to 1°.</source>
      <translation>Rasters de direções em graus, como a orientação da vertente, para que 359° fique ao lado de 1°.</translation>
    </message>
    <message>
      <source>Rasters of numbers, such as terrain, imagery or climate. Every band is used. Grids and CRSs may differ.</source>
      <translation>Rasters numéricos, como terreno, imagens ou clima. Todas as bandas são usadas. Grades e SRCs podem diferir.</translation>
    </message>
    <message>
      <source>Rasters that the rates follow. Each polygon takes their means. Zones can do without, as they have columns.</source>
      <translation>Rasters que as doses seguem. Cada polígono recebe as suas médias. As zonas os dispensam, pois têm colunas.</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>Dose</translation>
    </message>
    <message>
      <source>Rate map</source>
      <translation>Mapa de doses</translation>
    </message>
    <message>
      <source>Rate map (prescription)</source>
      <translation>Mapa de doses (prescrição)</translation>
    </message>
    <message>
      <source>Rate where the map has no value</source>
      <translation>Dose onde o mapa não tem valor</translation>
    </message>
    <message>
      <source>Rates are per hectare, in any unit. The total of the product for each parcel is in the same unit.</source>
      <translation>As doses são por hectare, em qualquer unidade. O total do produto de cada talhão fica na mesma unidade.</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Razão</translation>
    </message>
    <message>
      <source>Ratio of the measured SD to the RMSE</source>
      <translation>Razão entre o DP medido e o RMSE</translation>
    </message>
    <message>
      <source>Raw track</source>
      <translation>Trajeto bruto</translation>
    </message>
    <message>
      <source>Reading of the map</source>
      <translation>Leitura do mapa</translation>
    </message>
    <message>
      <source>Readings kept</source>
      <translation>Leituras mantidas</translation>
    </message>
    <message>
      <source>Readings removed</source>
      <translation>Leituras removidas</translation>
    </message>
    <message>
      <source>Realisations</source>
      <translation>Realizações</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <source>Reclassify them to numbers under 16 million, or give that raster to the next step directly.</source>
      <translation>Reclassifique-os com números abaixo de 16 milhões ou passe esse raster direto à etapa seguinte.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Vermelho</translation>
    </message>
    <message>
      <source>Red brick soil</source>
      <translation>Solo vermelho de olaria</translation>
    </message>
    <message>
      <source>Red rings mark the gross errors that the verdict names.</source>
      <translation>Os anéis vermelhos marcam os erros grosseiros citados no parecer.</translation>
    </message>
    <message>
      <source>Red was predicted too low, blue too high. Areas of one colour show a pattern that the model missed.</source>
      <translation>Vermelho foi subestimado; azul, superestimado. Manchas de uma só cor são padrões que o modelo não captou.</translation>
    </message>
    <message>
      <source>Red: band</source>
      <translation>Vermelho: banda</translation>
    </message>
    <message>
      <source>Reflectance is the band's value × scale + offset. Landsat Collection 2 Level-2 has 0.0000275.</source>
      <translation>A reflectância é o valor da banda × escala + deslocamento. No Landsat Collection 2 Level-2, é 0.0000275.</translation>
    </message>
    <message>
      <source>Reflectance: offset</source>
      <translation>Reflectância: deslocamento</translation>
    </message>
    <message>
      <source>Reflectance: scale</source>
      <translation>Reflectância: escala</translation>
    </message>
    <message>
      <source>Related properties that were measured at more places, such as a cheap test or a shallower depth. They are cokriged if that lowers the errors. Rows with a helper alone count too.</source>
      <translation>Atributos relacionados medidos em mais locais, como uma análise barata ou uma profundidade menor. São usados por cokrigagem se isso reduzir os erros. Linhas só com a variável auxiliar também contam.</translation>
    </message>
    <message>
      <source>Reliability of the probabilities</source>
      <translation>Confiabilidade das probabilidades</translation>
    </message>
    <message>
      <source>Reliable intervals follow the dashed lines. Too few samples inside means that they are too narrow.</source>
      <translation>Intervalos válidos seguem as linhas tracejadas. Poucas amostras dentro indicam que são estreitos demais.</translation>
    </message>
    <message>
      <source>Reliable probabilities follow the dashed line. By chance, a dot leaves its pale bar once in twenty.</source>
      <translation>Probabilidades confiáveis seguem a linha tracejada. Por acaso, um ponto sai da sua barra clara uma vez em vinte.</translation>
    </message>
    <message>
      <source>Relief is the range of elevation in a square with this odd number of the output's cells on a side.</source>
      <translation>É a amplitude da elevação em um quadrado cujo lado tem este número ímpar de células da saída.</translation>
    </message>
    <message>
      <source>Remove its layers from the project and close it in other programs, or choose another name.</source>
      <translation>Remova suas camadas do projeto e feche-o em outros programas, ou escolha outro nome.</translation>
    </message>
    <message>
      <source>Removed readings</source>
      <translation>Leituras removidas</translation>
    </message>
    <message>
      <source>Removes steps, specks and necks, and ends the zones at the edge of the area. Otherwise they follow the cells.</source>
      <translation>Remove degraus, pontos isolados e estreitamentos, e termina as zonas na borda da área. Caso contrário, elas seguem as células.</translation>
    </message>
    <message>
      <source>Removes the faulty readings of a yield monitor, or of an EC or gamma survey, before you map them.</source>
      <translation>Remove as leituras errôneas de um monitor de colheita, ou de um levantamento de CE ou gama, antes de mapeá-las.</translation>
    </message>
    <message>
      <source>Rename one of them.</source>
      <translation>Renomeie uma delas.</translation>
    </message>
    <message>
      <source>Repeatability: random seed</source>
      <translation>Repetibilidade: semente aleatória</translation>
    </message>
    <message>
      <source>Replace O with W for west, or with E for east.</source>
      <translation>Substitua O por W para oeste, ou por E para leste.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Relatório</translation>
    </message>
    <message>
      <source>Report the selection</source>
      <translation>Relatar a seleção</translation>
    </message>
    <message>
      <source>Report: change to detect</source>
      <translation>Relatório: mudança a detectar</translation>
    </message>
    <message>
      <source>Report: further trends to add covariates to</source>
      <translation>Relatório: outras tendências às quais adicionar covariáveis</translation>
    </message>
    <message>
      <source>Report: place of the depth profile</source>
      <translation>Relatório: local do perfil em profundidade</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Redefinir</translation>
    </message>
    <message>
      <source>Residual of {field}</source>
      <translation>Resíduo de {field}</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>Resíduos</translation>
    </message>
    <message>
      <source>Residuals from a trend raster cannot be transformed.</source>
      <translation>Os resíduos de um raster de tendência não podem ser transformados.</translation>
    </message>
    <message>
      <source>Restricted maximum likelihood (REML)</source>
      <translation>Máxima verossimilhança restrita (REML)</translation>
    </message>
    <message>
      <source>Revisit: random within strata of a map</source>
      <translation>Revisita: aleatória nos estratos de um mapa</translation>
    </message>
    <message>
      <source>Revisited profiles, which take their own earlier soil mass: {count} of {total}.</source>
      <translation>Perfis revisitados, que usam sua própria massa de solo anterior: {count} de {total}.</translation>
    </message>
    <message>
      <source>Revisited sites</source>
      <translation>Locais revisitados</translation>
    </message>
    <message>
      <source>Revisited sites: {both}. Sites of the earlier survey alone: {earlier}, and of the later: {later}.</source>
      <translation>Locais revisitados: {both}. Locais só do levantamento anterior: {earlier}, e só do posterior: {later}.</translation>
    </message>
    <message>
      <source>Right class</source>
      <translation>Classe certa</translation>
    </message>
    <message>
      <source>Right class in unseen samples: {value:.0%}</source>
      <translation>Classe correta em amostras não vistas: {value:.0%}</translation>
    </message>
    <message>
      <source>Rise</source>
      <translation>Aumento</translation>
    </message>
    <message>
      <source>Rise in Brier score when shuffled</source>
      <translation>Aumento do escore de Brier ao embaralhar</translation>
    </message>
    <message>
      <source>Rise in RMSE when shuffled</source>
      <translation>Aumento do RMSE ao embaralhar</translation>
    </message>
    <message>
      <source>Room was found for only {found:,} of the {count:,} points, at least {spacing:g} m apart.</source>
      <translation>Só houve espaço para {found} dos {count} pontos, a pelo menos {spacing:g} m entre si.</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>Raiz do erro quadrático médio</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, set aside as gross errors: {rows}. outliers='keep' keeps them.</source>
      <translation>Linhas muito além de todas as outras, separadas como erros grosseiros: {rows}. outliers='keep' as mantém.</translation>
    </message>
    <message>
      <source>Rows far beyond all the others, which shape only the map around them: {rows}.</source>
      <translation>Linhas muito além de todas as outras, que só influem no mapa ao seu redor: {rows}.</translation>
    </message>
    <message>
      <source>Rows left out because they have no position: {count} ({places}).</source>
      <translation>Linhas excluídas por falta de posição: {count} ({places}).</translation>
    </message>
    <message>
      <source>Rows of the helper {field}, set aside as gross errors: {rows}.</source>
      <translation>Linhas da variável auxiliar {field} separadas como erros grosseiros: {rows}.</translation>
    </message>
    <message>
      <source>Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”.</source>
      <translation>Linhas de totais, unidades ou notas, ou sem posição, excluídas: {count} (linhas {ids}). A primeira: “{text}”.</translation>
    </message>
    <message>
      <source>Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).</source>
      <translation>Linhas mais curtas que o cabeçalho, com as últimas colunas vazias: {count} (linhas {ids}).</translation>
    </message>
    <message>
      <source>Rows that repeat another exactly, counted once: {count}.</source>
      <translation>Linhas que repetem outra exatamente, contadas uma vez: {count}.</translation>
    </message>
    <message>
      <source>Rows that took the position of their profile, by column “{name}”: {count} (lines {ids}).</source>
      <translation>Linhas que receberam a posição do seu perfil, pela coluna “{name}”: {count} (linhas {ids}).</translation>
    </message>
    <message>
      <source>Rows with a missing depth or no thickness, left out: {count} (features {ids}).</source>
      <translation>Linhas sem profundidade ou sem espessura, excluídas: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Rows with no position, which took that of their profile: {count}.</source>
      <translation>Linhas sem posição, que receberam a do seu perfil: {count}.</translation>
    </message>
    <message>
      <source>Rows with no profile id, left out: {count} (features {ids}).</source>
      <translation>Linhas sem id de perfil, excluídas: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Run again with validation before you rely on them.</source>
      <translation>Execute de novo com validação antes de confiar nos resultados.</translation>
    </message>
    <message>
      <source>Run that property on its own, or leave the limits empty.</source>
      <translation>Execute esse atributo separadamente, ou deixe os limites vazios.</translation>
    </message>
    <message>
      <source>Run the properties one at a time, or leave it empty.</source>
      <translation>Execute um atributo por vez ou deixe vazio.</translation>
    </message>
    <message>
      <source>Runs the published ELM-OK study on your samples: description, selection, map, comparison and importance.</source>
      <translation>Executa o estudo ELM-OK publicado com suas amostras: descrição, seleção, mapa, comparação e importância.</translation>
    </message>
    <message>
      <source>Runs the published RBF-OK study on a column for each depth: description, filter, maps, scores, importance.</source>
      <translation>Executa o estudo RBF-OK publicado com uma coluna por profundidade: descrição, filtro, mapas, métricas, importância.</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>R² against the number of covariates</source>
      <translation>R² versus número de covariáveis</translation>
    </message>
    <message>
      <source>R² in unseen samples: {value:.2f}</source>
      <translation>R² em amostras não vistas: {value:.2f}</translation>
    </message>
    <message>
      <source>R² of the trend</source>
      <translation>R² da tendência</translation>
    </message>
    <message>
      <source>R² with only these</source>
      <translation>R² só com estas</translation>
    </message>
    <message>
      <source>R² without</source>
      <translation>R² sem elas</translation>
    </message>
    <message>
      <source>R², fit to training data</source>
      <translation>R², ajuste aos dados de treinamento</translation>
    </message>
    <message>
      <source>R², held out</source>
      <translation>R² de validação</translation>
    </message>
    <message>
      <source>SCALE is 0.</source>
      <translation>SCALE é 0.</translation>
    </message>
    <message>
      <source>SCHEDULER is not the address of a Dask scheduler.</source>
      <translation>SCHEDULER não é o endereço de um agendador Dask.</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>DP</translation>
    </message>
    <message>
      <source>SD of the surface, before the new points</source>
      <translation>DP da superfície, antes dos novos pontos</translation>
    </message>
    <message>
      <source>SITES has no column “{field}”.</source>
      <translation>SITES não tem a coluna “{field}”.</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>Amostras</translation>
    </message>
    <message>
      <source>Samples are alike up to about {range} apart.</source>
      <translation>As amostras se parecem até cerca de {range} de distância.</translation>
    </message>
    <message>
      <source>Samples at one place stay together, and so do those of one group. Groups that share a place go together.</source>
      <translation>Amostras de um mesmo local ficam juntas, assim como as de um mesmo grupo. Grupos com um local em comum ficam juntos.</translation>
    </message>
    <message>
      <source>Samples at or beyond a limit are seldom missed, so they raise the share inside.</source>
      <translation>Amostras em um limite ou além dele raramente ficam de fora, então elevam a proporção dentro.</translation>
    </message>
    <message>
      <source>Samples at {count} places cannot fill {folds} folds.</source>
      <translation>As amostras de {count} locais não bastam para {folds} partições.</translation>
    </message>
    <message>
      <source>Samples far from all the others, which the map leaves out: {count}. One is at {x:.8g}, {y:.8g}.</source>
      <translation>Amostras distantes de todas as outras, que ficam fora do mapa: {count}. Uma está em {x:.8g}, {y:.8g}.</translation>
    </message>
    <message>
      <source>Samples far from their held-out prediction: {count}. None was removed: they may be real. Check their values, units and coordinates.</source>
      <translation>Amostras distantes de sua predição de validação: {count}. Nenhuma foi removida: podem ser reais. Verifique seus valores, unidades e coordenadas.</translation>
    </message>
    <message>
      <source>Samples in no parcel, which are used with a level of their own: {count} (features {ids}).</source>
      <translation>Amostras fora de qualquer talhão, usadas com um nível próprio: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>Samples marked by fold. Several folds share each mark.</source>
      <translation>Amostras marcadas por partição. Várias partições usam o mesmo símbolo.</translation>
    </message>
    <message>
      <source>Samples of one colour and shape were held out together.</source>
      <translation>Amostras de mesma cor e forma foram retidas juntas.</translation>
    </message>
    <message>
      <source>Samples of {field}</source>
      <translation>Amostras de {field}</translation>
    </message>
    <message>
      <source>Samples of {field} beyond the limits: {count} of {total}. Check that the limits are in the property's units.</source>
      <translation>Amostras de {field} fora dos limites: {count} de {total}. Verifique se os limites estão nas unidades do atributo.</translation>
    </message>
    <message>
      <source>Samples with the same value are held out together. It overrides the method.</source>
      <translation>Amostras com o mesmo valor são retidas juntas. Prevalece sobre o método.</translation>
    </message>
    <message>
      <source>Samples: column of measurement errors</source>
      <translation>Amostras: coluna de erros de medição</translation>
    </message>
    <message>
      <source>Samples: distance of a revisit (m)</source>
      <translation>Amostras: distância de uma revisita (m)</translation>
    </message>
    <message>
      <source>Samples: gross errors</source>
      <translation>Amostras: erros grosseiros</translation>
    </message>
    <message>
      <source>Samples: {value}</source>
      <translation>Amostras: {value}</translation>
    </message>
    <message>
      <source>Sampling design</source>
      <translation>Plano amostral</translation>
    </message>
    <message>
      <source>Sampling points</source>
      <translation>Pontos de amostragem</translation>
    </message>
    <message>
      <source>Sand</source>
      <translation>Areia</translation>
    </message>
    <message>
      <source>Sand (%)</source>
      <translation>Areia (%)</translation>
    </message>
    <message>
      <source>Sandy clay</source>
      <translation>Argiloarenosa</translation>
    </message>
    <message>
      <source>Sandy clay loam</source>
      <translation>Franco-argiloarenosa</translation>
    </message>
    <message>
      <source>Sandy loam</source>
      <translation>Franco-arenosa</translation>
    </message>
    <message>
      <source>Save and map each model by itself.</source>
      <translation>Salve e mapeie cada modelo separadamente.</translation>
    </message>
    <message>
      <source>Save as CSV</source>
      <translation>Salvar como CSV</translation>
    </message>
    <message>
      <source>Save as SVG</source>
      <translation>Salvar como SVG</translation>
    </message>
    <message>
      <source>Save it with Export &gt; Save As, and use that.</source>
      <translation>Salve-a com Exportar &gt; Salvar como e use a cópia.</translation>
    </message>
    <message>
      <source>Save just the rows and columns of the samples as a new CSV file.</source>
      <translation>Salve só as linhas e colunas das amostras em um novo arquivo CSV.</translation>
    </message>
    <message>
      <source>Save the part that you need with Export &gt; Save As, and use that.</source>
      <translation>Salve a parte necessária com Exportar &gt; Salvar como e use-a.</translation>
    </message>
    <message>
      <source>Save the table as UTF-8, or set its encoding in the layer's properties.</source>
      <translation>Salve a tabela como UTF-8, ou defina a codificação nas propriedades da camada.</translation>
    </message>
    <message>
      <source>Saved as {path}.</source>
      <translation>Salvo como {path}.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Salvar…</translation>
    </message>
    <message>
      <source>Scale (gstat's range)</source>
      <translation>Escala (range do gstat)</translation>
    </message>
    <message>
      <source>Scatter plot of measured against predicted {field}</source>
      <translation>Dispersão de {field}: medido versus predito</translation>
    </message>
    <message>
      <source>Scatter plot of residuals against predictions</source>
      <translation>Dispersão dos resíduos versus predições</translation>
    </message>
    <message>
      <source>Score on the test samples</source>
      <translation>Avaliar nas amostras de teste</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <source>Scores a prediction raster from any tool, and its intervals, against measured samples.</source>
      <translation>Avalia um raster de predição de qualquer ferramenta, e seus intervalos, com amostras medidas.</translation>
    </message>
    <message>
      <source>Scores are of held-out samples. Coverage is the share of them inside their interval.</source>
      <translation>As métricas são das amostras retidas. Cobertura é a proporção delas dentro de seu intervalo.</translation>
    </message>
    <message>
      <source>Scores are the mean ± SD of {count} repeats.</source>
      <translation>As métricas são a média ± DP de {count} repetições.</translation>
    </message>
    <message>
      <source>Scores from the samples that made the selection are too optimistic. Select on training samples and test on others, or set the selection in “Map a soil property”, which repeats it in each fold.</source>
      <translation>Métricas das amostras usadas na seleção são otimistas. Selecione com amostras de treinamento e teste com outras, ou defina a seleção em “Mapear um atributo do solo”, que a repete em cada partição.</translation>
    </message>
    <message>
      <source>Scores of each parcel's held-out samples, beside the RMSE of giving them the mean of its other samples. With few samples in a parcel, they vary much by chance.</source>
      <translation>Métricas das amostras reservadas de cada talhão, ao lado do RMSE de atribuir-lhes a média das suas outras amostras. Com poucas amostras em um talhão, elas variam muito ao acaso.</translation>
    </message>
    <message>
      <source>Scores of the methods</source>
      <translation>Métricas dos métodos</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>Segundos</translation>
    </message>
    <message>
      <source>Seconds, or dates with times. It is needed only if the points are not in recorded order.</source>
      <translation>Segundos, ou datas com hora. Só é necessária se os pontos não estiverem na ordem de registro.</translation>
    </message>
    <message>
      <source>See in its log that the scheduler still runs, with the same Python and Dask as here.</source>
      <translation>Veja no log se o agendador ainda está ativo, com os mesmos Python e Dask daqui.</translation>
    </message>
    <message>
      <source>Select covariates</source>
      <translation>Selecionar covariáveis</translation>
    </message>
    <message>
      <source>Selected covariates</source>
      <translation>Covariáveis selecionadas</translation>
    </message>
    <message>
      <source>Selected on the map: features {ids}.</source>
      <translation>Selecionadas no mapa: feições {ids}.</translation>
    </message>
    <message>
      <source>Selected: {names}</source>
      <translation>Selecionadas: {names}</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Seleção</translation>
    </message>
    <message>
      <source>Selection of covariates: {selection}.</source>
      <translation>Seleção de covariáveis: {selection}.</translation>
    </message>
    <message>
      <source>Selection report</source>
      <translation>Relatório de seleção</translation>
    </message>
    <message>
      <source>Semivariance</source>
      <translation>Semivariância</translation>
    </message>
    <message>
      <source>Semivariance against distance in four directions</source>
      <translation>Semivariância versus distância em quatro direções</translation>
    </message>
    <message>
      <source>Semivariance against distance, with the model's curve</source>
      <translation>Semivariância versus distância, com a curva do modelo</translation>
    </message>
    <message>
      <source>Semivariance of the residuals of {subject}</source>
      <translation>Semivariância dos resíduos de {subject}</translation>
    </message>
    <message>
      <source>Semivariance of {subject}</source>
      <translation>Semivariância de {subject}</translation>
    </message>
    <message>
      <source>Semivariance of {subject}, in ({unit})²</source>
      <translation>Semivariância de {subject}, em ({unit})²</translation>
    </message>
    <message>
      <source>Separation to the east (m)</source>
      <translation>Separação para leste (m)</translation>
    </message>
    <message>
      <source>Separation to the north (m)</source>
      <translation>Separação para norte (m)</translation>
    </message>
    <message>
      <source>Set CRS to the one that they were recorded in, such as their UTM zone.</source>
      <translation>Defina CRS como o sistema em que foram registrados, como o fuso UTM.</translation>
    </message>
    <message>
      <source>Set ENCODING to the file's own, such as cp1252, UTF-16 or GB18030, or save it as CSV UTF-8.</source>
      <translation>Defina ENCODING como a codificação do arquivo, como cp1252, UTF-16 ou GB18030, ou salve-o como CSV UTF-8.</translation>
    </message>
    <message>
      <source>Set aside as gross errors in the helper {field} of layer “{layer}”: {samples}.</source>
      <translation>Separados como erros grosseiros na variável auxiliar {field} da camada “{layer}”: {samples}.</translation>
    </message>
    <message>
      <source>Set aside as gross errors in {field} of layer “{layer}”: {samples}. They are far from all other values, and their neighbours do not support them. Correct them, or set OUTLIERS to keep if they are real.</source>
      <translation>Separados como erros grosseiros em {field} da camada “{layer}”: {samples}. Ficam longe de todos os outros valores e seus vizinhos não os confirmam. Corrija-os, ou defina OUTLIERS como keep se forem reais.</translation>
    </message>
    <message>
      <source>Set gross errors aside, and name them</source>
      <translation>Separar os erros grosseiros e indicá-los</translation>
    </message>
    <message>
      <source>Set its CRS in the layer's properties.</source>
      <translation>Defina o SRC nas propriedades da camada.</translation>
    </message>
    <message>
      <source>Set the CRS of both, or of neither.</source>
      <translation>Defina o SRC de ambos ou de nenhum.</translation>
    </message>
    <message>
      <source>Set the layer's CRS to EPSG:4326, without reprojecting. For local plot coordinates, set no CRS.</source>
      <translation>Defina o SRC da camada como EPSG:4326, sem reprojetar. Para coordenadas locais de parcela, não defina nenhum SRC.</translation>
    </message>
    <message>
      <source>Set the transform to automatic or none.</source>
      <translation>Defina a transformação como Automático ou Nenhuma.</translation>
    </message>
    <message>
      <source>Set the transform to none.</source>
      <translation>Defina a transformação como none (Nenhuma).</translation>
    </message>
    <message>
      <source>Set {key} to one of: {bands}.</source>
      <translation>Defina {key} como uma destas: {bands}.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configurações</translation>
    </message>
    <message>
      <source>Several bands of probabilities have the same name.</source>
      <translation>Várias bandas de probabilidades têm o mesmo nome.</translation>
    </message>
    <message>
      <source>Several columns may hold the coordinates: {names}.</source>
      <translation>Várias colunas podem conter as coordenadas: {names}.</translation>
    </message>
    <message>
      <source>Several properties have the same name.</source>
      <translation>Vários atributos têm o mesmo nome.</translation>
    </message>
    <message>
      <source>Several sheets may hold the samples: {names}.</source>
      <translation>Várias planilhas podem conter as amostras: {names}.</translation>
    </message>
    <message>
      <source>Several workers at {address} died on the same tile.</source>
      <translation>Vários workers em {address} falharam no mesmo bloco.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporção</translation>
    </message>
    <message>
      <source>Share for testing (%)</source>
      <translation>Proporção para teste (%)</translation>
    </message>
    <message>
      <source>Share of samples inside their interval</source>
      <translation>Proporção de amostras dentro de seu intervalo</translation>
    </message>
    <message>
      <source>Share of samples surplus to their stratum</source>
      <translation>Proporção de amostras excedentes em seu estrato</translation>
    </message>
    <message>
      <source>Share of samples whose class was predicted rightly</source>
      <translation>Proporção de amostras cuja classe foi predita corretamente</translation>
    </message>
    <message>
      <source>Share of the samples (%)</source>
      <translation>Proporção das amostras (%)</translation>
    </message>
    <message>
      <source>Share of the variance explained</source>
      <translation>Proporção da variância explicada</translation>
    </message>
    <message>
      <source>Share that came true (%)</source>
      <translation>Proporção que se confirmou (%)</translation>
    </message>
    <message>
      <source>Share them among several runs.</source>
      <translation>Divida-os entre várias execuções.</translation>
    </message>
    <message>
      <source>Share within it (%)</source>
      <translation>Proporção acumulada (%)</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Planilha</translation>
    </message>
    <message>
      <source>Sheet: {name}.</source>
      <translation>Planilha: {name}.</translation>
    </message>
    <message>
      <source>Short structure</source>
      <translation>Estrutura curta</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Mostrar tudo</translation>
    </message>
    <message>
      <source>Shuffling the covariates of {field}…</source>
      <translation>Embaralhando as covariáveis de {field}…</translation>
    </message>
    <message>
      <source>Significance at the {level:g}% level, cell by cell.</source>
      <translation>Significância com {level:g}% de confiança, célula a célula.</translation>
    </message>
    <message>
      <source>Significant change</source>
      <translation>Mudança significativa</translation>
    </message>
    <message>
      <source>Significant gain</source>
      <translation>Ganho significativo</translation>
    </message>
    <message>
      <source>Significant loss</source>
      <translation>Perda significativa</translation>
    </message>
    <message>
      <source>Significant loss on {loss} ha, and significant gain on {gain} ha.</source>
      <translation>Perda significativa em {loss} ha e ganho significativo em {gain} ha.</translation>
    </message>
    <message>
      <source>Silhouette</source>
      <translation>Silhueta</translation>
    </message>
    <message>
      <source>Sill and range</source>
      <translation>Patamar e alcance</translation>
    </message>
    <message>
      <source>Silt</source>
      <translation>Silte</translation>
    </message>
    <message>
      <source>Silt (%)</source>
      <translation>Silte (%)</translation>
    </message>
    <message>
      <source>Silt loam</source>
      <translation>Franco-siltosa</translation>
    </message>
    <message>
      <source>Silty clay</source>
      <translation>Argilossiltosa</translation>
    </message>
    <message>
      <source>Silty clay loam</source>
      <translation>Franco-argilossiltosa</translation>
    </message>
    <message>
      <source>Simple kriging</source>
      <translation>Krigagem simples</translation>
    </message>
    <message>
      <source>Simple kriging (SK)</source>
      <translation>Krigagem simples (SK)</translation>
    </message>
    <message>
      <source>Simulate possible maps</source>
      <translation>Simular mapas possíveis</translation>
    </message>
    <message>
      <source>Sites needed to detect a change</source>
      <translation>Locais necessários para detectar uma mudança</translation>
    </message>
    <message>
      <source>Sites with no horizons, left out: {count} ({ids}).</source>
      <translation>Locais sem horizontes, excluídos: {count} ({ids}).</translation>
    </message>
    <message>
      <source>Sites, if the positions are in another table</source>
      <translation>Locais, se as posições estiverem em outra tabela</translation>
    </message>
    <message>
      <source>Skewness</source>
      <translation>Assimetria</translation>
    </message>
    <message>
      <source>Skip the model, or give the raster as a covariate to “Map a soil property”.</source>
      <translation>Não salve o modelo, ou informe o raster como covariável em “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>Slope is in degrees, by Horn's method on the output's cells. It is measured on the ground in any CRS, and aspect is from true north. Flat cells have an aspect, northness and eastness of 0.</source>
      <translation>A declividade é em graus, pelo método de Horn nas células da saída. É medida no terreno em qualquer SRC, e a orientação parte do norte verdadeiro. Células planas têm orientação e componentes norte e leste iguais a 0.</translation>
    </message>
    <message>
      <source>Smaller patches join a neighbour. Those that have none are kept.</source>
      <translation>Manchas menores se unem a uma vizinha. As que não têm vizinha são mantidas.</translation>
    </message>
    <message>
      <source>Smallest detectable change</source>
      <translation>Menor mudança detectável</translation>
    </message>
    <message>
      <source>Smooth the edges</source>
      <translation>Suavizar as bordas</translation>
    </message>
    <message>
      <source>So many random sites would find a mean change of each size in {power} of surveys, at the {level:g}% level. The numbers come from the variation among these samples.</source>
      <translation>Este número de locais aleatórios detectaria uma mudança média de cada tamanho em {power} dos levantamentos, ao nível de {level:g}%. Os números vêm da variação entre estas amostras.</translation>
    </message>
    <message>
      <source>Soil class</source>
      <translation>Classe de solo</translation>
    </message>
    <message>
      <source>Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones.</source>
      <translation>Mapas de solo, produtividade, terreno ou imagens. Todas as bandas têm o mesmo peso, e a primeira define a ordem das zonas.</translation>
    </message>
    <message>
      <source>Soil mass is counted from the surface.</source>
      <translation>A massa de solo é contada a partir da superfície.</translation>
    </message>
    <message>
      <source>Some places lack a coordinate or a covariate.</source>
      <translation>Falta uma coordenada ou covariável em alguns locais.</translation>
    </message>
    <message>
      <source>Some profiles of {field}</source>
      <translation>Alguns perfis de {field}</translation>
    </message>
    <message>
      <source>Some rows have no geometry, or one that is not a single point.</source>
      <translation>Algumas linhas não têm geometria, ou têm uma que não é um único ponto.</translation>
    </message>
    <message>
      <source>Spatial blocks</source>
      <translation>Blocos espaciais</translation>
    </message>
    <message>
      <source>Spatial coverage</source>
      <translation>Cobertura espacial</translation>
    </message>
    <message>
      <source>Spatial coverage: spread evenly</source>
      <translation>Cobertura espacial: distribuir uniformemente</translation>
    </message>
    <message>
      <source>Spatial dependence</source>
      <translation>Dependência espacial</translation>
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
      <translation>Picos e valores atípicos</translation>
    </message>
    <message>
      <source>Spline: smoothing (λ)</source>
      <translation>Spline: suavização (λ)</translation>
    </message>
    <message>
      <source>Split it, or delete the columns that you do not need.</source>
      <translation>Divida-a ou apague as colunas desnecessárias.</translation>
    </message>
    <message>
      <source>Split samples for training and testing</source>
      <translation>Dividir amostras em treinamento e teste</translation>
    </message>
    <message>
      <source>Split the samples</source>
      <translation>Dividir as amostras</translation>
    </message>
    <message>
      <source>Square root</source>
      <translation>Raiz quadrada</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids</source>
      <translation>Empilhamento dos híbridos de ELM e floresta</translation>
    </message>
    <message>
      <source>Stack of the ELM and forest hybrids (Stack)</source>
      <translation>Empilhamento dos híbridos de ELM e floresta (Stack)</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Desvio padrão</translation>
    </message>
    <message>
      <source>Standard deviation of {field}</source>
      <translation>Desvio padrão de {field}</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>Erro padrão</translation>
    </message>
    <message>
      <source>Standardised</source>
      <translation>Padronizado</translation>
    </message>
    <message>
      <source>Standardised error</source>
      <translation>Erro padronizado</translation>
    </message>
    <message>
      <source>Standing, or a repeated position</source>
      <translation>Parada, ou posição repetida</translation>
    </message>
    <message>
      <source>Start here. Choose the samples, the measured property and the covariates, and run. A trend on the covariates is fitted together with the variogram of what it leaves, and those residuals are kriged.</source>
      <translation>Comece aqui. Escolha as amostras, o atributo medido e as covariáveis, e execute. Uma tendência nas covariáveis é ajustada junto com o variograma de seus resíduos, que são então krigados.</translation>
    </message>
    <message>
      <source>Start it, check the address and any TLS settings, or leave SCHEDULER empty.</source>
      <translation>Inicie-o, verifique o endereço e as configurações de TLS, ou deixe SCHEDULER vazio.</translation>
    </message>
    <message>
      <source>Start of a pass</source>
      <translation>Início de uma passada</translation>
    </message>
    <message>
      <source>Start some with: {command}</source>
      <translation>Inicie alguns com: {command}</translation>
    </message>
    <message>
      <source>Stated</source>
      <translation>Declarada</translation>
    </message>
    <message>
      <source>Stated probability (%)</source>
      <translation>Probabilidade declarada (%)</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estatísticas</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Passo</translation>
    </message>
    <message>
      <source>Steps that cannot take limits used each censored sample's expected value.</source>
      <translation>As etapas que não aceitam limites usaram o valor esperado de cada amostra censurada.</translation>
    </message>
    <message>
      <source>Stepwise regression</source>
      <translation>Regressão stepwise</translation>
    </message>
    <message>
      <source>Stepwise regression and principal components feed an extreme learning machine, whose residuals are kriged. The map uses all samples. Scores come from a random 70/30 split, with everything learnt again from the 70%.</source>
      <translation>Regressão stepwise e componentes principais alimentam uma máquina de aprendizado extremo, cujos resíduos são krigados. O mapa usa todas as amostras. As métricas vêm de uma divisão aleatória 70/30, com tudo reaprendido nos 70%.</translation>
    </message>
    <message>
      <source>Stepwise regression of {field}</source>
      <translation>Regressão stepwise de {field}</translation>
    </message>
    <message>
      <source>Stepwise regression, then principal components</source>
      <translation>Regressão stepwise, depois componentes principais</translation>
    </message>
    <message>
      <source>Stock of each profile</source>
      <translation>Estoque de cada perfil</translation>
    </message>
    <message>
      <source>Stop and ask if there are many</source>
      <translation>Parar e perguntar se forem muitos</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Estratos</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estratégia</translation>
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
      <translation>Estruturas</translation>
    </message>
    <message>
      <source>Such as a profile or a farm. A sample with no value is in no group.</source>
      <translation>Como um perfil ou uma fazenda. Uma amostra sem valor fica sem grupo.</translation>
    </message>
    <message>
      <source>Such as a soil or geology map, in any CRS. Samples outside its polygons are left out, and cells left empty.</source>
      <translation>Por exemplo, um mapa de solos ou geológico, em qualquer SRC. Fora dos seus polígonos, as amostras são excluídas e as células ficam vazias.</translation>
    </message>
    <message>
      <source>Such as an EC or yield survey, or an older soil survey, in any CRS. It need not be made into a raster.</source>
      <translation>Por exemplo, um levantamento de CE ou de produtividade, ou um levantamento de solo anterior, em qualquer SRC. Não é preciso convertê-lo em raster.</translation>
    </message>
    <message>
      <source>Such as cp1252 or GB18030. If empty, it is UTF-8, UTF-16 or this computer's code page.</source>
      <translation>Por exemplo, cp1252 ou GB18030. Se vazio, é UTF-8, UTF-16 ou a página de código deste computador.</translation>
    </message>
    <message>
      <source>Such as g/kg: one for all the properties, or one for each with commas between. Labels only: nothing is converted.</source>
      <translation>Como g/kg: uma para todos os atributos ou uma para cada, separadas por vírgulas. São só rótulos: nada é convertido.</translation>
    </message>
    <message>
      <source>Such as soil types written as 1, 2 and 3. Names of classes are recognised without this.</source>
      <translation>Por exemplo, tipos de solo escritos como 1, 2 e 3. Nomes de classes são reconhecidos sem esta opção.</translation>
    </message>
    <message>
      <source>Such as tcp://host:8786. Its workers compute the map, and must see the rasters at the same paths. They are sent the model, which holds the samples. Left empty, the work stays on this computer.</source>
      <translation>Como tcp://host:8786. Seus workers calculam o mapa e devem ver os rasters nos mesmos caminhos. Eles recebem o modelo, que contém as amostras. Se vazio, o trabalho fica neste computador.</translation>
    </message>
    <message>
      <source>Such as yield, EC or a gamma count.</source>
      <translation>Como a produtividade, a CE ou uma contagem gama.</translation>
    </message>
    <message>
      <source>Suspect samples</source>
      <translation>Amostras suspeitas</translation>
    </message>
    <message>
      <source>System of classes</source>
      <translation>Sistema de classes</translation>
    </message>
    <message>
      <source>Table of rates per hectare</source>
      <translation>Tabela de doses por hectare</translation>
    </message>
    <message>
      <source>Table of samples</source>
      <translation>Tabela de amostras</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabelas</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Termo</translation>
    </message>
    <message>
      <source>Terminals read shapefiles. To get one, end the rate map's name in .shp.</source>
      <translation>Os monitores leem shapefiles. Para obter um, termine o nome do mapa de doses em .shp.</translation>
    </message>
    <message>
      <source>Terrain: aspect</source>
      <translation>Terreno: orientação</translation>
    </message>
    <message>
      <source>Terrain: band of the elevation model</source>
      <translation>Terreno: banda do modelo de elevação</translation>
    </message>
    <message>
      <source>Terrain: unit of the heights</source>
      <translation>Terreno: unidade das altitudes</translation>
    </message>
    <message>
      <source>Terrain: window for relief (cells)</source>
      <translation>Terreno: janela da amplitude do relevo (células)</translation>
    </message>
    <message>
      <source>Test on samples that were set aside first.</source>
      <translation>Teste com amostras separadas de antemão.</translation>
    </message>
    <message>
      <source>Test points of {field}: only {count}. Scores from so few are not reliable.</source>
      <translation>Pontos de teste de {field}: só {count}. Métricas com tão poucos não são confiáveis.</translation>
    </message>
    <message>
      <source>Test predictions</source>
      <translation>Predições de teste</translation>
    </message>
    <message>
      <source>Test samples</source>
      <translation>Amostras de teste</translation>
    </message>
    <message>
      <source>Test: confidence level (%)</source>
      <translation>Teste: nível de confiança (%)</translation>
    </message>
    <message>
      <source>Test: correlation of the maps' errors</source>
      <translation>Teste: correlação entre os erros dos mapas</translation>
    </message>
    <message>
      <source>Test: probability of</source>
      <translation>Teste: probabilidade de</translation>
    </message>
    <message>
      <source>Tests several methods on the same held-out samples, and says whether the best one's advantage is more than chance.</source>
      <translation>Testa vários métodos nas mesmas amostras retidas e diz se a vantagem do melhor vai além do acaso.</translation>
    </message>
    <message>
      <source>Text and whole numbers are classes, and other numbers are amounts. A saved model finds its own columns.</source>
      <translation>Texto e números inteiros são classes, e os demais números são quantidades. Um modelo salvo encontra as suas próprias colunas.</translation>
    </message>
    <message>
      <source>Text file: encoding</source>
      <translation>Arquivo de texto: codificação</translation>
    </message>
    <message>
      <source>Textbook ordinary or simple kriging, for any number of samples.</source>
      <translation>Krigagem ordinária ou simples clássica, para qualquer número de amostras.</translation>
    </message>
    <message>
      <source>Texture class</source>
      <translation>Classe textural</translation>
    </message>
    <message>
      <source>Texture classes</source>
      <translation>Classes texturais</translation>
    </message>
    <message>
      <source>That is {margin} less than with the samples' mean everywhere ({rmse}).</source>
      <translation>Isso é {margin} menos do que usando a média das amostras em toda a área ({rmse}).</translation>
    </message>
    <message>
      <source>That is {share} of the tested area. Where nothing has changed, chance alone flags up to {chance:g}% on average, in groups of cells, and more in some pairs of surveys.</source>
      <translation>Isso é {share} da área testada. Onde nada mudou, o acaso sinaliza em média até {chance:g}%, em manchas, e mais em alguns pares de levantamentos.</translation>
    </message>
    <message>
      <source>That makes {columns:,} columns for {count:,} profiles. The limit is {most:,} columns or {cells:,} values.</source>
      <translation>Isso gera {columns} colunas para {count} perfis. O limite é de {most} colunas ou {cells} valores.</translation>
    </message>
    <message>
      <source>That of a new sample includes the nugget. That of the surface leaves it out, and is the right one for measuring change.</source>
      <translation>A de uma nova amostra inclui o efeito pepita. A da superfície o exclui e é a indicada para avaliar mudanças.</translation>
    </message>
    <message>
      <source>That of the intervals of the mean change, and of the test in each cell.</source>
      <translation>O dos intervalos da mudança média e o do teste em cada célula.</translation>
    </message>
    <message>
      <source>The DEM's CRS is not in metres, but its heights were taken to be. If not, set HEIGHT_UNIT.</source>
      <translation>O SRC do MDE não está em metros, mas as altitudes foram consideradas em metros. Se não estiverem, defina HEIGHT_UNIT.</translation>
    </message>
    <message>
      <source>The Dask cluster at {address} was lost, or dropped the work.</source>
      <translation>O cluster Dask em {address} foi perdido ou abandonou o trabalho.</translation>
    </message>
    <message>
      <source>The Dask process at {name} cannot load Hybrid Kriging ({reason}).</source>
      <translation>O processo Dask em {name} não consegue carregar o Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>The Dask process at {name} has Hybrid Kriging {found}, and this computer has {version}.</source>
      <translation>O processo Dask em {name} tem o Hybrid Kriging {found}, e este computador tem o {version}.</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers.</source>
      <translation>O agendador Dask em {address} não tem workers.</translation>
    </message>
    <message>
      <source>The RMSE of {method} is {margin} below that of the second best, {second} ({rmse}).</source>
      <translation>O RMSE de {method} é {margin} menor que o do segundo colocado, {second} ({rmse}).</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the covariates and the predicted level.</source>
      <translation>O DP foi reescalado para acompanhar a magnitude desses erros, conforme as covariáveis e o nível predito.</translation>
    </message>
    <message>
      <source>The SD was scaled to follow the size of those errors, by the predicted level.</source>
      <translation>O DP foi reescalado para acompanhar a magnitude desses erros, conforme o nível predito.</translation>
    </message>
    <message>
      <source>The accuracy for {field} was not tested.</source>
      <translation>A acurácia para {field} não foi testada.</translation>
    </message>
    <message>
      <source>The accuracy was not tested on unseen samples.</source>
      <translation>A acurácia não foi testada em amostras não vistas.</translation>
    </message>
    <message>
      <source>The address of {key} ({address}) may hold a login, so it is left out. Put it for {word}.</source>
      <translation>O endereço de {key} ({address}) pode conter credenciais, por isso foi omitido. Coloque-o no lugar de {word}.</translation>
    </message>
    <message>
      <source>The angles of “{name}” are all within 6.3° of north. If they are radians, convert them to degrees.</source>
      <translation>Os ângulos de “{name}” estão todos a até 6.3° do norte. Se forem radianos, converta-os em graus.</translation>
    </message>
    <message>
      <source>The area is that of the model's own map. To map other ground, give MASK or EXTENT.</source>
      <translation>A área é a do mapa original do modelo. Para mapear outro terreno, informe MASK ou EXTENT.</translation>
    </message>
    <message>
      <source>The area to map is the box around the samples.</source>
      <translation>A área a mapear é o retângulo em torno das amostras.</translation>
    </message>
    <message>
      <source>The area to map is the ground between and around the samples: {share:.2g}% of their box. For another area, give a mask or an extent.</source>
      <translation>A área a mapear é o terreno entre as amostras e em torno delas: {share:.2g}% do seu retângulo. Para outra área, informe uma máscara ou uma extensão.</translation>
    </message>
    <message>
      <source>The areas of zones can be added, but their bounds cannot.</source>
      <translation>As áreas das zonas podem ser somadas, mas seus limites não.</translation>
    </message>
    <message>
      <source>The bands of probabilities do not add up to 1 or to 100 at the samples.</source>
      <translation>As bandas de probabilidades não somam 1 nem 100 nas amostras.</translation>
    </message>
    <message>
      <source>The best of several scores is a little optimistic, because chance helped it to be the best.</source>
      <translation>O melhor de vários resultados é um pouco otimista, pois a sorte ajudou a escolhê-lo.</translation>
    </message>
    <message>
      <source>The categorical covariate “{name}” takes {count:,} different values at {samples:,} samples, so it seems to be continuous. Classes need codes, and at most {limit:,} of them.</source>
      <translation>A covariável categórica “{name}” tem {count} valores distintos em {samples} amostras e parece ser contínua. Classes requerem códigos, no máximo {limit}.</translation>
    </message>
    <message>
      <source>The cell size is {size}.</source>
      <translation>O tamanho da célula é {size}.</translation>
    </message>
    <message>
      <source>The cells form no sharply distinct groups, so another number may serve as well.</source>
      <translation>As células não formam grupos bem distintos, por isso outro número pode servir igualmente.</translation>
    </message>
    <message>
      <source>The cells have only enough different values for {count} zones.</source>
      <translation>As células só têm valores distintos suficientes para {count} zonas.</translation>
    </message>
    <message>
      <source>The cells then cover the whole area, up to its edge. By default a cell's centre must be inside.</source>
      <translation>Assim as células cobrem toda a área, até a borda. Por padrão, o centro da célula deve estar dentro.</translation>
    </message>
    <message>
      <source>The change comes from “Map the change between two surveys”. Where sites were revisited, it is more precise than the difference of the two maps.</source>
      <translation>A mudança vem de “Mapear a mudança entre dois levantamentos”. Onde os locais foram revisitados, ela é mais precisa do que a diferença dos dois mapas.</translation>
    </message>
    <message>
      <source>The change from the earlier survey to the later. A loss is negative.</source>
      <translation>A mudança do levantamento anterior para o posterior. Uma perda é negativa.</translation>
    </message>
    <message>
      <source>The class codes of {name} are too large for the output to keep apart.</source>
      <translation>Os códigos de classe de {name} são grandes demais para a saída distingui-los.</translation>
    </message>
    <message>
      <source>The class of the predicted clay, silt and sand, a band for each depth.</source>
      <translation>A classe da argila, do silte e da areia preditos, uma banda por profundidade.</translation>
    </message>
    <message>
      <source>The class of the predicted {parts}.</source>
      <translation>A classe das predições de {parts}.</translation>
    </message>
    <message>
      <source>The class was right for {share} of {count} samples, each predicted from the others.</source>
      <translation>A classe estava certa em {share} de {count} amostras, cada uma predita a partir das outras.</translation>
    </message>
    <message>
      <source>The classes tell little more than that. The maps of clay, silt and sand may tell more.</source>
      <translation>As classes dizem pouco mais que isso. Os mapas de argila, silte e areia podem dizer mais.</translation>
    </message>
    <message>
      <source>The closer the samples lie to the 1:1 line, the better the predictions.</source>
      <translation>Quanto mais perto da linha 1:1 estão as amostras, melhores as predições.</translation>
    </message>
    <message>
      <source>The column hk_layers keeps the measured layers, from which “Carbon stock of each profile” works.</source>
      <translation>A coluna hk_layers guarda as camadas medidas, com as quais trabalha “Estoque de carbono de cada perfil”.</translation>
    </message>
    <message>
      <source>The column holds codes of classes</source>
      <translation>A coluna contém códigos de classes</translation>
    </message>
    <message>
      <source>The column whose values label them.</source>
      <translation>A coluna cujos valores servem de rótulo.</translation>
    </message>
    <message>
      <source>The column “{name}” has missing or infinite values (NaN or inf).</source>
      <translation>A coluna “{name}” tem valores ausentes ou infinitos (NaN ou inf).</translation>
    </message>
    <message>
      <source>The computer ran out of memory. Close other programs, or use fewer samples, properties or threads.</source>
      <translation>O computador ficou sem memória. Feche outros programas ou use menos amostras, atributos ou threads.</translation>
    </message>
    <message>
      <source>The coordinate system {crs} could not be read.</source>
      <translation>Não foi possível ler o sistema de coordenadas {crs}.</translation>
    </message>
    <message>
      <source>The coordinates look like degrees, but the layer's CRS is a projected one. {extent}.</source>
      <translation>As coordenadas parecem graus, mas o SRC da camada é projetado. {extent}.</translation>
    </message>
    <message>
      <source>The coordinates seem to be degrees, but they have no CRS.</source>
      <translation>As coordenadas parecem ser graus, mas não têm SRC.</translation>
    </message>
    <message>
      <source>The coordinates start near 0, 0 and do not fit {crs}, so that CRS was not used.</source>
      <translation>As coordenadas começam perto de 0, 0 e não cabem em {crs}, por isso esse SRC não foi usado.</translation>
    </message>
    <message>
      <source>The correlation filter drops one of each pair with |r| of 0.6 or more. Stepwise regression enters covariates at p &lt; 0.05 and removes them at p &gt; 0.10. Principal components hold at least 80% of the variance and are rotated by varimax.</source>
      <translation>O filtro de correlação descarta uma de cada par com |r| de 0.6 ou mais. A regressão stepwise inclui covariáveis com p &lt; 0.05 e as remove com p &gt; 0.10. Os componentes principais retêm ao menos 80% da variância e são rotacionados por varimax.</translation>
    </message>
    <message>
      <source>The counts of cells tell where to look, not how much there is. A prediction is an average, so the map has fewer high and low values than the soil. A count also takes each cell whole or not at all: 100 ha with a probability of 30% hold about 30 ha past the threshold, although no cell there is likely to be past it.</source>
      <translation>As contagens de células dizem onde olhar, não quanto há. Uma predição é uma média, então o mapa tem menos valores altos e baixos que o solo. Além disso, uma contagem toma cada célula inteira ou não a toma: 100 ha com probabilidade de 30% contêm cerca de 30 ha além do limiar, embora ali nenhuma célula em particular tenha grande chance de ultrapassá-lo.</translation>
    </message>
    <message>
      <source>The covariate that correlates most with {field} is {name} (r = {r}).</source>
      <translation>A covariável mais correlacionada com {field} é {name} (r = {r}).</translation>
    </message>
    <message>
      <source>The covariate “{name}” is missing.</source>
      <translation>Falta a covariável “{name}”.</translation>
    </message>
    <message>
      <source>The covariates have {count:,} bands. The limit is {limit:,}.</source>
      <translation>As covariáveis têm {count} bandas. O limite é {limit}.</translation>
    </message>
    <message>
      <source>The datum shift grid between {first} and {second} could not be downloaded, so the best transformation on this computer was used.</source>
      <translation>Não foi possível baixar a grade de transformação de datum entre {first} e {second}, por isso foi usada a melhor transformação deste computador.</translation>
    </message>
    <message>
      <source>The default suits most surveys. Forests and the stack need scikit-learn.</source>
      <translation>O padrão serve para a maioria dos levantamentos. As florestas e o empilhamento precisam do scikit-learn.</translation>
    </message>
    <message>
      <source>The default suits most surveys. Without covariates, a hybrid is ordinary kriging.</source>
      <translation>O padrão serve para a maioria dos levantamentos. Sem covariáveis, um híbrido é krigagem ordinária.</translation>
    </message>
    <message>
      <source>The delay is {delay} readings, so each value was moved about {metres} m along the track.</source>
      <translation>O atraso é de {delay} leituras, então cada valor foi deslocado cerca de {metres} m ao longo do trajeto.</translation>
    </message>
    <message>
      <source>The difference was not tested.</source>
      <translation>A diferença não foi testada.</translation>
    </message>
    <message>
      <source>The difference. Brown is loss, and green is gain.</source>
      <translation>A diferença. Marrom é perda e verde é ganho.</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped.</source>
      <translation>As diferenças nos locais revisitados foram mapeadas.</translation>
    </message>
    <message>
      <source>The differences at the revisited sites were mapped. The other sites gave a second estimate, from a map of each survey. The two were weighted by their precision.</source>
      <translation>As diferenças nos locais revisitados foram mapeadas. Os outros locais deram uma segunda estimativa, a partir de um mapa de cada levantamento. As duas foram ponderadas pela precisão.</translation>
    </message>
    <message>
      <source>The direction and the ratio of the ranges were given, not fitted.</source>
      <translation>A direção e a razão entre os alcances foram informadas, não ajustadas.</translation>
    </message>
    <message>
      <source>The direction was given. The ratio of the ranges is fitted only by REML, with the range.</source>
      <translation>A direção foi informada. A razão entre os alcances só é ajustada por REML, com o alcance.</translation>
    </message>
    <message>
      <source>The distance at which correlation has fallen to 5%, or to 0 for the spherical model. Fitted if empty.</source>
      <translation>A distância em que a correlação cai a 5%, ou a 0 no modelo esférico. Ajustado se vazio.</translation>
    </message>
    <message>
      <source>The distance is the root mean square over the area.</source>
      <translation>A distância é a média quadrática na área.</translation>
    </message>
    <message>
      <source>The dots are those of the first repeat.</source>
      <translation>Os pontos são os da primeira repetição.</translation>
    </message>
    <message>
      <source>The earlier map of {field} is in {before} and the later in {after}. Nothing was converted.</source>
      <translation>O mapa anterior de {field} está em {before} e o posterior em {after}. Nada foi convertido.</translation>
    </message>
    <message>
      <source>The earlier samples average {before:.3g} and the later ones {after:.3g}. Check their units.</source>
      <translation>A média das amostras anteriores é {before:.3g} e a das posteriores {after:.3g}. Verifique as unidades.</translation>
    </message>
    <message>
      <source>The error is {margin} larger than with a textbook variogram and no transform ({rmse}).</source>
      <translation>O erro é {margin} maior do que com um variograma clássico e sem transformação ({rmse}).</translation>
    </message>
    <message>
      <source>The error is {margin} smaller than with a textbook variogram and no transform ({rmse}).</source>
      <translation>O erro é {margin} menor do que com um variograma clássico e sem transformação ({rmse}).</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. Each class's share everywhere does as well or better ({plain}): do not rely on the pattern.</source>
      <translation>O erro das probabilidades (escore de Brier) é {brier}. A proporção de cada classe em toda parte é igual ou melhor ({plain}): não confie no padrão.</translation>
    </message>
    <message>
      <source>The error of the probabilities (Brier score) is {brier}. That is {margin} less than with each class's share everywhere ({plain}).</source>
      <translation>O erro das probabilidades (escore de Brier) é {brier}. Isso é {margin} menor do que com a proporção de cada classe em toda parte ({plain}).</translation>
    </message>
    <message>
      <source>The errors of neighbouring cells are correlated, so zonal statistics of an SD map cannot say how uncertain a mean is. This tool includes that correlation, the error of the trend and the transform. For ordinary kriging without a transform it is block kriging.</source>
      <translation>Os erros de células vizinhas são correlacionados, por isso estatísticas zonais de um mapa de DP não dão a incerteza de uma média. Esta ferramenta considera essa correlação, o erro da tendência e a transformação. Na krigagem ordinária sem transformação, equivale à krigagem em blocos.</translation>
    </message>
    <message>
      <source>The errors of {field} are read from column “{column}”.</source>
      <translation>Os erros de {field} são lidos da coluna “{column}”.</translation>
    </message>
    <message>
      <source>The extent</source>
      <translation>A extensão</translation>
    </message>
    <message>
      <source>The file of this map states no test of its accuracy.</source>
      <translation>O arquivo deste mapa não informa nenhum teste de sua acurácia.</translation>
    </message>
    <message>
      <source>The fitted model of each property, for “Krige” or “Map a soil property”.</source>
      <translation>O modelo ajustado de cada atributo, para “Krigar” ou “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>The fitted model, to apply later. It holds the places and values of the samples and of any helpers.</source>
      <translation>O modelo ajustado, para aplicar depois. Contém os locais e valores das amostras e das variáveis auxiliares.</translation>
    </message>
    <message>
      <source>The fitted trend takes up as much as {share} of the residuals' variation, so their lags are expected on the dotted line, below the curve.</source>
      <translation>A tendência ajustada absorve até {share} da variação dos resíduos, por isso os seus lags são esperados na linha pontilhada, abaixo da curva.</translation>
    </message>
    <message>
      <source>The fold column {field} has the same value for all samples.</source>
      <translation>A coluna de partições {field} tem o mesmo valor em todas as amostras.</translation>
    </message>
    <message>
      <source>The fold column {field} is empty for {count} of the samples (features {ids}).</source>
      <translation>A coluna de partições {field} está vazia em {count} das amostras (feições {ids}).</translation>
    </message>
    <message>
      <source>The forest also saw the coordinates, along oblique directions.</source>
      <translation>A floresta também usou as coordenadas, em direções oblíquas.</translation>
    </message>
    <message>
      <source>The formula cannot be worked out ({reason}).</source>
      <translation>A fórmula não pode ser calculada ({reason}).</translation>
    </message>
    <message>
      <source>The formula uses “{name}”, which is no band or column.</source>
      <translation>A fórmula usa “{name}”, que não é uma banda nem uma coluna.</translation>
    </message>
    <message>
      <source>The further trends were not fitted: only the report shows them.</source>
      <translation>As outras tendências não foram ajustadas: só o relatório as mostra.</translation>
    </message>
    <message>
      <source>The given sills are used on the scale of {stated}. Without them, the fit would choose {automatic}. If they are on another scale, choose its transform.</source>
      <translation>Os patamares informados são usados na escala de {stated}. Sem eles, o ajuste escolheria {automatic}. Se estiverem em outra escala, escolha a sua transformação.</translation>
    </message>
    <message>
      <source>The given sills suit {automatic}, and not {stated}. They are used on the scale of {automatic}.</source>
      <translation>Os patamares informados correspondem a {automatic}, e não a {stated}. São usados na escala de {automatic}.</translation>
    </message>
    <message>
      <source>The grid</source>
      <translation>A grade</translation>
    </message>
    <message>
      <source>The grid has {count:,} cells. The limit for zones is {limit:,}.</source>
      <translation>A grade tem {count} células. O limite para zonas é {limit}.</translation>
    </message>
    <message>
      <source>The header is on line {line}. X is “{x}” and Y is “{y}”.</source>
      <translation>O cabeçalho está na linha {line}. X é “{x}” e Y é “{y}”.</translation>
    </message>
    <message>
      <source>The helper layer “{layer}” is given without a column.</source>
      <translation>A camada auxiliar “{layer}” foi informada sem coluna.</translation>
    </message>
    <message>
      <source>The helper {field} is kriged without covariates, as {count} of its points are off the rasters.</source>
      <translation>A variável auxiliar {field} é krigada sem covariáveis, pois {count} dos seus pontos estão fora dos rasters.</translation>
    </message>
    <message>
      <source>The helper {field}, points off the rasters or on nodata, left out: {count} (features {ids}).</source>
      <translation>Variável auxiliar {field}, pontos excluídos fora dos rasters ou em células sem dados: {count} (feições {ids}).</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {at_sites} where it was measured itself, and not elsewhere.</source>
      <translation>A variável auxiliar {name} ({places:,} locais) foi usada. Reduziu o RMSE de {field} em {at_sites} onde ela mesma foi medida, e não em outros locais.</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}, and by {at_sites} where it was measured itself.</source>
      <translation>A variável auxiliar {name} ({places:,} locais) foi usada. Reduziu o RMSE de {field} em {gain}, e em {at_sites} onde ela mesma foi medida.</translation>
    </message>
    <message>
      <source>The helper {name} ({places:,} places) was used. It lowered the RMSE of {field} by {gain}.</source>
      <translation>A variável auxiliar {name} ({places:,} locais) foi usada. Reduziu o RMSE de {field} em {gain}.</translation>
    </message>
    <message>
      <source>The helper {name} has no values near the samples of {field}.</source>
      <translation>A variável auxiliar {name} não tem valores perto das amostras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} holds the samples of {field} themselves.</source>
      <translation>A variável auxiliar {name} contém as próprias amostras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it did not lower the errors of {field}.</source>
      <translation>A variável auxiliar {name} não foi usada: não reduziu os erros de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it does not vary among the samples of {field}.</source>
      <translation>A variável auxiliar {name} não foi usada: não varia entre as amostras de {field}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it has {places:,} places, and needs at least {fewest}.</source>
      <translation>A variável auxiliar {name} não foi usada: tem {places:,} locais e precisa de pelo menos {fewest}.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it lowered the RMSE of {field} by {gain}, which could be chance.</source>
      <translation>A variável auxiliar {name} não foi usada: reduziu o RMSE de {field} em {gain}, o que pode ser acaso.</translation>
    </message>
    <message>
      <source>The helper {name} was not used: it tells of {field} only where it was measured itself. It would need more places of its own.</source>
      <translation>A variável auxiliar {name} não foi usada: só informa sobre {field} onde ela mesma foi medida. Precisaria de mais locais próprios.</translation>
    </message>
    <message>
      <source>The helper “{field}” has no values near the map.</source>
      <translation>A variável auxiliar “{field}” não tem valores perto do mapa.</translation>
    </message>
    <message>
      <source>The hypercube needs covariates, infill a model, and revisit a map. Coverage needs only an area.</source>
      <translation>O hipercubo requer covariáveis; o adensamento, um modelo; e a revisita, um mapa. A cobertura só requer uma área.</translation>
    </message>
    <message>
      <source>The hypercube needs covariates.</source>
      <translation>O hipercubo requer covariáveis.</translation>
    </message>
    <message>
      <source>The interval comes from simulated maps that agree with the samples, and is widened by the errors made in predicting each sample from the others. Of {count} samples, {passed} are past the threshold, and those predictions expected {expected}.</source>
      <translation>O intervalo vem de mapas simulados que concordam com as amostras, e é ampliado pelos erros ao predizer cada amostra a partir das outras. De {count} amostras, {passed} estão além do limiar, e essas predições esperavam {expected}.</translation>
    </message>
    <message>
      <source>The interval holds 0, but any other change within it is possible too.</source>
      <translation>O intervalo contém o 0, mas qualquer outra mudança dentro dele também é possível.</translation>
    </message>
    <message>
      <source>The intervals are at {level:g}%, as their raster records.</source>
      <translation>Os intervalos são de {level:g}%, conforme registrado no raster.</translation>
    </message>
    <message>
      <source>The intervals cover the error of mapping, but not a bias of the laboratory or of an assumed bulk density.</source>
      <translation>Os intervalos cobrem o erro do mapeamento, mas não um viés do laboratório ou de uma densidade do solo presumida.</translation>
    </message>
    <message>
      <source>The joint fit is the more accurate. Two steps follow the published recipes: the trend, then its residuals.</source>
      <translation>O ajuste conjunto é o mais acurado. O de duas etapas segue os procedimentos publicados: a tendência, depois seus resíduos.</translation>
    </message>
    <message>
      <source>The kept readings, moved for the delay and levelled. The new columns are raw_value and pass.</source>
      <translation>As leituras mantidas, deslocadas conforme o atraso e niveladas. As novas colunas são raw_value e pass.</translation>
    </message>
    <message>
      <source>The kriged residuals came from versions of the trend that had not seen the sample.</source>
      <translation>Os resíduos krigados vieram de versões da tendência que não viram a amostra.</translation>
    </message>
    <message>
      <source>The lags differ from the model by more than chance. Look for a few extreme samples, a trend across the area, or a part that varies more than the rest.</source>
      <translation>Os lags diferem do modelo mais do que o acaso explica. Procure algumas amostras extremas, uma tendência na área ou uma parte que varie mais que o resto.</translation>
    </message>
    <message>
      <source>The lags differ from the model by no more than chance. They share their samples, so they stray together, and a curve that follows them more closely need not predict better.</source>
      <translation>Os lags não diferem do modelo mais do que o acaso explica. Eles compartilham as amostras, por isso se desviam juntos, e uma curva que os siga mais de perto nem sempre prediz melhor.</translation>
    </message>
    <message>
      <source>The lags differ from this curve by more than chance.</source>
      <translation>Os lags diferem desta curva mais do que o acaso explica.</translation>
    </message>
    <message>
      <source>The later map minus the earlier, a band for each property.</source>
      <translation>O mapa posterior menos o anterior, uma banda por atributo.</translation>
    </message>
    <message>
      <source>The later survey may revisit all the sites, some or none. Revisited sites are recognised by their positions. Their differences are mapped, which finds far smaller changes than two separate maps do.</source>
      <translation>O levantamento posterior pode revisitar todos os locais, alguns ou nenhum. Os locais revisitados são reconhecidos pela posição. As suas diferenças são mapeadas, o que detecta mudanças muito menores do que dois mapas separados.</translation>
    </message>
    <message>
      <source>The layer has no column “{field}”.</source>
      <translation>A camada não tem a coluna “{field}”.</translation>
    </message>
    <message>
      <source>The layers overlap so much that they cut each other into more than {limit:,} pieces.</source>
      <translation>As camadas se sobrepõem tanto que se dividem em mais de {limit} partes.</translation>
    </message>
    <message>
      <source>The likeliest class. North is up. The legend has the classes that are the likeliest somewhere.</source>
      <translation>A classe mais provável. O norte fica para cima. A legenda traz as classes que são as mais prováveis em algum lugar.</translation>
    </message>
    <message>
      <source>The limits of the intervals, from the top down. Always in cm.</source>
      <translation>Os limites dos intervalos, de cima para baixo. Sempre em cm.</translation>
    </message>
    <message>
      <source>The limits serve all the properties, but {count} samples of {field} are beyond them.</source>
      <translation>Os limites valem para todos os atributos, mas {count} amostras de {field} os ultrapassam.</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for a prediction.</source>
      <translation>Os limites {low:g} e {high:g} não deixam espaço para uma predição.</translation>
    </message>
    <message>
      <source>The limits {low:g} and {high:g} leave no room for {field}, which runs from {least:g} to {most:g}.</source>
      <translation>Os limites {low:g} e {high:g} não deixam espaço para {field}, que vai de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>The lower bound of {field} is above the upper at {count} of the samples (features {ids}).</source>
      <translation>O limite inferior de {field} está acima do superior em {count} das amostras (feições {ids}).</translation>
    </message>
    <message>
      <source>The manual, in English</source>
      <translation>O manual, em inglês</translation>
    </message>
    <message>
      <source>The map gives {accuracy} of them their own class. Expect worse at other places.</source>
      <translation>O mapa dá a própria classe a {accuracy} delas. Espere menos acertos em outros locais.</translation>
    </message>
    <message>
      <source>The map has no CRS, so its hectares take its units for metres.</source>
      <translation>O mapa não tem SRC, então para os hectares suas unidades são tomadas como metros.</translation>
    </message>
    <message>
      <source>The map is grey because its pattern cannot be relied on.</source>
      <translation>O mapa está em cinza porque seu padrão não é confiável.</translation>
    </message>
    <message>
      <source>The map is made from the training samples alone and scored on the others. It is the map that “Map a soil property” gives from those samples with two-step fitting, unless a lower limit comes into play.</source>
      <translation>O mapa é feito só com as amostras de treinamento e avaliado nas outras. É o mapa que “Mapear um atributo do solo” gera com essas amostras no ajuste em duas etapas, salvo se um limite inferior atuar.</translation>
    </message>
    <message>
      <source>The map is of {name}, not of {field}.</source>
      <translation>O mapa é de {name}, não de {field}.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, better than the commonest class.</source>
      <translation>O mapa de {field} acerta em {accuracy} das amostras não vistas, mais do que a classe mais comum.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples, not clearly better than the commonest class.</source>
      <translation>O mapa de {field} acerta em {accuracy} das amostras não vistas, sem superar claramente a classe mais comum.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples.</source>
      <translation>O mapa de {field} acerta em {accuracy} das amostras não vistas.</translation>
    </message>
    <message>
      <source>The map of {field} is right at {accuracy} of unseen samples. Only its probabilities are clearly better than the commonest class.</source>
      <translation>O mapa de {field} acerta em {accuracy} das amostras não vistas. Só as suas probabilidades são claramente melhores do que a classe mais comum.</translation>
    </message>
    <message>
      <source>The map of {name} is little or no better than one mean for each parcel (R² {r2} inside them).</source>
      <translation>O mapa de {name} é pouco ou nada melhor do que uma média por talhão (R² {r2} dentro deles).</translation>
    </message>
    <message>
      <source>The map of {name} predicts no better than the mean (R² {r2}).</source>
      <translation>O mapa de {name} não prediz melhor do que a média (R² {r2}).</translation>
    </message>
    <message>
      <source>The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.</source>
      <translation>O mapa reproduz {r2} da variação delas, com RMSE de {rmse}. Espere resultado pior em outros locais.</translation>
    </message>
    <message>
      <source>The map was made from another set of samples. The scores are valid only if these were not part of it.</source>
      <translation>O mapa foi feito com outro conjunto de amostras. Os indicadores só valem se estas não faziam parte dele.</translation>
    </message>
    <message>
      <source>The map would be empty: no cell has usable values of all the inputs.</source>
      <translation>O mapa ficaria vazio: nenhuma célula tem valores utilizáveis de todas as entradas.</translation>
    </message>
    <message>
      <source>The map would be empty: no cell's centre lies within the mask.</source>
      <translation>O mapa ficaria vazio: nenhum centro de célula está dentro da máscara.</translation>
    </message>
    <message>
      <source>The map would be empty: there are no values of {names} in the area to map.</source>
      <translation>O mapa ficaria vazio: não há valores de {names} na área a mapear.</translation>
    </message>
    <message>
      <source>The map would have {cells:,.0f} cells ({columns:,.0f} by {rows:,.0f}). The limit is {limit:,} cells, and {side:,} on a side.</source>
      <translation>O mapa teria {cells:.0f} células ({columns:.0f} por {rows:.0f}). O limite é de {limit} células e {side} por lado.</translation>
    </message>
    <message>
      <source>The map's mean is {map_mean:.4g}. The samples' declustered mean is {declustered:.4g}, and their plain mean is {plain:.4g}. If the places were chosen for their values, the first two remove only part of that bias, and intervals do not include the rest. Add samples in the gaps.</source>
      <translation>A média do mapa é {map_mean:.4g}. A média desagrupada das amostras é {declustered:.4g} e sua média simples é {plain:.4g}. Se os locais foram escolhidos por seus valores, as duas primeiras removem apenas parte desse viés, e os intervalos não incluem o restante. Adicione amostras nas lacunas.</translation>
    </message>
    <message>
      <source>The map's report gives the accuracy of each class.</source>
      <translation>O relatório do mapa dá a acurácia de cada classe.</translation>
    </message>
    <message>
      <source>The map's uncertainty was not found. To show it, choose it in the dialog.</source>
      <translation>A incerteza do mapa não foi encontrada. Para mostrá-la, escolha-a na janela.</translation>
    </message>
    <message>
      <source>The maps of {parts} will not add up to {total:g}, because narrower limits were given.</source>
      <translation>Os mapas de {parts} não somarão {total:g}, porque foram dados limites mais estreitos.</translation>
    </message>
    <message>
      <source>The mask</source>
      <translation>A máscara</translation>
    </message>
    <message>
      <source>The mask has no polygons.</source>
      <translation>A máscara não tem polígonos.</translation>
    </message>
    <message>
      <source>The mask layer “{layer}” has no polygons.</source>
      <translation>A camada de máscara “{layer}” não tem polígonos.</translation>
    </message>
    <message>
      <source>The mean change is {mean}, with a {level:g}% interval from {low} to {high}.</source>
      <translation>A mudança média é {mean}, com um intervalo de {level:g}% de {low} a {high}.</translation>
    </message>
    <message>
      <source>The mean of {field} shows no clear change.</source>
      <translation>A média de {field} não mostra mudança clara.</translation>
    </message>
    <message>
      <source>The mean stock is {equivalent:.1f} t C/ha on the reference soil mass, and {fixed:.1f} at fixed depth.</source>
      <translation>O estoque médio é de {equivalent:.1f} t C/ha na massa de solo de referência, e de {fixed:.1f} em profundidade fixa.</translation>
    </message>
    <message>
      <source>The mean trend as one covariate changes and the others stay as sampled, for the most important covariates, on one scale. Ticks mark the samples' deciles. Bars are the commonest classes, drawn from their mean.</source>
      <translation>A tendência média quando uma covariável varia e as outras ficam como amostradas, para as covariáveis mais importantes, na mesma escala. Os traços marcam os decis das amostras. As barras são as classes mais comuns, traçadas a partir de sua média.</translation>
    </message>
    <message>
      <source>The measured property.</source>
      <translation>O atributo medido.</translation>
    </message>
    <message>
      <source>The median stock is {stock:.1f} t C/ha (profiles: {count}).</source>
      <translation>O estoque mediano é {stock:.1f} t C/ha (perfis: {count}).</translation>
    </message>
    <message>
      <source>The method is better than plain ordinary kriging ({rmse}): its error is {margin} smaller.</source>
      <translation>O método supera a krigagem ordinária pura ({rmse}): seu erro é {margin} menor.</translation>
    </message>
    <message>
      <source>The method is not better than plain ordinary kriging ({rmse}): its error is {margin} larger.</source>
      <translation>O método não supera a krigagem ordinária pura ({rmse}): seu erro é {margin} maior.</translation>
    </message>
    <message>
      <source>The method {code} is a trend alone, and there are no covariates.</source>
      <translation>O método {code} é só uma tendência, e não há covariáveis.</translation>
    </message>
    <message>
      <source>The mineral fine earth of each interval, such as 4000 for 30 cm. Give the same for every survey.</source>
      <translation>A terra fina mineral de cada intervalo, como 4000 para 30 cm. Informe a mesma em todos os levantamentos.</translation>
    </message>
    <message>
      <source>The minimum rate is above the maximum rate.</source>
      <translation>A dose mínima é maior que a dose máxima.</translation>
    </message>
    <message>
      <source>The mismatch is the mean gap between the map's quantiles at the points and at all candidates.</source>
      <translation>A discrepância é a diferença média entre os quantis do mapa nos pontos e em todos os candidatos.</translation>
    </message>
    <message>
      <source>The model file {name} cannot be read ({reason}).</source>
      <translation>Não é possível ler o arquivo de modelo {name} ({reason}).</translation>
    </message>
    <message>
      <source>The model file {name} holds “{entry}”, which comes from a newer release of the plugin.</source>
      <translation>O arquivo de modelo {name} contém “{entry}”, de uma versão mais nova do complemento.</translation>
    </message>
    <message>
      <source>The model file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>O arquivo de modelo {name} tem o formato {version}, de uma versão mais nova do complemento.</translation>
    </message>
    <message>
      <source>The model file {name} unpacks to more than the limit of {limit} GB.</source>
      <translation>O arquivo de modelo {name}, descompactado, excede o limite de {limit} GB.</translation>
    </message>
    <message>
      <source>The model has no property “{field}”.</source>
      <translation>O modelo não tem o atributo “{field}”.</translation>
    </message>
    <message>
      <source>The model has several properties, and FIELD is empty.</source>
      <translation>O modelo tem vários atributos, e FIELD está vazio.</translation>
    </message>
    <message>
      <source>The model is in {old} and the map in {new}, so they cannot be laid over each other.</source>
      <translation>O modelo está em {old} e o mapa em {new}, por isso não podem ser sobrepostos.</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is a column of a polygon layer.</source>
      <translation>O modelo precisa da covariável “{name}”, que é uma coluna de uma camada de polígonos.</translation>
    </message>
    <message>
      <source>The model needs the covariate “{name}”, which is missing. The rasters given are: {names}.</source>
      <translation>O modelo requer a covariável “{name}”, que está ausente. Os rasters informados são: {names}.</translation>
    </message>
    <message>
      <source>The model needs the raster of “{name}”, which is no longer at {path}.</source>
      <translation>O modelo precisa do raster de “{name}”, que não está mais em {path}.</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS, and the rasters do not show where its samples lie.</source>
      <translation>O modelo de {field} não tem SRC, e os rasters não mostram onde ficam suas amostras.</translation>
    </message>
    <message>
      <source>The model of {field} has no CRS. Its samples lie on “{name}”, so their coordinates are taken as {crs}.</source>
      <translation>O modelo de {field} não tem SRC. Suas amostras ficam sobre “{name}”, por isso suas coordenadas são tomadas como {crs}.</translation>
    </message>
    <message>
      <source>The model of {field} has no uncertainty that more samples would lower.</source>
      <translation>O modelo de {field} não tem incerteza que mais amostras possam reduzir.</translation>
    </message>
    <message>
      <source>The model of {field} predicts classes, and this needs a model of amounts.</source>
      <translation>O modelo de {field} prediz classes, e aqui é preciso um modelo de quantidades.</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the classes' shares, so the ranking means little.</source>
      <translation>O modelo não prediz {field} melhor do que as proporções das classes, logo a ordenação significa pouco.</translation>
    </message>
    <message>
      <source>The model predicts {field} no better than the samples' mean, so the ranking means little.</source>
      <translation>O modelo não prediz {field} melhor que a média das amostras, por isso a ordem diz pouco.</translation>
    </message>
    <message>
      <source>The model treats all directions alike.</source>
      <translation>O modelo trata todas as direções igualmente.</translation>
    </message>
    <message>
      <source>The model was fitted on cells of {old:g}, and these are {new:g}. Slopes and the like depend on that.</source>
      <translation>O modelo foi ajustado em células de {old:g}, e estas são de {new:g}. A declividade e afins dependem disso.</translation>
    </message>
    <message>
      <source>The model was tested on {count} independent samples from the layer {layer}.</source>
      <translation>O modelo foi testado em {count} amostras independentes da camada {layer}.</translation>
    </message>
    <message>
      <source>The model's covariate “{name}” matches several rasters. The rasters given are: {names}.</source>
      <translation>A covariável “{name}” do modelo corresponde a vários rasters. Os rasters informados são: {names}.</translation>
    </message>
    <message>
      <source>The models measure their samples' positions in different ways.</source>
      <translation>Os modelos medem as posições de suas amostras de formas diferentes.</translation>
    </message>
    <message>
      <source>The names {fields} state other depths than DEPTHS.</source>
      <translation>Os nomes {fields} indicam profundidades diferentes de DEPTHS.</translation>
    </message>
    <message>
      <source>The network's inputs, hidden nodes and outputs were {shape}.</source>
      <translation>As entradas, os neurônios ocultos e as saídas da rede foram {shape}.</translation>
    </message>
    <message>
      <source>The nugget and the partial sill are both 0.</source>
      <translation>O efeito pepita e o patamar parcial são ambos 0.</translation>
    </message>
    <message>
      <source>The nugget was given.</source>
      <translation>O efeito pepita foi informado.</translation>
    </message>
    <message>
      <source>The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.</source>
      <translation>O número de valores em {key} é {count}, mas o de intervalos em DEPTHS é {intervals}.</translation>
    </message>
    <message>
      <source>The other profiles are corrected for the typical compaction between the two surveys.</source>
      <translation>Os demais perfis são corrigidos pela compactação típica entre os dois levantamentos.</translation>
    </message>
    <message>
      <source>The other readings as they were logged, with the new column reason.</source>
      <translation>As demais leituras como foram registradas, com a nova coluna reason.</translation>
    </message>
    <message>
      <source>The output {path} is a folder, or is read-only.</source>
      <translation>A saída {path} é uma pasta ou é somente leitura.</translation>
    </message>
    <message>
      <source>The output {path} is also an input.</source>
      <translation>A saída {path} também é uma entrada.</translation>
    </message>
    <message>
      <source>The output {path} would write {file}, which is a part of {owner}.</source>
      <translation>A saída {path} gravaria {file}, que faz parte de {owner}.</translation>
    </message>
    <message>
      <source>The parcels share the trend and the variogram, and each has its own level.</source>
      <translation>Os talhões compartilham a tendência e o variograma, e cada um tem o seu próprio nível.</translation>
    </message>
    <message>
      <source>The part of the prediction that the covariates give.</source>
      <translation>A parte da predição dada pelas covariáveis.</translation>
    </message>
    <message>
      <source>The part that the helpers explain counts as trend here.</source>
      <translation>A parte que as variáveis auxiliares explicam conta aqui como tendência.</translation>
    </message>
    <message>
      <source>The partial sill was given.</source>
      <translation>O patamar parcial foi informado.</translation>
    </message>
    <message>
      <source>The passes show no clear offsets, so no value was changed.</source>
      <translation>As passadas não mostram desvios claros, então nenhum valor foi alterado.</translation>
    </message>
    <message>
      <source>The passes were levelled, typically by {offset}. For a strip trial, turn “Level the passes” off.</source>
      <translation>As passadas foram niveladas, tipicamente em {offset}. Em um ensaio em faixas, desative “Nivelar as passadas”.</translation>
    </message>
    <message>
      <source>The perceptron (MLP) needs scikit-learn, so it is compared only if you add it.</source>
      <translation>O perceptron (MLP) requer o scikit-learn, por isso só é comparado se você o adicionar.</translation>
    </message>
    <message>
      <source>The places to predict at, in any CRS.</source>
      <translation>Os locais onde predizer, em qualquer SRC.</translation>
    </message>
    <message>
      <source>The point {x:g}, {y:g} has no place on the Earth in this CRS.</source>
      <translation>O ponto {x:g}, {y:g} não tem lugar na Terra neste SRC.</translation>
    </message>
    <message>
      <source>The points as they were logged, in any CRS.</source>
      <translation>Os pontos como foram registrados, em qualquer SRC.</translation>
    </message>
    <message>
      <source>The points do not lie on {name}. The extents are {extents}.</source>
      <translation>Os pontos não estão sobre {name}. As extensões são {extents}.</translation>
    </message>
    <message>
      <source>The points fit, but so tightly that no random design did.</source>
      <translation>Os pontos cabem, mas tão justos que nenhum plano aleatório coube.</translation>
    </message>
    <message>
      <source>The points have no CRS, which suits distances within a plot. If they are degrees or map coordinates, set CRS, so that they line up with other layers.</source>
      <translation>Os pontos não têm SRC, o que serve para distâncias dentro de uma parcela. Se forem graus ou coordenadas de mapa, informe CRS para que coincidam com outras camadas.</translation>
    </message>
    <message>
      <source>The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.</source>
      <translation>Os pontos parecem ser longitudes e latitudes. Defina o SRC da camada como EPSG:4326.</translation>
    </message>
    <message>
      <source>The predicted mean in the property's own units, a band for each property.</source>
      <translation>A média predita nas unidades do próprio atributo, uma banda por atributo.</translation>
    </message>
    <message>
      <source>The predicted profile at the ring ({x}, {y}), with {level:g}% intervals.</source>
      <translation>O perfil predito no anel ({x}, {y}), com intervalos de {level:g}%.</translation>
    </message>
    <message>
      <source>The prediction minus the trend.</source>
      <translation>A predição menos a tendência.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. It is grey because its pattern cannot be relied on.</source>
      <translation>A predição, com as amostras como pontos. Está em cinza porque seu padrão não é confiável.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; colours span the middle 98% of the cells.</source>
      <translation>A predição, com as amostras como pontos. O norte fica para cima; as cores cobrem os 98% centrais das células.</translation>
    </message>
    <message>
      <source>The prediction, with samples as dots. North is up; the colours are those of all the depths.</source>
      <translation>A predição, com as amostras como pontos. O norte fica para cima; as cores são as de todas as profundidades.</translation>
    </message>
    <message>
      <source>The prediction, with the borders of the parcels.</source>
      <translation>A predição, com os limites dos talhões.</translation>
    </message>
    <message>
      <source>The predictions of {field} are acceptable: they explain {r2} of the variation in unseen samples.</source>
      <translation>As predições de {field} são aceitáveis: explicam {r2} da variação em amostras não vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} are accurate: they explain {r2} of the variation in unseen samples.</source>
      <translation>As predições de {field} são acuradas: explicam {r2} da variação em amostras não vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} are no better than the samples' mean.</source>
      <translation>As predições de {field} não são melhores que a média das amostras.</translation>
    </message>
    <message>
      <source>The predictions of {field} are weak: they explain only {r2} of the variation in unseen samples.</source>
      <translation>As predições de {field} são fracas: explicam só {r2} da variação em amostras não vistas.</translation>
    </message>
    <message>
      <source>The predictions of {field} show only the broad pattern: {r2} of the variation in unseen samples.</source>
      <translation>As predições de {field} mostram só o padrão geral: {r2} da variação em amostras não vistas.</translation>
    </message>
    <message>
      <source>The probabilities are reliable: they promised {stated} right, and {accuracy} were.</source>
      <translation>As probabilidades são confiáveis: prometiam {stated} de acertos, e houve {accuracy}.</translation>
    </message>
    <message>
      <source>The probabilities are too cautious: they promised {stated} right, and {accuracy} were.</source>
      <translation>As probabilidades são cautelosas demais: prometiam {stated} de acertos, e houve {accuracy}.</translation>
    </message>
    <message>
      <source>The probabilities are too confident: they promised {stated} right, and {accuracy} were.</source>
      <translation>As probabilidades são confiantes demais: prometiam {stated} de acertos, e houve {accuracy}.</translation>
    </message>
    <message>
      <source>The probability of being past the threshold.</source>
      <translation>A probabilidade de ultrapassar o limiar.</translation>
    </message>
    <message>
      <source>The probability that a new sample is of the mapped class.</source>
      <translation>A probabilidade de uma nova amostra ser da classe mapeada.</translation>
    </message>
    <message>
      <source>The profiles, with t C/ha in columns such as stock_0_30, and t/ha of mineral soil in mass_0_30.</source>
      <translation>Os perfis, com t C/ha em colunas como stock_0_30, e t/ha de solo mineral em mass_0_30.</translation>
    </message>
    <message>
      <source>The range is only {range:g} m, and the samples span {span:.0f} m. Give it in metres, not km or degrees.</source>
      <translation>O alcance é de só {range:g} m, e as amostras abrangem {span:.0f} m. Informe-o em metros, não em km ou graus.</translation>
    </message>
    <message>
      <source>The range is {major} towards {angle}° from north, and {minor} across that.</source>
      <translation>O alcance é {major} na direção de {angle}° a partir do norte e {minor} na perpendicular.</translation>
    </message>
    <message>
      <source>The range lies beyond the last lag, so the sill is not reached in the figure.</source>
      <translation>O alcance está além do último lag, por isso o patamar não é atingido na figura.</translation>
    </message>
    <message>
      <source>The range was given.</source>
      <translation>O alcance foi informado.</translation>
    </message>
    <message>
      <source>The raster does not record which samples made it. The scores are valid only if these were not among them.</source>
      <translation>O raster não registra com quais amostras foi feito. As métricas só valem se estas não estiverem entre elas.</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be copied to a temporary file.</source>
      <translation>Não foi possível copiar a camada raster “{layer}” para um arquivo temporário.</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” could not be opened.</source>
      <translation>Não foi possível abrir a camada raster “{layer}”.</translation>
    </message>
    <message>
      <source>The raster layer “{layer}” is not a file, and has no fixed grid or over {limit} cells.</source>
      <translation>A camada raster “{layer}” não é um arquivo e não tem grade fixa ou tem mais de {limit} células.</translation>
    </message>
    <message>
      <source>The raster of “{name}” has changed since the model was fitted: {path}.</source>
      <translation>O raster de “{name}” mudou desde que o modelo foi ajustado: {path}.</translation>
    </message>
    <message>
      <source>The raster {path} could not be read ({reason}).</source>
      <translation>Não foi possível ler o raster {path} ({reason}).</translation>
    </message>
    <message>
      <source>The raster {path} could not be written ({reason}).</source>
      <translation>Não foi possível gravar o raster {path} ({reason}).</translation>
    </message>
    <message>
      <source>The raster {path} does not say where its cells lie.</source>
      <translation>O raster {path} não indica onde ficam suas células.</translation>
    </message>
    <message>
      <source>The raster {path} has no bands of data.</source>
      <translation>O raster {path} não tem bandas de dados.</translation>
    </message>
    <message>
      <source>The raster {path} is shorter than its header says.</source>
      <translation>O raster {path} é menor do que o cabeçalho indica.</translation>
    </message>
    <message>
      <source>The raster “{name}” is paired with two of the model's covariates.</source>
      <translation>O raster “{name}” está associado a duas covariáveis do modelo.</translation>
    </message>
    <message>
      <source>The rasters are standardised, so their units do not matter, and their cells are grouped by k-means. The report helps to choose the number of zones.</source>
      <translation>Os rasters são padronizados, de modo que as unidades não importam, e as células são agrupadas por k-means. O relatório ajuda a escolher o número de zonas.</translation>
    </message>
    <message>
      <source>The rasters have no band “{name}”.</source>
      <translation>Os rasters não têm a banda “{name}”.</translation>
    </message>
    <message>
      <source>The rasters have {count:,} bands.</source>
      <translation>Os rasters têm {count} bandas.</translation>
    </message>
    <message>
      <source>The rate map covers them exactly. Zones need none, but a grid does.</source>
      <translation>O mapa de doses os cobre exatamente. As zonas não precisam deles, mas uma grade sim.</translation>
    </message>
    <message>
      <source>The rate map would have {count:,.0f} cells. The limit is {limit:,}.</source>
      <translation>O mapa de doses teria {count:,.0f} células. O limite é {limit:,}.</translation>
    </message>
    <message>
      <source>The rates need either a table or a formula.</source>
      <translation>As doses precisam ou de uma tabela ou de uma fórmula.</translation>
    </message>
    <message>
      <source>The ratio of the ranges was given, not fitted.</source>
      <translation>A razão entre os alcances foi informada, não ajustada.</translation>
    </message>
    <message>
      <source>The recommendation is the smallest number whose silhouette is within 0.02 of the best. It looks at the values alone: use more zones only where you would treat them differently.</source>
      <translation>Recomenda-se o menor número cuja silhueta fica a até 0.02 da melhor. Só os valores são considerados: use mais zonas apenas se for manejá-las de modo diferente.</translation>
    </message>
    <message>
      <source>The recommended number of zones is {count}.</source>
      <translation>O número recomendado de zonas é {count}.</translation>
    </message>
    <message>
      <source>The report adds R² as covariates are added and removed, and how the trend depends on each. It takes longer, as it fits each trend many times.</source>
      <translation>O relatório acrescenta o R² ao adicionar e remover covariáveis e como a tendência depende de cada uma. Demora mais, pois ajusta cada tendência muitas vezes.</translation>
    </message>
    <message>
      <source>The report gives the mean change with its interval, for the area and for each zone, then the maps, and then the number of sites that would detect a given change.</source>
      <translation>O relatório dá a mudança média com o seu intervalo, para a área e para cada zona, depois os mapas e, por fim, o número de locais que detectariam uma dada mudança.</translation>
    </message>
    <message>
      <source>The report says how often unseen samples get the right class, compared with always saying the commonest.</source>
      <translation>O relatório diz com que frequência as amostras não vistas recebem a classe certa, em comparação com dizer sempre a mais comum.</translation>
    </message>
    <message>
      <source>The report shows R² as covariates are added and removed for the method's own trend, and for these.</source>
      <translation>O relatório mostra o R² ao adicionar e remover covariáveis, para a tendência do próprio método e para estas.</translation>
    </message>
    <message>
      <source>The report shows the texture triangle, the hectares of each class, and how often the class is right.</source>
      <translation>O relatório mostra o triângulo textural, os hectares de cada classe e com que frequência a classe está certa.</translation>
    </message>
    <message>
      <source>The residuals of all the indicators were kriged with one variogram.</source>
      <translation>Os resíduos de todos os indicadores foram krigados com um só variograma.</translation>
    </message>
    <message>
      <source>The residuals were not kriged.</source>
      <translation>Os resíduos não foram krigados.</translation>
    </message>
    <message>
      <source>The rest is for training.</source>
      <translation>O restante é para treinamento.</translation>
    </message>
    <message>
      <source>The same band is given twice among {names}.</source>
      <translation>A mesma banda foi informada duas vezes entre {names}.</translation>
    </message>
    <message>
      <source>The same for all layers of a profile.</source>
      <translation>O mesmo para todas as camadas de um perfil.</translation>
    </message>
    <message>
      <source>The same inputs and seed give the same result.</source>
      <translation>As mesmas entradas e semente dão o mesmo resultado.</translation>
    </message>
    <message>
      <source>The same property, over the same depth and in the same unit.</source>
      <translation>O mesmo atributo, na mesma profundidade e na mesma unidade.</translation>
    </message>
    <message>
      <source>The same residuals against the trend.</source>
      <translation>Os mesmos resíduos versus a tendência.</translation>
    </message>
    <message>
      <source>The same, in the classes of the table above.</source>
      <translation>O mesmo, nas classes da tabela acima.</translation>
    </message>
    <message>
      <source>The sample layer</source>
      <translation>A camada de amostras</translation>
    </message>
    <message>
      <source>The samples are from a flood plain of the river Meuse, in the Netherlands. The column om is organic matter in %, and the metals are in mg/kg. Ruud van Rijn and Mathieu Rikken collected them, and the R package sp publishes them.</source>
      <translation>As amostras são de uma planície de inundação do rio Meuse (Mosa), nos Países Baixos. A coluna om é a matéria orgânica em %, e os metais estão em mg/kg. Foram coletadas por Ruud van Rijn e Mathieu Rikken e publicadas no pacote sp do R.</translation>
    </message>
    <message>
      <source>The samples lie at too few different distances for a least-squares variogram.</source>
      <translation>Há poucas distâncias distintas entre as amostras para um variograma por mínimos quadrados.</translation>
    </message>
    <message>
      <source>The samples of {field} are in {unit} and the map is in {other}. Nothing was converted.</source>
      <translation>As amostras de {field} estão em {unit} e o mapa em {other}. Nada foi convertido.</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are high.</source>
      <translation>As amostras de {field} não estão distribuídas de modo uniforme: concentram-se onde os valores são altos.</translation>
    </message>
    <message>
      <source>The samples of {field} are not spread evenly: they crowd where values are low.</source>
      <translation>As amostras de {field} não estão distribuídas de modo uniforme: concentram-se onde os valores são baixos.</translation>
    </message>
    <message>
      <source>The samples span no area in {crs}: they are all at one place, or have no place in it.</source>
      <translation>As amostras não abrangem área em {crs}: estão todas no mesmo local ou não têm posição nele.</translation>
    </message>
    <message>
      <source>The samples that are not censored have an RMSE of {rmse}.</source>
      <translation>As amostras não censuradas têm RMSE de {rmse}.</translation>
    </message>
    <message>
      <source>The samples to fit a model to.</source>
      <translation>As amostras para ajustar um modelo.</translation>
    </message>
    <message>
      <source>The samples to score it on.</source>
      <translation>As amostras para avaliá-lo.</translation>
    </message>
    <message>
      <source>The samples' mean everywhere does about as well or better ({rmse}): do not rely on the pattern.</source>
      <translation>Usar a média das amostras em toda a área dá resultado semelhante ou melhor ({rmse}): não confie no padrão.</translation>
    </message>
    <message>
      <source>The score goes from {before} with the existing samples to {after} with the new ones too.</source>
      <translation>O escore vai de {before}, com as amostras existentes, a {after}, incluindo as novas.</translation>
    </message>
    <message>
      <source>The scores do not speak for {share} of the map. There a covariate is outside its sampled range or classes, or the nearest sample is farther away than it was for any held-out sample.</source>
      <translation>As métricas não valem para {share} do mapa. Ali uma covariável está fora da faixa ou das classes amostradas, ou a amostra mais próxima está mais longe do que para qualquer amostra retida.</translation>
    </message>
    <message>
      <source>The scores for {field} are a fit to training data, not a test.</source>
      <translation>As métricas de {field} são um ajuste aos dados de treinamento, não um teste.</translation>
    </message>
    <message>
      <source>The scores include the samples' own stated errors, whose root mean square is {error}. Against exact measurements, the RMSE would be about {rmse}.</source>
      <translation>As métricas incluem os erros declarados das amostras, cuja média quadrática é {error}. Frente a medições exatas, o RMSE seria de cerca de {rmse}.</translation>
    </message>
    <message>
      <source>The scores of {field} are a fit to training data: these samples were used to make the map.</source>
      <translation>As métricas de {field} são um ajuste aos dados de treinamento: estas amostras serviram para fazer o mapa.</translation>
    </message>
    <message>
      <source>The scores speak for the whole map.</source>
      <translation>As métricas valem para todo o mapa.</translation>
    </message>
    <message>
      <source>The selection gives all samples the same weight. It takes a value below a limit as half of the limit, and a value above a limit as the limit.</source>
      <translation>A seleção dá o mesmo peso a todas as amostras. Ela toma um valor abaixo de um limite como metade do limite, e um valor acima de um limite como o limite.</translation>
    </message>
    <message>
      <source>The selection kept no covariate for {fields}.</source>
      <translation>A seleção não manteve nenhuma covariável para {fields}.</translation>
    </message>
    <message>
      <source>The selection kept: {names}.</source>
      <translation>A seleção manteve: {names}.</translation>
    </message>
    <message>
      <source>The share of right classes is that of the whole model. The trend alone is right less often.</source>
      <translation>A proporção de acertos é a do modelo completo. A tendência sozinha acerta menos.</translation>
    </message>
    <message>
      <source>The share of the volume that is stones: one column, or for profiles one for each interval. Empty means none.</source>
      <translation>A proporção do volume ocupada por pedras: uma coluna ou, para perfis, uma por intervalo. Vazio significa sem pedras.</translation>
    </message>
    <message>
      <source>The share of true values that the intervals should hold.</source>
      <translation>A proporção dos valores reais que os intervalos devem conter.</translation>
    </message>
    <message>
      <source>The share that the intervals should hold, where the raster does not record it.</source>
      <translation>A proporção que os intervalos devem conter, se o raster não a registra.</translation>
    </message>
    <message>
      <source>The sheet also stays in the project. To change it or add a logo, open it from Project &gt; Layouts.</source>
      <translation>A folha também fica no projeto. Para alterá-la ou incluir um logotipo, abra-a em Projeto &gt; Layouts.</translation>
    </message>
    <message>
      <source>The sheet shows band {number} ({name}).</source>
      <translation>A folha mostra a banda {number} ({name}).</translation>
    </message>
    <message>
      <source>The short structure is not a part of a whole variogram with two structures.</source>
      <translation>A estrutura curta não faz parte de um variograma completo com duas estruturas.</translation>
    </message>
    <message>
      <source>The size beyond which a difference is significant, in the maps' units.</source>
      <translation>O valor acima do qual uma diferença é significativa, nas unidades dos mapas.</translation>
    </message>
    <message>
      <source>The size of a network's hidden layer. 0 is automatic.</source>
      <translation>O tamanho da camada oculta de uma rede. 0 é automático.</translation>
    </message>
    <message>
      <source>The smooth surface</source>
      <translation>A superfície suave</translation>
    </message>
    <message>
      <source>The soil goes deeper: leave them out</source>
      <translation>O solo continua mais abaixo: omiti-los</translation>
    </message>
    <message>
      <source>The soil masses in EARLIER are empty or negative.</source>
      <translation>As massas de solo em EARLIER estão vazias ou são negativas.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is moderate.</source>
      <translation>A dependência espacial dos resíduos de {field} é moderada.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is strong.</source>
      <translation>A dependência espacial dos resíduos de {field} é forte.</translation>
    </message>
    <message>
      <source>The spatial dependence of the residuals of {field} is weak.</source>
      <translation>A dependência espacial dos resíduos de {field} é fraca.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is moderate.</source>
      <translation>A dependência espacial de {field} é moderada.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is strong.</source>
      <translation>A dependência espacial de {field} é forte.</translation>
    </message>
    <message>
      <source>The spatial dependence of {field} is weak.</source>
      <translation>A dependência espacial de {field} é fraca.</translation>
    </message>
    <message>
      <source>The spline changes smoothly with depth and bridges gaps. The weighted mean uses measured depths alone.</source>
      <translation>A spline varia suavemente com a profundidade e preenche lacunas. A média ponderada usa só as profundidades medidas.</translation>
    </message>
    <message>
      <source>The stack</source>
      <translation>O empilhamento</translation>
    </message>
    <message>
      <source>The table has no column “{name}”.</source>
      <translation>A tabela não tem a coluna “{name}”.</translation>
    </message>
    <message>
      <source>The table has no header, so its columns are numbered. X is “{x}” and Y is “{y}”.</source>
      <translation>A tabela não tem cabeçalho, por isso suas colunas são numeradas. X é “{x}” e Y é “{y}”.</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>A tabela está vazia.</translation>
    </message>
    <message>
      <source>The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.</source>
      <translation>A tabela excede o limite de {rows} linhas, {columns} colunas ou {cells} células.</translation>
    </message>
    <message>
      <source>The table looks it up, and a formula calls it value. By default the first band, or else the column zone.</source>
      <translation>A tabela a consulta, e uma fórmula a chama de value. Por padrão, a primeira banda ou, senão, a coluna zone.</translation>
    </message>
    <message>
      <source>The table of rates starts at {start:g}, but the lowest value is {lowest:g}.</source>
      <translation>A tabela de doses começa em {start:g}, mas o valor mais baixo é {lowest:g}.</translation>
    </message>
    <message>
      <source>The template sets the grid, so the extent, cell size and target CRS were not used.</source>
      <translation>O raster de referência define a grade, por isso a extensão, o tamanho da célula e o SRC de destino não foram usados.</translation>
    </message>
    <message>
      <source>The test points have no column of errors, so they get the samples' median error.</source>
      <translation>Os pontos de teste não têm coluna de erros, então recebem a mediana do erro das amostras.</translation>
    </message>
    <message>
      <source>The text was read in this computer's code page, {encoding}. If letters look wrong, set ENCODING.</source>
      <translation>O texto foi lido na página de código deste computador, {encoding}. Se as letras parecerem erradas, informe ENCODING.</translation>
    </message>
    <message>
      <source>The texture triangle, with samples as black dots and cells of the map as white ones.</source>
      <translation>O triângulo textural, com as amostras como pontos pretos e as células do mapa como pontos brancos.</translation>
    </message>
    <message>
      <source>The threshold is beyond {limit:g}, the limit to which {field} was measured, so the probability rests on the model's shape and no sample can check it. For the probability of a measurable value, use {limit:g}.</source>
      <translation>O limiar está além de {limit:g}, o limite até o qual {field} foi medido, então a probabilidade depende da forma do modelo e nenhuma amostra pode verificá-la. Para a probabilidade de um valor mensurável, use {limit:g}.</translation>
    </message>
    <message>
      <source>The total sill is {sill:.4g}, but the variance of {field} is {variance:.4g}. If the sill is of ln({field}) or √({field}), choose that transform.</source>
      <translation>O patamar total é {sill:.4g}, mas a variância de {field} é {variance:.4g}. Se o patamar for de ln({field}) ou √({field}), escolha essa transformação.</translation>
    </message>
    <message>
      <source>The total sill less the nugget, on the scale of the transform. Fitted if empty.</source>
      <translation>O patamar total menos o efeito pepita, na escala da transformação. É ajustado se ficar vazio.</translation>
    </message>
    <message>
      <source>The trend against {covariate}</source>
      <translation>A tendência versus {covariate}</translation>
    </message>
    <message>
      <source>The trend averages {trend:.4g} and {field} {mean:.4g}. Check that it is of this property, in its units.</source>
      <translation>A média da tendência é {trend:.4g} e a de {field} é {mean:.4g}. Verifique se ela é deste atributo, nas unidades dele.</translation>
    </message>
    <message>
      <source>The trend raster has no band named {field}. Its bands are: {names}.</source>
      <translation>O raster de tendência não tem banda chamada {field}. Suas bandas são: {names}.</translation>
    </message>
    <message>
      <source>The trend used these covariates: {names}.</source>
      <translation>A tendência usou estas covariáveis: {names}.</translation>
    </message>
    <message>
      <source>The trend was fitted first, and its residuals were kriged and added to it.</source>
      <translation>A tendência foi ajustada primeiro, e seus resíduos foram krigados e somados a ela.</translation>
    </message>
    <message>
      <source>The trend was fitted jointly with the covariance of its residuals, which were kriged.</source>
      <translation>A tendência foi ajustada em conjunto com a covariância de seus resíduos, que foram krigados.</translation>
    </message>
    <message>
      <source>The two add up to 1.</source>
      <translation>As duas somam 1.</translation>
    </message>
    <message>
      <source>The two surveys cover different ground.</source>
      <translation>Os dois levantamentos cobrem terrenos diferentes.</translation>
    </message>
    <message>
      <source>The two surveys have the same value at each of their {count} common sites.</source>
      <translation>Os dois levantamentos têm o mesmo valor em cada um dos seus {count} locais comuns.</translation>
    </message>
    <message>
      <source>The two visits to a site are up to {gap} apart.</source>
      <translation>As duas visitas a um local distam até {gap}.</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}, in the property's units.</source>
      <translation>O erro típico (RMSE) é {rmse}, nas unidades do atributo.</translation>
    </message>
    <message>
      <source>The typical error (RMSE) is {rmse}.</source>
      <translation>O erro típico (RMSE) é {rmse}.</translation>
    </message>
    <message>
      <source>The uncertainty of the change, in the same units.</source>
      <translation>A incerteza da mudança, nas mesmas unidades.</translation>
    </message>
    <message>
      <source>The uncertainty of the kriged residual alone. The trend raster's own error is not in it.</source>
      <translation>A incerteza só do resíduo krigado. Não inclui o erro do próprio raster de tendência.</translation>
    </message>
    <message>
      <source>The uncertainty of the prediction, in the same units.</source>
      <translation>A incerteza da predição, nas mesmas unidades.</translation>
    </message>
    <message>
      <source>The uncertainty of the smooth surface, without the nugget. Single samples vary more.</source>
      <translation>A incerteza da superfície suave, sem o efeito pepita. Amostras individuais variam mais.</translation>
    </message>
    <message>
      <source>The uncertainty, with samples as dots: 0 where one class is certain, 1 where all are as likely.</source>
      <translation>A incerteza, com as amostras como pontos: 0 onde uma classe é certa, 1 onde todas são igualmente prováveis.</translation>
    </message>
    <message>
      <source>The uncertainty: how far a new sample is likely to be from the prediction.</source>
      <translation>A incerteza: quanto uma nova amostra tende a diferir da predição.</translation>
    </message>
    <message>
      <source>The value is {name}, which runs from {low:g} to {high:g}.</source>
      <translation>O valor é {name}, que vai de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>The values as written are kept in: {fields}.</source>
      <translation>Os valores originais são mantidos em: {fields}.</translation>
    </message>
    <message>
      <source>The values before (orange) and after (blue), without the most extreme 1%.</source>
      <translation>Os valores antes (laranja) e depois (azul), sem o 1% mais extremo.</translation>
    </message>
    <message>
      <source>The values of column “{field}” reach {value:.3g} in size. A map can hold from {low:g} to {high:g}.</source>
      <translation>Os valores da coluna “{field}” atingem a magnitude {value:.3g}. Um mapa comporta de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>The variance is the surface's, without the nugget, and is valid if the model stays as it is.</source>
      <translation>A variância é a da superfície, sem o efeito pepita, e vale se o modelo não mudar.</translation>
    </message>
    <message>
      <source>The variance of the noise, on the scale of the transform. Fitted if empty.</source>
      <translation>A variância do ruído, na escala da transformação. É ajustada se ficar vazio.</translation>
    </message>
    <message>
      <source>The variogram file has none for {field}, only for: {names}.</source>
      <translation>O arquivo não tem variograma para {field}, só para: {names}.</translation>
    </message>
    <message>
      <source>The variogram file {name} is of format {version}, from a newer release of the plugin.</source>
      <translation>O arquivo de variograma {name} tem o formato {version}, de uma versão mais nova do complemento.</translation>
    </message>
    <message>
      <source>The variogram in four directions, clockwise from north, with the model's curve for each.</source>
      <translation>O variograma em quatro direções, em sentido horário a partir do norte, com a curva do modelo em cada uma.</translation>
    </message>
    <message>
      <source>The variogram is of residuals from a trend, but {method} has no trend here.</source>
      <translation>O variograma é dos resíduos de uma tendência, mas {method} não tem tendência aqui.</translation>
    </message>
    <message>
      <source>The variogram is of the property itself, but residuals from a trend are kriged with it.</source>
      <translation>O variograma é do próprio atributo, mas com ele são krigados resíduos de uma tendência.</translation>
    </message>
    <message>
      <source>The variogram is of the transformed values. Its file passes the transform on to the map.</source>
      <translation>O variograma é dos valores transformados. O seu arquivo repassa a transformação ao mapa.</translation>
    </message>
    <message>
      <source>The variogram of {subject} after the trend is taken off.</source>
      <translation>O variograma de {subject} após remover a tendência.</translation>
    </message>
    <message>
      <source>The variogram of {subject}.</source>
      <translation>O variograma de {subject}.</translation>
    </message>
    <message>
      <source>The variogram was fitted by restricted maximum likelihood (REML).</source>
      <translation>O variograma foi ajustado por máxima verossimilhança restrita (REML).</translation>
    </message>
    <message>
      <source>The variogram was fitted to the lags by weighted least squares.</source>
      <translation>O variograma foi ajustado aos lags por mínimos quadrados ponderados.</translation>
    </message>
    <message>
      <source>The variogram was fitted to {name}, not to {field}.</source>
      <translation>O variograma foi ajustado a {name}, não a {field}.</translation>
    </message>
    <message>
      <source>The variogram was given, not fitted.</source>
      <translation>O variograma foi informado, não ajustado.</translation>
    </message>
    <message>
      <source>The vector file {path} could not be read ({reason}).</source>
      <translation>Não foi possível ler o arquivo vetorial {path} ({reason}).</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the area.</source>
      <translation>A média ponderada das novas medições estima a média da área.</translation>
    </message>
    <message>
      <source>The weighted mean of the new measurements estimates the mean of the existing sites, not of the area.</source>
      <translation>A média ponderada das novas medições estima a média dos locais existentes, não a da área.</translation>
    </message>
    <message>
      <source>The weights give the least error at samples that were left out.</source>
      <translation>Os pesos dão o menor erro nas amostras deixadas de fora.</translation>
    </message>
    <message>
      <source>The whole model is fitted again without each group of samples, and then predicts them. Automatic folds are random, unless the samples are clustered: then neighbours are held out together (kNNDM).</source>
      <translation>O modelo inteiro é reajustado sem cada grupo de amostras e então as prediz. As partições automáticas são aleatórias, salvo se as amostras forem agrupadas: nesse caso, as vizinhas são retidas juntas (kNNDM).</translation>
    </message>
    <message>
      <source>The workbook has cells shown as percentages. They are read as stored: 12% is 0.12.</source>
      <translation>A pasta de trabalho tem células exibidas como porcentagem. São lidas como armazenadas: 12% é 0.12.</translation>
    </message>
    <message>
      <source>The workbook has no SHEET “{name}”.</source>
      <translation>A pasta de trabalho não tem a planilha (SHEET) “{name}”.</translation>
    </message>
    <message>
      <source>The workbook uses the 1904 date system, so its dates are read four years and a day too early. If you need them, save it as CSV and import that.</source>
      <translation>A pasta de trabalho usa o sistema de datas de 1904, por isso suas datas são lidas quatro anos e um dia mais cedo. Se precisar delas, salve-a como CSV e importe esse arquivo.</translation>
    </message>
    <message>
      <source>The worker at {name} cannot read {path}.</source>
      <translation>O worker em {name} não consegue ler {path}.</translation>
    </message>
    <message>
      <source>The worker at {name} has another raster at {path} than this computer has.</source>
      <translation>O worker em {name} tem em {path} um raster diferente do deste computador.</translation>
    </message>
    <message>
      <source>The worst {shown}. With normal errors, 19 in 20 surveys of this size have no standardised error beyond ±{cutoff}.</source>
      <translation>As {shown} piores. Com erros normais, 19 em 20 levantamentos deste tamanho não têm erro padronizado além de ±{cutoff}.</translation>
    </message>
    <message>
      <source>The zones</source>
      <translation>As zonas</translation>
    </message>
    <message>
      <source>The zones fall into more than {limit:,} patches.</source>
      <translation>As zonas se dividem em mais de {limit} manchas.</translation>
    </message>
    <message>
      <source>The {count} samples at a limit were fitted as censored there.</source>
      <translation>As {count} amostras situadas em um limite foram ajustadas como censuradas nele.</translation>
    </message>
    <message>
      <source>The {level}% intervals are reliable: {share} of the unseen samples fell inside them.</source>
      <translation>Os intervalos de {level}% são válidos: {share} das amostras não vistas ficaram dentro deles.</translation>
    </message>
    <message>
      <source>The {level}% intervals are too narrow: they held only {share} of the unseen samples.</source>
      <translation>Os intervalos de {level}% são estreitos demais: contiveram só {share} das amostras não vistas.</translation>
    </message>
    <message>
      <source>The {level}% intervals are wider than they need to be: they held {share} of the unseen samples.</source>
      <translation>Os intervalos de {level}% são mais largos que o necessário: contiveram {share} das amostras não vistas.</translation>
    </message>
    <message>
      <source>The {level}% intervals held {share} of the unseen samples. That is to be expected where samples lie at or beyond a limit, because an interval seldom misses those.</source>
      <translation>Os intervalos de {level}% contiveram {share} das amostras não vistas. Isso é esperado quando há amostras em um limite ou além dele, pois um intervalo raramente as deixa de fora.</translation>
    </message>
    <message>
      <source>Their layer has the wrong CRS: the points seem to be in {crs}. Set it to that.</source>
      <translation>A camada está com o SRC errado: os pontos parecem estar em {crs}. Defina esse SRC.</translation>
    </message>
    <message>
      <source>There are more test points ({tested}) than samples ({count}). Check that the layers are not swapped.</source>
      <translation>Há mais pontos de teste ({tested}) que amostras ({count}). Verifique se as camadas não estão trocadas.</translation>
    </message>
    <message>
      <source>There are no covariates to rank.</source>
      <translation>Não há covariáveis para ordenar.</translation>
    </message>
    <message>
      <source>There are no covariates to select from.</source>
      <translation>Não há covariáveis para selecionar.</translation>
    </message>
    <message>
      <source>There are no covariates, so the method is ordinary kriging.</source>
      <translation>Não há covariáveis, então o método é krigagem ordinária.</translation>
    </message>
    <message>
      <source>There are no scores: the trend raster may have seen these samples. Give independent test points.</source>
      <translation>Não há métricas: o raster de tendência pode ter usado estas amostras. Informe pontos de teste independentes.</translation>
    </message>
    <message>
      <source>There is a second scale: {share} of the variance lies within about {range}.</source>
      <translation>Há uma segunda escala: {share} da variância está dentro de cerca de {range}.</translation>
    </message>
    <message>
      <source>There is no default, since a wrong unit is wrong tenfold. Organic matter is 1.724 times carbon.</source>
      <translation>Não há padrão, pois a unidade errada causa um erro de dez vezes. A matéria orgânica é 1,724 vez o carbono.</translation>
    </message>
    <message>
      <source>There is no interval: with the residuals omitted, no sample describes the soil of this map.</source>
      <translation>Não há intervalo: com os resíduos omitidos, nenhuma amostra descreve o solo deste mapa.</translation>
    </message>
    <message>
      <source>There is no method {code}.</source>
      <translation>Não existe o método {code}.</translation>
    </message>
    <message>
      <source>There is no parameter {key}, so it was not used.</source>
      <translation>Não existe o parâmetro {key}, por isso não foi usado.</translation>
    </message>
    <message>
      <source>There is nothing for the rates to follow.</source>
      <translation>Não há nada em que basear as doses.</translation>
    </message>
    <message>
      <source>There is nothing to derive covariates from.</source>
      <translation>Não há de onde derivar covariáveis.</translation>
    </message>
    <message>
      <source>There was no validation, so there are no held-out predictions to write.</source>
      <translation>Não houve validação, por isso não há predições de validação para gravar.</translation>
    </message>
    <message>
      <source>These are the first {count} zones. The table OUTPUT_AREAS has them all.</source>
      <translation>Estas são as primeiras {count} zonas. A tabela OUTPUT_AREAS tem todas.</translation>
    </message>
    <message>
      <source>These are the {count} zones with the most land past the threshold. OUTPUT_AREAS has them all.</source>
      <translation>Estas são as {count} zonas com mais terra além do limiar. OUTPUT_AREAS contém todas.</translation>
    </message>
    <message>
      <source>These cannot be longitudes and latitudes. {extent}.</source>
      <translation>Estes valores não podem ser longitudes e latitudes. {extent}.</translation>
    </message>
    <message>
      <source>These classes of {field} differ only in capital letters, and are kept apart: {classes}. If they are the same, correct the column.</source>
      <translation>Estas classes de {field} só diferem nas maiúsculas e são mantidas separadas: {classes}. Se forem a mesma, corrija a coluna.</translation>
    </message>
    <message>
      <source>These columns look like means over depth, from “Horizons to standard depths”. Such means give a wrong stock: it must be worked out in each horizon.</source>
      <translation>Estas colunas parecem médias em profundidade, de “Horizontes para profundidades padrão”. Essas médias dão um estoque errado: ele deve ser calculado em cada horizonte.</translation>
    </message>
    <message>
      <source>These covariates are temporary, so the model will not find them after QGIS closes: {names}.</source>
      <translation>Estas covariáveis são temporárias, então o modelo não as encontrará depois que o QGIS for fechado: {names}.</translation>
    </message>
    <message>
      <source>These covariates were not given, so the model's own are used: {names}.</source>
      <translation>Estas covariáveis não foram informadas, então são usadas as do modelo: {names}.</translation>
    </message>
    <message>
      <source>These have no area in common in {crs}: {extents}.</source>
      <translation>Não há área em comum em {crs} entre: {extents}.</translation>
    </message>
    <message>
      <source>These helpers were tried, but did not clearly lower the leave-one-out errors: {names}.</source>
      <translation>Estas variáveis auxiliares foram testadas, mas não reduziram claramente os erros ao deixar uma amostra de fora: {names}.</translation>
    </message>
    <message>
      <source>These helpers were used by cokriging: {names}. Each was kriged with its own variogram, and entered the model as a drift whose weight was fitted by REML. Its kriging error was carried into the intervals.</source>
      <translation>Estas variáveis auxiliares foram usadas por cokrigagem: {names}. Cada uma foi krigada com seu próprio variograma e entrou no modelo como uma deriva cujo peso foi ajustado por REML. Seu erro de krigagem foi levado aos intervalos.</translation>
    </message>
    <message>
      <source>These points are in degrees, but the model was fitted on metres without a CRS.</source>
      <translation>Estes pontos estão em graus, mas o modelo foi ajustado com metros sem SRC.</translation>
    </message>
    <message>
      <source>These samples made the choice, so score a model built on it with other samples.</source>
      <translation>Estas amostras definiram a escolha; avalie com outras amostras um modelo baseado nela.</translation>
    </message>
    <message>
      <source>These samples were used to make the covariates {names}, so the uncertainty may be too small.</source>
      <translation>Estas amostras serviram para gerar as covariáveis {names}, por isso a incerteza pode estar subestimada.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so the ranking for {field} may mislead.</source>
      <translation>Estas métricas são um ajuste aos dados de treinamento, por isso a ordem para {field} pode enganar.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data, so they cannot say which method is best for {field}.</source>
      <translation>Estas métricas são um ajuste aos dados de treinamento, por isso não indicam o melhor método para {field}.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: many test samples are also among the samples.</source>
      <translation>Estas métricas são um ajuste aos dados de treinamento: muitas amostras de teste também estão entre as amostras.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the test samples are also a helper.</source>
      <translation>Estas métricas são um ajuste aos dados de treino: as amostras de teste também são uma variável auxiliar.</translation>
    </message>
    <message>
      <source>These scores are a fit to training data: the tested samples were used to make {names}.</source>
      <translation>Estas métricas são um ajuste aos dados de treinamento: as amostras testadas serviram para gerar {names}.</translation>
    </message>
    <message>
      <source>These scores of {field} are a fit to training data: the samples were used to make the map.</source>
      <translation>Estas métricas de {field} são um ajuste aos dados de treinamento: as amostras serviram para fazer o mapa.</translation>
    </message>
    <message>
      <source>These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.</source>
      <translation>Estes solos teriam {density:.0f} kg de carbono por m³, mais que a turfa. Verifique CARBON_UNIT.</translation>
    </message>
    <message>
      <source>These two maps cannot tell whether {field} has changed.</source>
      <translation>Estes dois mapas não permitem saber se {field} mudou.</translation>
    </message>
    <message>
      <source>They are drawn as dots.</source>
      <translation>São desenhadas como pontos.</translation>
    </message>
    <message>
      <source>They are drawn as outlines.</source>
      <translation>Seus contornos são desenhados.</translation>
    </message>
    <message>
      <source>They end on rock</source>
      <translation>Terminam em rocha</translation>
    </message>
    <message>
      <source>They fit when swapped: exchange X_FIELD and Y_FIELD.</source>
      <translation>Invertidos, eles se encaixam: troque X_FIELD e Y_FIELD.</translation>
    </message>
    <message>
      <source>They look like degrees: set CRS to EPSG:4326, or the datum that was used.</source>
      <translation>Parecem graus: defina CRS como EPSG:4326 ou o datum usado.</translation>
    </message>
    <message>
      <source>Thin them, or work on a part at a time.</source>
      <translation>Reduza os pontos ou trabalhe com uma parte por vez.</translation>
    </message>
    <message>
      <source>This QGIS does not open such an address from a command.</source>
      <translation>Este QGIS não abre um endereço assim a partir de um comando.</translation>
    </message>
    <message>
      <source>This algorithm's output for that survey. The new stocks are then for the same mass of soil, so that compaction does not look like a gain of carbon.</source>
      <translation>A saída deste algoritmo para aquele levantamento. Os novos estoques referem-se então à mesma massa de solo, para que a compactação não pareça um ganho de carbono.</translation>
    </message>
    <message>
      <source>This design</source>
      <translation>Este plano</translation>
    </message>
    <message>
      <source>This design does better than {beaten} of {count} random designs.</source>
      <translation>Este plano supera {beaten} de {count} planos aleatórios.</translation>
    </message>
    <message>
      <source>This design's score among those of random designs</source>
      <translation>Escore deste plano entre os dos planos aleatórios</translation>
    </message>
    <message>
      <source>This does not show that nothing changed: a change under about {size} would mostly be missed.</source>
      <translation>Isso não prova que nada mudou: uma mudança menor que cerca de {size} em geral passaria despercebida.</translation>
    </message>
    <message>
      <source>This is the first repeat.</source>
      <translation>Esta é a primeira repetição.</translation>
    </message>
    <message>
      <source>This method uses no covariates: they only set the grid.</source>
      <translation>Este método não usa covariáveis: elas só definem a grade.</translation>
    </message>
    <message>
      <source>This model gives the parcels no levels of their own, so the map runs on across their borders.</source>
      <translation>Este modelo não dá níveis próprios aos talhões, por isso o mapa continua através dos seus limites.</translation>
    </message>
    <message>
      <source>This needs held-out samples, but the validation method is “None”.</source>
      <translation>Isto requer amostras retidas, mas o método de validação é “Nenhuma”.</translation>
    </message>
    <message>
      <source>This needs the Python library {package}, which could not be loaded ({reason}).</source>
      <translation>Isto requer a biblioteca Python {package}, que não pôde ser carregada ({reason}).</translation>
    </message>
    <message>
      <source>This run drew no map: the report describes the fitted model.</source>
      <translation>Esta execução não gerou mapa: o relatório descreve o modelo ajustado.</translation>
    </message>
    <message>
      <source>This strategy does not use {key}.</source>
      <translation>Esta estratégia não usa {key}.</translation>
    </message>
    <message>
      <source>This validation would fit the model {count:,} times. The limit is {limit:,}.</source>
      <translation>Esta validação ajustaria o modelo {count} vezes. O limite é {limit}.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Limiar</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>To edit the sheet, open “{name}” from Project &gt; Layouts.</source>
      <translation>Para editar a folha, abra “{name}” em Projeto &gt; Layouts.</translation>
    </message>
    <message>
      <source>To learn its accuracy, score it on samples that were set aside, or cross-validate the model.</source>
      <translation>Para conhecer sua acurácia, avalie-o com amostras separadas ou faça a validação cruzada do modelo.</translation>
    </message>
    <message>
      <source>To measure a change, give the earlier survey's stocks too. Both then refer to an equivalent soil mass.</source>
      <translation>Para medir uma mudança, informe também os estoques do levantamento anterior. Ambos passam a referir-se a uma massa de solo equivalente.</translation>
    </message>
    <message>
      <source>To repeat the run in the QGIS Python console:</source>
      <translation>Para repetir a execução no console Python do QGIS:</translation>
    </message>
    <message>
      <source>To repeat the run in {terminal}:</source>
      <translation>Para repetir a execução no {terminal}:</translation>
    </message>
    <message>
      <source>Tonnes in each parcel</source>
      <translation>Toneladas em cada gleba</translation>
    </message>
    <message>
      <source>Too few samples: {field} has usable values at {count} places.</source>
      <translation>Amostras insuficientes: {field} tem valores utilizáveis em {count} locais.</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to give a mean change.</source>
      <translation>A parte mapeada da grade é pequena demais para dar uma mudança média.</translation>
    </message>
    <message>
      <source>Too little of the grid is mapped to tell whether the samples are clustered in it.</source>
      <translation>A parte mapeada da grade é pequena demais para saber se as amostras estão agrupadas nela.</translation>
    </message>
    <message>
      <source>Top depth</source>
      <translation>Profundidade do topo</translation>
    </message>
    <message>
      <source>Total of all areas</source>
      <translation>Total de todas as áreas</translation>
    </message>
    <message>
      <source>Total of all areas: lower bound</source>
      <translation>Total de todas as áreas: limite inferior</translation>
    </message>
    <message>
      <source>Total of all areas: upper bound</source>
      <translation>Total de todas as áreas: limite superior</translation>
    </message>
    <message>
      <source>Total of the product</source>
      <translation>Total do produto</translation>
    </message>
    <message>
      <source>Total sill</source>
      <translation>Patamar total</translation>
    </message>
    <message>
      <source>Total {total} ({total_low} to {total_high}).</source>
      <translation>Total {total} (de {total_low} a {total_high}).</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Totais</translation>
    </message>
    <message>
      <source>Training samples</source>
      <translation>Amostras de treinamento</translation>
    </message>
    <message>
      <source>Transform</source>
      <translation>Transformação</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendência</translation>
    </message>
    <message>
      <source>Trend and variogram jointly</source>
      <translation>Tendência e variograma em conjunto</translation>
    </message>
    <message>
      <source>Trend of {field}</source>
      <translation>Tendência de {field}</translation>
    </message>
    <message>
      <source>Trend raster</source>
      <translation>Raster de tendência</translation>
    </message>
    <message>
      <source>Try other covariates or another selection, or krige without covariates.</source>
      <translation>Tente outras covariáveis ou outra seleção, ou faça a krigagem sem covariáveis.</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Manobra</translation>
    </message>
    <message>
      <source>Turn and narrow the ellipse to match the dark middle, in which samples are most alike.</source>
      <translation>Gire e estreite a elipse até coincidir com o centro escuro, onde as amostras são mais parecidas.</translation>
    </message>
    <message>
      <source>Turn this off for a strip trial, where passes really differ.</source>
      <translation>Desative em um ensaio em faixas, onde as passadas realmente diferem.</translation>
    </message>
    <message>
      <source>Turns a laboratory's CSV file or workbook into a point layer with columns of numbers.</source>
      <translation>Converte o CSV ou a pasta de trabalho de um laboratório em uma camada de pontos com colunas numéricas.</translation>
    </message>
    <message>
      <source>Turns and ramps</source>
      <translation>Manobras e rampas</translation>
    </message>
    <message>
      <source>Turns horizons of any thickness into a mean for each profile and depth interval, ready to map.</source>
      <translation>Converte horizontes de qualquer espessura em uma média por perfil e intervalo de profundidade, pronta para mapear.</translation>
    </message>
    <message>
      <source>Turns maps or zones into polygons with a rate each, for the terminal of a spreader, sprayer or drill.</source>
      <translation>Converte mapas ou zonas em polígonos com uma dose cada, para o monitor de um distribuidor, pulverizador ou semeadora.</translation>
    </message>
    <message>
      <source>Two columns have the same name.</source>
      <translation>Duas colunas têm o mesmo nome.</translation>
    </message>
    <message>
      <source>Two follow a short and a long spatial scale. Automatic takes two where REML finds clear evidence.</source>
      <translation>Duas seguem uma escala espacial curta e outra longa. No automático, usam-se duas se o REML encontrar evidência clara.</translation>
    </message>
    <message>
      <source>Two maps are compared cell by cell, which misses a small change over a wide area. If you have the samples of both surveys, use hybridkriging:mapchange. It tests the mean change, and finds far smaller changes at revisited sites.</source>
      <translation>Dois mapas são comparados célula a célula, o que deixa passar uma mudança pequena numa área ampla. Se você tem as amostras dos dois levantamentos, use hybridkriging:mapchange. Ele testa a mudança média e detecta mudanças muito menores em locais revisitados.</translation>
    </message>
    <message>
      <source>Two outputs are the layer {layer} of {path}.</source>
      <translation>Duas saídas são a camada {layer} de {path}.</translation>
    </message>
    <message>
      <source>Two outputs have the path {path}.</source>
      <translation>Duas saídas têm o caminho {path}.</translation>
    </message>
    <message>
      <source>Two steps, as published</source>
      <translation>Duas etapas, como publicado</translation>
    </message>
    <message>
      <source>Two structures cannot be fitted with a given partial sill or range.</source>
      <translation>Não é possível ajustar duas estruturas com patamar parcial ou alcance dados.</translation>
    </message>
    <message>
      <source>Two, nested</source>
      <translation>Duas, aninhadas</translation>
    </message>
    <message>
      <source>UNITS lists {count} units, but the properties are: {fields}.</source>
      <translation>UNITS lista {count} unidades, mas os atributos são: {fields}.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Carta</translation>
    </message>
    <message>
      <source>USDA, 12 classes</source>
      <translation>USDA, 12 classes</translation>
    </message>
    <message>
      <source>Uncertainty of the class</source>
      <translation>Incerteza da classe</translation>
    </message>
    <message>
      <source>Uncertainty of the class, from 0 to 1 (entropy)</source>
      <translation>Incerteza da classe, de 0 a 1 (entropia)</translation>
    </message>
    <message>
      <source>Uncertainty: level of intervals (%)</source>
      <translation>Incerteza: nível dos intervalos (%)</translation>
    </message>
    <message>
      <source>Uncertainty: of what</source>
      <translation>Incerteza: de quê</translation>
    </message>
    <message>
      <source>Unit of top and bottom</source>
      <translation>Unidade do topo e da base</translation>
    </message>
    <message>
      <source>Units of the properties</source>
      <translation>Unidades dos atributos</translation>
    </message>
    <message>
      <source>Units: {value}</source>
      <translation>Unidades: {value}</translation>
    </message>
    <message>
      <source>Unlike the passes on both sides</source>
      <translation>Diferente das passadas dos dois lados</translation>
    </message>
    <message>
      <source>Unnamed {number}</source>
      <translation>Sem nome {number}</translation>
    </message>
    <message>
      <source>Up to</source>
      <translation>Até</translation>
    </message>
    <message>
      <source>Up to {cutoff:.0f} m, that makes over {most} lags. Give a larger width, in metres.</source>
      <translation>Até {cutoff:.0f} m, isso dá mais de {most} lags. Informe uma largura maior, em metros.</translation>
    </message>
    <message>
      <source>Update the plugin.</source>
      <translation>Atualize o complemento.</translation>
    </message>
    <message>
      <source>Updating…</source>
      <translation>Atualizando…</translation>
    </message>
    <message>
      <source>Upper bound</source>
      <translation>Limite superior</translation>
    </message>
    <message>
      <source>Use at least 100 for an interval.</source>
      <translation>Use pelo menos 100 para um intervalo.</translation>
    </message>
    <message>
      <source>Use it before mapping, to spot skewed properties, wrong values and covariates that repeat each other. It describes the samples that a map would use: those that have every covariate and are no gross error.</source>
      <translation>Use antes de mapear, para detectar atributos assimétricos, valores errados e covariáveis que se repetem. Descreve as amostras que um mapa usaria: as que têm todas as covariáveis e não são erros grosseiros.</translation>
    </message>
    <message>
      <source>Use it first where profiles were sampled by horizon, or at depths that differ.</source>
      <translation>Use primeiro se os perfis foram amostrados por horizonte ou em profundidades diferentes.</translation>
    </message>
    <message>
      <source>Use it for planned sampling sites, plots or sensors, where no raster is needed.</source>
      <translation>Use para locais de amostragem planejados, parcelas ou sensores, quando não precisar de raster.</translation>
    </message>
    <message>
      <source>Use it to choose a method, or to show what the covariates and the kriging each add.</source>
      <translation>Use para escolher um método ou mostrar o que as covariáveis e a krigagem acrescentam.</translation>
    </message>
    <message>
      <source>Use it to explain a map, or to find covariates that you can do without.</source>
      <translation>Use para explicar um mapa ou encontrar covariáveis dispensáveis.</translation>
    </message>
    <message>
      <source>Use it to find the uncertainty of your own calculation: run the calculation on each band, and see how much the results differ. The prediction is smoother than real soil, but a realisation is not.</source>
      <translation>Use-o para obter a incerteza do seu próprio cálculo: execute o cálculo em cada banda e veja quanto os resultados diferem. A predição é mais suave que o solo real, mas uma realização não é.</translation>
    </message>
    <message>
      <source>Use it to look at the spatial structure of a property, or to fix a variogram before kriging.</source>
      <translation>Use para examinar a estrutura espacial de um atributo ou fixar um variograma antes da krigagem.</translation>
    </message>
    <message>
      <source>Use it to map again without fitting again. The model finds its own covariates, unless you give others.</source>
      <translation>Use-o para mapear de novo sem ajustar de novo. O modelo encontra as suas próprias covariáveis, a menos que você informe outras.</translation>
    </message>
    <message>
      <source>Use it to plan variable rates of lime, fertiliser or seed, or to sample by zone.</source>
      <translation>Use para planejar taxas variáveis de calcário, fertilizante ou sementes, ou para amostrar por zona.</translation>
    </message>
    <message>
      <source>Use it to report by parcel. Save the model first, as an output of “Map a soil property”.</source>
      <translation>Use para obter resultados por talhão. Antes, salve o modelo como saída de “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>Use it to see which of many covariates matter. Mapping does not need it.</source>
      <translation>Use para ver quais de muitas covariáveis importam. Não é necessário para mapear.</translation>
    </message>
    <message>
      <source>Use it to test several tools on the same samples. “Map a soil property” validates without it.</source>
      <translation>Use para testar várias ferramentas nas mesmas amostras. “Mapear um atributo do solo” valida sem isso.</translation>
    </message>
    <message>
      <source>Use it to try settings quickly, or to apply one model to several grids, years or sets of points.</source>
      <translation>Use para testar configurações rapidamente ou aplicar um modelo a várias grades, anos ou conjuntos de pontos.</translation>
    </message>
    <message>
      <source>Use it where a decision depends on a limit: a pH so low that lime is needed, or a metal over its legal level. It agrees with the prediction intervals, whose coverage the model's report shows.</source>
      <translation>Use quando um limite decide: pH baixo a ponto de exigir calagem, ou um metal acima do nível legal. É coerente com os intervalos de predição, cuja cobertura consta no relatório do modelo.</translation>
    </message>
    <message>
      <source>Use it where the samples are not yet a layer, or their numbers load as text.</source>
      <translation>Use se as amostras ainda não são uma camada ou se seus números são carregados como texto.</translation>
    </message>
    <message>
      <source>Use it where you have an elevation model or imagery, but no covariates yet.</source>
      <translation>Use se você tem um modelo de elevação ou imagens, mas ainda não tem covariáveis.</translation>
    </message>
    <message>
      <source>Use it where you have no covariates, or must match other software. The variogram is fitted unless you give it. Intervals are normal, and there is no transform and no limit unless you ask for one.</source>
      <translation>Use quando não houver covariáveis ou para reproduzir outro software. O variograma é ajustado, a menos que você o informe. Os intervalos são normais, e não há transformação nem limite, salvo se solicitados.</translation>
    </message>
    <message>
      <source>Use seconds, or times such as 2025-07-28 14:05:09. If the points are in recorded order, leave TIME_FIELD empty.</source>
      <translation>Use segundos, ou horários como 2025-07-28 14:05:09. Se os pontos estiverem na ordem de registro, deixe TIME_FIELD vazio.</translation>
    </message>
    <message>
      <source>Use spatial coverage, or a model with kriging.</source>
      <translation>Use a cobertura espacial ou um modelo com krigagem.</translation>
    </message>
    <message>
      <source>Use ten random folds, or fewer repeats.</source>
      <translation>Use dez partições aleatórias ou menos repetições.</translation>
    </message>
    <message>
      <source>Use the joint (REML) fit, or give the nugget, partial sill and range.</source>
      <translation>Use o ajuste conjunto (REML) ou informe o efeito pepita, o patamar parcial e o alcance.</translation>
    </message>
    <message>
      <source>Use the same selection raster, or fit on the original covariates with SELECTION set.</source>
      <translation>Use o mesmo raster de seleção ou ajuste com as covariáveis originais, definindo SELECTION.</translation>
    </message>
    <message>
      <source>Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.</source>
      <translation>Use “Centroides” para amostras compostas, ou “Multipartes para partes simples” se cada ponto foi medido.</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>Usadas</translation>
    </message>
    <message>
      <source>User's accuracy</source>
      <translation>Acurácia do usuário</translation>
    </message>
    <message>
      <source>Validate a map against samples</source>
      <translation>Validar um mapa com amostras</translation>
    </message>
    <message>
      <source>Validate one property at a time, and choose its BAND.</source>
      <translation>Valide um atributo por vez e escolha sua BAND.</translation>
    </message>
    <message>
      <source>Validation of {count} properties</source>
      <translation>Validação de {count} atributos</translation>
    </message>
    <message>
      <source>Validation of {field}</source>
      <translation>Validação de {field}</translation>
    </message>
    <message>
      <source>Validation report</source>
      <translation>Relatório de validação</translation>
    </message>
    <message>
      <source>Validation: column with your own folds</source>
      <translation>Validação: coluna com suas próprias partições</translation>
    </message>
    <message>
      <source>Validation: folds</source>
      <translation>Validação: partições</translation>
    </message>
    <message>
      <source>Validation: independent samples</source>
      <translation>Validação: amostras independentes</translation>
    </message>
    <message>
      <source>Validation: method</source>
      <translation>Validação: método</translation>
    </message>
    <message>
      <source>Validation: repeats</source>
      <translation>Validação: repetições</translation>
    </message>
    <message>
      <source>Validation: share held out (%)</source>
      <translation>Validação: proporção retida (%)</translation>
    </message>
    <message>
      <source>Value on the map</source>
      <translation>Valor no mapa</translation>
    </message>
    <message>
      <source>Values are per hectare: add totals</source>
      <translation>Valores por hectare: adicionar totais</translation>
    </message>
    <message>
      <source>Values by depth</source>
      <translation>Valores por profundidade</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}, a scale chosen by leave-one-out error.</source>
      <translation>Os valores foram modelados como {quantity}, escala escolhida pelo erro leave-one-out.</translation>
    </message>
    <message>
      <source>Values were modelled as {quantity}.</source>
      <translation>Os valores foram modelados como {quantity}.</translation>
    </message>
    <message>
      <source>Variance (%)</source>
      <translation>Variância (%)</translation>
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation>Variância explicada (%)</translation>
    </message>
    <message>
      <source>Variation</source>
      <translation>Variação</translation>
    </message>
    <message>
      <source>Variogram</source>
      <translation>Variograma</translation>
    </message>
    <message>
      <source>Variogram file</source>
      <translation>Arquivo de variograma</translation>
    </message>
    <message>
      <source>Variogram map</source>
      <translation>Mapa de variograma</translation>
    </message>
    <message>
      <source>Variogram of the residuals</source>
      <translation>Variograma dos resíduos</translation>
    </message>
    <message>
      <source>Variogram of {field}</source>
      <translation>Variograma de {field}</translation>
    </message>
    <message>
      <source>Variogram report</source>
      <translation>Relatório do variograma</translation>
    </message>
    <message>
      <source>Variogram window</source>
      <translation>Janela do variograma</translation>
    </message>
    <message>
      <source>Variogram: direction of the longest range (°)</source>
      <translation>Variograma: direção do maior alcance (°)</translation>
    </message>
    <message>
      <source>Variogram: model</source>
      <translation>Variograma: modelo</translation>
    </message>
    <message>
      <source>Variogram: nearest samples to krige from</source>
      <translation>Variograma: amostras vizinhas na krigagem</translation>
    </message>
    <message>
      <source>Variogram: nugget</source>
      <translation>Variograma: efeito pepita</translation>
    </message>
    <message>
      <source>Variogram: partial sill</source>
      <translation>Variograma: patamar parcial</translation>
    </message>
    <message>
      <source>Variogram: practical range (m)</source>
      <translation>Variograma: alcance prático (m)</translation>
    </message>
    <message>
      <source>Variogram: shortest range over longest</source>
      <translation>Variograma: menor alcance sobre o maior</translation>
    </message>
    <message>
      <source>Variograms</source>
      <translation>Variogramas</translation>
    </message>
    <message>
      <source>Variograms of {count} properties</source>
      <translation>Variogramas de {count} atributos</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Parecer</translation>
    </message>
    <message>
      <source>Very fine</source>
      <translation>Muito fina</translation>
    </message>
    <message>
      <source>We compared the class of {count} samples of {field} with that of the cells that hold them.</source>
      <translation>Comparamos a classe de {count} amostras de {field} com a das células que as contêm.</translation>
    </message>
    <message>
      <source>We compared {count} measurements of {field} with the cells that hold them in the map's band {band}, without interpolation. Error is measured minus predicted.</source>
      <translation>Comparamos {count} medições de {field} com as células que as contêm na banda {band} do mapa, sem interpolação. O erro é o medido menos o predito.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}).</source>
      <translation>Predissemos {field} a partir de {count} amostras com o método {code} ({method}).</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out Brier score when its values are shuffled.</source>
      <translation>Predissemos {field} a partir de {count} amostras com o método {code} ({method}). A importância de uma covariável é o aumento do escore de Brier de validação quando os seus valores são embaralhados.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the rise in the held-out RMSE when its values are shuffled.</source>
      <translation>Predissemos {field} a partir de {count} amostras com o método {code} ({method}). A importância de uma covariável é o aumento do RMSE de validação quando seus valores são embaralhados.</translation>
    </message>
    <message>
      <source>We predicted {field} from {count} samples with these methods: {names}.</source>
      <translation>Predissemos {field} a partir de {count} amostras com estes métodos: {names}.</translation>
    </message>
    <message>
      <source>Weak, or no better than the mean: {fields}.</source>
      <translation>Fracas ou não melhores que a média: {fields}.</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <source>Weighted least squares</source>
      <translation>Mínimos quadrados ponderados</translation>
    </message>
    <message>
      <source>What it tells</source>
      <translation>O que indica</translation>
    </message>
    <message>
      <source>What the carbon columns hold</source>
      <translation>Conteúdo das colunas de carbono</translation>
    </message>
    <message>
      <source>What the smoothed map shows.</source>
      <translation>O que o mapa suavizado mostra.</translation>
    </message>
    <message>
      <source>What the trend leaves</source>
      <translation>O que a tendência não explica</translation>
    </message>
    <message>
      <source>Where a sharp contrast, such as peat on sand, would drive the spline below 0 or a percentage over 100, the profile takes the weighted mean. Rows of one id over {metres:g} m apart are separate profiles.</source>
      <translation>Onde um contraste abrupto, como turfa sobre areia, levaria a spline abaixo de 0 ou uma porcentagem acima de 100, o perfil usa a média ponderada. Linhas de mesmo id a mais de {metres:g} m entre si são perfis distintos.</translation>
    </message>
    <message>
      <source>Where it cannot be ruled out.</source>
      <translation>Onde não se pode descartar.</translation>
    </message>
    <message>
      <source>Where it differs</source>
      <translation>Onde há diferença</translation>
    </message>
    <message>
      <source>Where it is</source>
      <translation>Onde está</translation>
    </message>
    <message>
      <source>Where it is more likely than not.</source>
      <translation>Onde é mais provável que improvável.</translation>
    </message>
    <message>
      <source>Where readings were removed. The kept ones are grey.</source>
      <translation>Onde leituras foram removidas. As mantidas estão em cinza.</translation>
    </message>
    <message>
      <source>Where the helper was measured</source>
      <translation>Onde a variável auxiliar foi medida</translation>
    </message>
    <message>
      <source>Where to act without more samples.</source>
      <translation>Onde agir sem mais amostras.</translation>
    </message>
    <message>
      <source>Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget.</source>
      <translation>Se o que ultrapassa o limiar é uma nova amostra ou a superfície suave, que exclui o efeito pepita.</translation>
    </message>
    <message>
      <source>Which number to quote</source>
      <translation>Qual número citar</translation>
    </message>
    <message>
      <source>Whole area</source>
      <translation>Toda a área</translation>
    </message>
    <message>
      <source>Whole hybrids were fitted and averaged, with weights from their left-out errors.</source>
      <translation>Híbridos completos foram ajustados e combinados em média ponderada, com pesos baseados em seus erros nas amostras deixadas de fora.</translation>
    </message>
    <message>
      <source>Width of a lag (m)</source>
      <translation>Largura de um lag (m)</translation>
    </message>
    <message>
      <source>With all covariates intact, the held-out RMSE is {rmse} and R² is {r2}.</source>
      <translation>Com todas as covariáveis intactas, o RMSE de validação é {rmse} e o R² é {r2}.</translation>
    </message>
    <message>
      <source>With all covariates intact, {accuracy} of the held-out classes are right. The Brier score is {brier}.</source>
      <translation>Com todas as covariáveis intactas, {accuracy} das classes retidas estão certas. O escore de Brier é {brier}.</translation>
    </message>
    <message>
      <source>With near infrared, gives NDVI.</source>
      <translation>Com o infravermelho próximo, fornece o NDVI.</translation>
    </message>
    <message>
      <source>With one split there is no spread to judge the ranking by. Folds would give one.</source>
      <translation>Com uma só divisão, não há dispersão para julgar a ordem. Com partições, haveria.</translation>
    </message>
    <message>
      <source>With only {count} samples tested, these scores are rough.</source>
      <translation>Com só {count} amostras testadas, estas métricas são aproximadas.</translation>
    </message>
    <message>
      <source>With red and near infrared, gives EVI.</source>
      <translation>Com o vermelho e o infravermelho próximo, fornece o EVI.</translation>
    </message>
    <message>
      <source>With red, gives NDVI.</source>
      <translation>Com o vermelho, fornece o NDVI.</translation>
    </message>
    <message>
      <source>With several properties, a covariate is kept if it is useful for any of them.</source>
      <translation>Com vários atributos, a covariável é mantida se servir a algum deles.</translation>
    </message>
    <message>
      <source>With their order and covariates. Infill adds the mean variance that is left, and revisit stratum and weight.</source>
      <translation>Com sua ordem e covariáveis. O adensamento acrescenta a variância média restante; a revisita, o estrato e o peso.</translation>
    </message>
    <message>
      <source>With validation, the report says how well the map predicts unseen samples, compared with plain kriging and the mean.</source>
      <translation>Com validação, o relatório mostra quão bem o mapa prediz amostras não vistas, em comparação com a krigagem pura e a média.</translation>
    </message>
    <message>
      <source>Without fold {fold}, {field} has values at too few places ({count}).</source>
      <translation>Sem a partição {fold}, {field} tem valores em poucos locais ({count}).</translation>
    </message>
    <message>
      <source>Without groups, it is the split of holdout validation with the same seed, if that uses every sample and maps in the samples' CRS.</source>
      <translation>Sem grupos, é a divisão da validação holdout com a mesma semente, se esta usar todas as amostras e mapear no SRC delas.</translation>
    </message>
    <message>
      <source>Work out its stocks again.</source>
      <translation>Calcule de novo os seus estoques.</translation>
    </message>
    <message>
      <source>Workflows</source>
      <translation>Fluxos de trabalho</translation>
    </message>
    <message>
      <source>Working width (m)</source>
      <translation>Largura de trabalho (m)</translation>
    </message>
    <message>
      <source>Works out how much carbon each parcel holds, with an interval, from the horizons of soil profiles.</source>
      <translation>Calcula quanto carbono há em cada gleba, com um intervalo, a partir dos horizontes de perfis de solo.</translation>
    </message>
    <message>
      <source>Works out tonnes of carbon per hectare for each profile, by depth interval and summed.</source>
      <translation>Calcula as toneladas de carbono por hectare de cada perfil, por intervalo de profundidade e somadas.</translation>
    </message>
    <message>
      <source>Write NA for each missing value, and put quotes around names that hold a space.</source>
      <translation>Escreva NA em cada valor ausente e ponha entre aspas os nomes que tenham espaço.</translation>
    </message>
    <message>
      <source>Write all numbers with the same decimal mark and no thousands separator.</source>
      <translation>Escreva todos os números com o mesmo separador decimal e sem separador de milhar.</translation>
    </message>
    <message>
      <source>Write it as in QGIS's calculator, with decimal points, and end every CASE with ELSE.</source>
      <translation>Escreva-a como na calculadora do QGIS, com ponto decimal, e termine cada CASE com ELSE.</translation>
    </message>
    <message>
      <source>Write it as tcp://host:8786 or tls://host:8786, with no user name or password.</source>
      <translation>Escreva-o como tcp://host:8786 ou tls://host:8786, sem usuário nem senha.</translation>
    </message>
    <message>
      <source>Write it like -2.5 if it is negative, &lt;2.5 if that is the limit, or 2.5 to use it as it is.</source>
      <translation>Escreva -2.5 se for negativo, &lt;2.5 se esse for o limite, ou 2.5 para usá-lo como está.</translation>
    </message>
    <message>
      <source>Write it like -29.651 or 29°39'04"{letter}, and check that X_FIELD and Y_FIELD are not swapped.</source>
      <translation>Escreva-o como -29.651 ou 29°39'04"{letter} e verifique se X_FIELD e Y_FIELD não estão trocados.</translation>
    </message>
    <message>
      <source>Write it like 0-20, or choose different columns as TOP_FIELD and BOTTOM_FIELD.</source>
      <translation>Escreva como 0-20, ou escolha colunas diferentes como TOP_FIELD e BOTTOM_FIELD.</translation>
    </message>
    <message>
      <source>Write the column's numbers with a decimal point and no thousands separator.</source>
      <translation>Escreva os números da coluna com ponto decimal e sem separador de milhar.</translation>
    </message>
    <message>
      <source>Write the model's name, = and the raster's name, once each: ndvi=ndvi_2024.</source>
      <translation>Escreva o nome no modelo, = e o nome do raster, uma vez cada: ndvi=ndvi_2024.</translation>
    </message>
    <message>
      <source>Write to a GeoPackage (.gpkg).</source>
      <translation>Grave em um GeoPackage (.gpkg).</translation>
    </message>
    <message>
      <source>Write yes or 1 for a profile that ends on rock, and no, 0 or nothing for the others.</source>
      <translation>Escreva sim ou 1 para um perfil que termina em rocha, e não, 0 ou nada para os demais.</translation>
    </message>
    <message>
      <source>Writes a variogram file, with the transform.</source>
      <translation>Grava um arquivo de variograma, com a transformação.</translation>
    </message>
    <message>
      <source>X and Y seem to be swapped. Load the points with X as the easting or longitude.</source>
      <translation>X e Y parecem trocados. Carregue os pontos com X como coordenada leste ou longitude.</translation>
    </message>
    <message>
      <source>X is the longitude or easting, and Y the latitude or northing.</source>
      <translation>X é a longitude ou coordenada leste, e Y a latitude ou coordenada norte.</translation>
    </message>
    <message>
      <source>X {x:.10g} and Y {y:.10g} ({place}) do not fit CRS {crs}.</source>
      <translation>X {x:.10g} e Y {y:.10g} ({place}) não condizem com o SRC {crs}.</translation>
    </message>
    <message>
      <source>X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.</source>
      <translation>X_FIELD é “{x}” e Y_FIELD é “{y}”, o que parece trocado.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sim</translation>
    </message>
    <message>
      <source>Yes or 1 in any row of a profile that ends on rock. Other short profiles are left out.</source>
      <translation>Sim ou 1 em qualquer linha de um perfil que termina em rocha. Os demais perfis curtos são omitidos.</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>O seu</translation>
    </message>
    <message>
      <source>Zero or negative</source>
      <translation>Zero ou negativo</translation>
    </message>
    <message>
      <source>Zeros, gaps and stops</source>
      <translation>Zeros, lacunas e paradas</translation>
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
      <translation>As zonas são numeradas em ordem crescente de {name}.</translation>
    </message>
    <message>
      <source>Zones that are not wholly on the map: {count} (features {ids}). Only their mapped part is counted.</source>
      <translation>Zonas que não estão inteiramente no mapa: {count} (feições {ids}). Só a parte mapeada é contada.</translation>
    </message>
    <message>
      <source>Zones with no row of their own in the table, which get the rate of the row before: {numbers}.</source>
      <translation>Zonas sem linha própria na tabela, que recebem a dose da linha anterior: {numbers}.</translation>
    </message>
    <message>
      <source>[{name}: rare classes]</source>
      <translation>[{name}: classes raras]</translation>
    </message>
    <message>
      <source>a gross error</source>
      <translation>erro grosseiro</translation>
    </message>
    <message>
      <source>acceptable</source>
      <translation>aceitável</translation>
    </message>
    <message>
      <source>accurate</source>
      <translation>acurada</translation>
    </message>
    <message>
      <source>an exact copy of another sample</source>
      <translation>cópia exata de outra amostra</translation>
    </message>
    <message>
      <source>another program is using it</source>
      <translation>outro programa o está usando</translation>
    </message>
    <message>
      <source>bias (ME)</source>
      <translation>viés (ME)</translation>
    </message>
    <message>
      <source>broad pattern</source>
      <translation>padrão geral</translation>
    </message>
    <message>
      <source>carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration, equivalent soil mass</source>
      <translation>carbono, estoque, COS, matéria orgânica, densidade do solo, toneladas, hectare, sequestro, massa de solo equivalente</translation>
    </message>
    <message>
      <source>change, difference, monitoring, loss, gain, significance, repeat survey, detectable</source>
      <translation>mudança, diferença, monitoramento, perda, ganho, significância, novo levantamento, detectável, change, difference, monitoring, loss, gain, significance, repeat survey, detectable</translation>
    </message>
    <message>
      <source>change, monitoring, resurvey, revisit, paired, loss, gain, sequestration, sample size</source>
      <translation>mudança, monitoramento, reamostragem, revisita, pareado, perda, ganho, sequestro, tamanho da amostra</translation>
    </message>
    <message>
      <source>cm</source>
      <translation>cm</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>pode ser acaso</translation>
    </message>
    <message>
      <source>darker: more samples</source>
      <translation>mais escuro: mais amostras</translation>
    </message>
    <message>
      <source>depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</source>
      <translation>profundidade, horizonte, perfil, camada, áreas iguais, conservação de massa, harmonizar, depth, horizon, profile, layer, spline, equal-area, mass-preserving, harmonise, GlobalSoilMap</translation>
    </message>
    <message>
      <source>en</source>
      <translation>pt-BR</translation>
    </message>
    <message>
      <source>example, demo, sample data, tutorial, start, Meuse</source>
      <translation>exemplo, demonstração, dados de exemplo, começar, example, demo, sample data, tutorial, start, Meuse</translation>
    </message>
    <message>
      <source>exceedance, probability, threshold, risk, limit, contamination, deficiency</source>
      <translation>excedência, probabilidade, limiar, risco, limite, contaminação, deficiência, exceedance, probability, threshold, risk, limit, contamination, deficiency</translation>
    </message>
    <message>
      <source>far from all the others</source>
      <translation>distantes de todas as outras</translation>
    </message>
    <message>
      <source>feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</source>
      <translation>seleção de variáveis, regressão stepwise, ACP, componentes principais, colinearidade, correlação, feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation</translation>
    </message>
    <message>
      <source>feature {id}</source>
      <translation>feição {id}</translation>
    </message>
    <message>
      <source>feature {id} with {value:g}</source>
      <translation>feição {id} com {value:g}</translation>
    </message>
    <message>
      <source>features {ids}</source>
      <translation>feições {ids}</translation>
    </message>
    <message>
      <source>held out to training</source>
      <translation>retida a treinamento</translation>
    </message>
    <message>
      <source>high</source>
      <translation>alta</translation>
    </message>
    <message>
      <source>import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</source>
      <translation>importar, planilha, laboratório, tabela, coordenadas, import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates</translation>
    </message>
    <message>
      <source>inside the {level}% interval</source>
      <translation>dentro do intervalo de {level}%</translation>
    </message>
    <message>
      <source>it came out incomplete</source>
      <translation>ficou incompleta</translation>
    </message>
    <message>
      <source>it gives no number for {values}</source>
      <translation>ela não dá nenhum número para {values}</translation>
    </message>
    <message>
      <source>its checksum does not match</source>
      <translation>sua soma de verificação não confere</translation>
    </message>
    <message>
      <source>kriging, ordinary, simple, interpolation, geostatistics, variance</source>
      <translation>krigagem, ordinária, simples, interpolação, geoestatística, variância, kriging, ordinary, simple, interpolation, geostatistics, variance</translation>
    </message>
    <message>
      <source>line {id}</source>
      <translation>linha {id}</translation>
    </message>
    <message>
      <source>lines {ids}</source>
      <translation>linhas {ids}</translation>
    </message>
    <message>
      <source>low</source>
      <translation>baixa</translation>
    </message>
    <message>
      <source>management zones, cluster, k-means, precision agriculture, variable rate, strata</source>
      <translation>zonas de manejo, agrupamento, agricultura de precisão, taxa variável, estratos, management zones, cluster, k-means, precision agriculture, variable rate, strata</translation>
    </message>
    <message>
      <source>map cell to sample</source>
      <translation>célula a amostra</translation>
    </message>
    <message>
      <source>moderate</source>
      <translation>moderada</translation>
    </message>
    <message>
      <source>more than chance</source>
      <translation>além do acaso</translation>
    </message>
    <message>
      <source>no CRS</source>
      <translation>sem SRC</translation>
    </message>
    <message>
      <source>no better than the mean</source>
      <translation>não supera a média</translation>
    </message>
    <message>
      <source>no position</source>
      <translation>sem posição</translation>
    </message>
    <message>
      <source>no value</source>
      <translation>sem valor</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nenhum</translation>
    </message>
    <message>
      <source>none: it is worse</source>
      <translation>nenhuma: é pior</translation>
    </message>
    <message>
      <source>not tested</source>
      <translation>não testado</translation>
    </message>
    <message>
      <source>nugget</source>
      <translation>efeito pepita</translation>
    </message>
    <message>
      <source>off the rasters or on nodata</source>
      <translation>fora dos rasters ou em células sem dados</translation>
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
      <translation>p (sem correção)</translation>
    </message>
    <message>
      <source>p, uncorrected</source>
      <translation>p, sem correção</translation>
    </message>
    <message>
      <source>p, with Lilliefors' correction</source>
      <translation>p, com correção de Lilliefors</translation>
    </message>
    <message>
      <source>plain ordinary kriging</source>
      <translation>krigagem ordinária pura</translation>
    </message>
    <message>
      <source>poor</source>
      <translation>ruim</translation>
    </message>
    <message>
      <source>predict, apply, model, map, monitoring, trend, raster</source>
      <translation>predizer, aplicar, modelo, mapa, monitoramento, tendência, predict, apply, model, map, monitoring, trend, raster</translation>
    </message>
    <message>
      <source>predict, apply, model, points, sites</source>
      <translation>predizer, aplicar, modelo, pontos, locais, predict, apply, model, points, sites</translation>
    </message>
    <message>
      <source>prescription, variable rate, application map, lime, fertiliser, seed, terminal, shapefile</source>
      <translation>prescrição, taxa variável, mapa de aplicação, calcário, fertilizante, semente, monitor, shapefile</translation>
    </message>
    <message>
      <source>print, layout, PDF, PNG, export, client, page, legend</source>
      <translation>imprimir, layout, PDF, PNG, exportar, cliente, página, legenda</translation>
    </message>
    <message>
      <source>r</source>
      <translation>r</translation>
    </message>
    <message>
      <source>sample to sample</source>
      <translation>amostra a amostra</translation>
    </message>
    <message>
      <source>samples</source>
      <translation>amostras</translation>
    </message>
    <message>
      <source>sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</source>
      <translation>amostragem, delineamento, levantamento, hipercubo latino, cobertura, adensamento, revisita, estratificada, monitoramento, sampling, design, survey, clhs, latin hypercube, coverage, infill, revisit, stratified, monitoring</translation>
    </message>
    <message>
      <source>simulation, realisation, conditional, Gaussian, Monte Carlo, uncertainty, error propagation</source>
      <translation>simulação, realização, condicional, gaussiana, Monte Carlo, incerteza, propagação de erros</translation>
    </message>
    <message>
      <source>soil type, class, classification, categorical, drainage, presence, probability, indicator kriging</source>
      <translation>tipo de solo, classe, classificação, categórico, drenagem, presença, probabilidade, krigagem indicatriz</translation>
    </message>
    <message>
      <source>soil, covariates, variable importance, permutation, partial dependence, driving forces</source>
      <translation>solo, covariáveis, importância de variáveis, permutação, dependência parcial, fatores determinantes, soil, covariates, variable importance, permutation, partial dependence, driving forces</translation>
    </message>
    <message>
      <source>soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</source>
      <translation>solo, krigagem, comparar, validação cruzada, acurácia, escolha de modelo, soil, kriging, compare, benchmark, cross-validation, accuracy, model choice</translation>
    </message>
    <message>
      <source>soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</source>
      <translation>solo, krigagem, krigagem com regressão, interpolação, predição, aprendizado de máquina, mapeamento digital de solos, soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping</translation>
    </message>
    <message>
      <source>split, holdout, training, test, calibration, validation, random</source>
      <translation>dividir, treinamento, teste, calibração, validação, aleatório, split, holdout, training, test, calibration, validation, random</translation>
    </message>
    <message>
      <source>statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</source>
      <translation>estatísticas, resumo, histograma, normalidade, correlação, assimetria, explorar, statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>forte</translation>
    </message>
    <message>
      <source>terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</source>
      <translation>terreno, MDE, declividade, orientação, aspecto, relevo, índice de vegetação, covariáveis, terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates</translation>
    </message>
    <message>
      <source>texture, USDA, triangle, clay, silt, sand, loam, particle size</source>
      <translation>textura, USDA, triângulo, argila, silte, areia, franco, granulometria</translation>
    </message>
    <message>
      <source>the file was cut short</source>
      <translation>o arquivo foi truncado</translation>
    </message>
    <message>
      <source>the map</source>
      <translation>o mapa</translation>
    </message>
    <message>
      <source>total sill</source>
      <translation>patamar total</translation>
    </message>
    <message>
      <source>train, fit, model, save, regression, neural network, residuals, cross-validation</source>
      <translation>treinar, ajustar, modelo, salvar, regressão, rede neural, resíduos, validação cruzada, train, fit, model, save, regression, neural network, residuals, cross-validation</translation>
    </message>
    <message>
      <source>typical error (RMSE)</source>
      <translation>erro típico (RMSE)</translation>
    </message>
    <message>
      <source>validation, accuracy, test, independent samples, RMSE, coverage</source>
      <translation>validação, acurácia, teste, amostras independentes, cobertura, validation, accuracy, test, independent samples, RMSE, coverage</translation>
    </message>
    <message>
      <source>variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</source>
      <translation>variograma, semivariograma, efeito pepita, patamar, alcance, autocorrelação, geoestatística, variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>fraca</translation>
    </message>
    <message>
      <source>yield monitor, combine, harvest, sensor, EC, EM38, gamma, clean, filter, delay, precision agriculture</source>
      <translation>monitor de colheita, colhedora, produtividade, sensor, CE, EM38, gama, limpar, filtrar, atraso, agricultura de precisão, yield monitor, clean</translation>
    </message>
    <message>
      <source>zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</source>
      <translation>krigagem em blocos, gleba, talhão, polígono, média, estoque, toneladas, agregar, zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate</translation>
    </message>
    <message>
      <source>{before} was compared with {after}.</source>
      <translation>{before} foi comparado com {after}.</translation>
    </message>
    <message>
      <source>{code} had a weight of {weight}.</source>
      <translation>{code} teve peso {weight}.</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) are negative, although no sample is. Set the lower limit to 0, or use “Map a soil property”.</source>
      <translation>{count:,} células de {field} ({share}) são negativas, embora nenhuma amostra seja. Defina o limite inferior como 0, ou use “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>{count:,} cells of {field} ({share}) were predicted beyond a limit, and were set to it.</source>
      <translation>{count:,} células de {field} ({share}) foram preditas além de um limite e fixadas nele.</translation>
    </message>
    <message>
      <source>{count:,} realisations were asked for. The limit for this model is {most:,}.</source>
      <translation>Foram pedidas {count:,} realizações. O limite para este modelo é {most:,}.</translation>
    </message>
    <message>
      <source>{count} columns were chosen. The limit is {limit} in one run.</source>
      <translation>Foram escolhidas {count} colunas. O limite é {limit} por execução.</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>mais {count}</translation>
    </message>
    <message>
      <source>{count} of the tested samples are censored, and are scored by their side of the limit: {share} were predicted on the right side. Those count as having no error, and lie on the 1:1 line. For the others, the error is the distance to the limit.</source>
      <translation>{count} das amostras testadas são censuradas e avaliadas pelo seu lado do limite: {share} foram preditas no lado certo. Essas contam como sem erro e ficam sobre a linha 1:1. Nas demais, o erro é a distância até o limite.</translation>
    </message>
    <message>
      <source>{count} of {total} profiles end above {depth:g} cm ({ids}). Do they end on rock?</source>
      <translation>{count} de {total} perfis terminam antes de {depth:g} cm ({ids}). Eles terminam em rocha?</translation>
    </message>
    <message>
      <source>{count} of {total} profiles have a value for every property and interval.</source>
      <translation>Perfis com valor em todos os atributos e intervalos: {count} de {total}.</translation>
    </message>
    <message>
      <source>{count} of {total} properties depart from a normal distribution.</source>
      <translation>Atributos que se afastam da distribuição normal: {count} de {total}.</translation>
    </message>
    <message>
      <source>{count} patch(es) under the minimum area were kept, as they have no neighbour to join.</source>
      <translation>Manchas abaixo da área mínima, mantidas por não terem vizinha à qual se unir: {count}.</translation>
    </message>
    <message>
      <source>{count} places have several samples of {field}, which were taken as replicates. If these are horizons, the result mixes all depths: use “Horizons to standard depths”, or filter the layer to one depth.</source>
      <translation>{count} locais têm várias amostras de {field}, tomadas como réplicas. Se forem horizontes, o resultado mistura todas as profundidades: use “Horizontes para profundidades padrão”, ou filtre a camada para uma profundidade.</translation>
    </message>
    <message>
      <source>{count} samples share their place with another (places: {places}). They are kept, as replicates.</source>
      <translation>{count} amostras dividem o local com outra (locais: {places}). São mantidas, como réplicas.</translation>
    </message>
    <message>
      <source>{count} samples were read.</source>
      <translation>Foram lidas {count} amostras.</translation>
    </message>
    <message>
      <source>{count} zones cover {area} ha. The recommended number is {best}.</source>
      <translation>{count} zonas cobrem {area} ha. O número recomendado é {best}.</translation>
    </message>
    <message>
      <source>{covariate} matters most for {field}: shuffling it raises the error by {rise}.</source>
      <translation>{covariate} é a mais importante para {field}: embaralhá-la aumenta o erro em {rise}.</translation>
    </message>
    <message>
      <source>{extent} has no area.</source>
      <translation>{extent} não tem área.</translation>
    </message>
    <message>
      <source>{family} with partial sill {psill} and practical range {range}</source>
      <translation>{family} com patamar parcial {psill} e alcance prático {range}</translation>
    </message>
    <message>
      <source>{fields} ({tool})</source>
      <translation>{fields} ({tool})</translation>
    </message>
    <message>
      <source>{field} against depth</source>
      <translation>{field} versus profundidade</translation>
    </message>
    <message>
      <source>{field} by depth</source>
      <translation>{field} por profundidade</translation>
    </message>
    <message>
      <source>{field} counts up in ones, like an id. Check that it is the measured property.</source>
      <translation>{field} cresce de um em um, como um id. Verifique se é o atributo medido.</translation>
    </message>
    <message>
      <source>{field} does not have the rows and covariates of {first}.</source>
      <translation>{field} não tem as linhas e covariáveis de {first}.</translation>
    </message>
    <message>
      <source>{field} fell by {size} on average.</source>
      <translation>{field} diminuiu {size} em média.</translation>
    </message>
    <message>
      <source>{field} follows a coordinate. Check that it is the measured property.</source>
      <translation>{field} acompanha uma coordenada. Verifique se é o atributo medido.</translation>
    </message>
    <message>
      <source>{field} has negative values, down to {least:g}, which have no square root or logarithm.</source>
      <translation>{field} tem valores negativos, até {least:g}, que não têm raiz quadrada nem logaritmo.</translation>
    </message>
    <message>
      <source>{field} has samples of several depths at {count} places: they differ in column “{column}”.</source>
      <translation>{field} tem amostras de várias profundidades em {count} locais: elas diferem na coluna “{column}”.</translation>
    </message>
    <message>
      <source>{field} has too few different values to test for normality.</source>
      <translation>{field} tem poucos valores distintos para testar a normalidade.</translation>
    </message>
    <message>
      <source>{field} has {count:,} different values, which are too many to be mapped as classes.</source>
      <translation>{field} tem {count} valores diferentes, demais para serem mapeados como classes.</translation>
    </message>
    <message>
      <source>{field} has {count} different numbers. If they are amounts and not codes, use “Map a soil property”.</source>
      <translation>{field} tem {count} números diferentes. Se forem quantidades e não códigos, use “Mapear um atributo do solo”.</translation>
    </message>
    <message>
      <source>{field} is a stock to a fixed depth, so compaction looks like a gain. Work out the later stocks again with hybridkriging:stock, and give the earlier ones as EARLIER.</source>
      <translation>{field} é um estoque em profundidade fixa, então a compactação parece um ganho. Calcule de novo os estoques posteriores com hybridkriging:stock, e informe os anteriores como EARLIER.</translation>
    </message>
    <message>
      <source>{field} is above {threshold} on about {area} ha.</source>
      <translation>{field} está acima de {threshold} em cerca de {area} ha.</translation>
    </message>
    <message>
      <source>{field} is at or below {threshold} on about {area} ha.</source>
      <translation>{field} é igual ou inferior a {threshold} em cerca de {area} ha.</translation>
    </message>
    <message>
      <source>{field} is both a measured property and a column of errors.</source>
      <translation>{field} é ao mesmo tempo um atributo medido e uma coluna de erros.</translation>
    </message>
    <message>
      <source>{field} is both a measured property and the fold column.</source>
      <translation>{field} é ao mesmo tempo atributo medido e coluna de partições.</translation>
    </message>
    <message>
      <source>{field} is both the measured property and a helper.</source>
      <translation>{field} é ao mesmo tempo o atributo medido e uma variável auxiliar.</translation>
    </message>
    <message>
      <source>{field} is censored: of {count} values, {below} are below a limit and {above} above one.</source>
      <translation>{field} tem censura: de {count} valores, {below} estão abaixo de um limite e {above} acima de um.</translation>
    </message>
    <message>
      <source>{field} is compared with band {band}.</source>
      <translation>{field} é comparado com a banda {band}.</translation>
    </message>
    <message>
      <source>{field} is consistent with a normal distribution (skewness {skewness}).</source>
      <translation>{field} é compatível com uma distribuição normal (assimetria {skewness}).</translation>
    </message>
    <message>
      <source>{field} is kriged with the transform of its variogram: {transform}.</source>
      <translation>{field} é krigado com a transformação do seu variograma: {transform}.</translation>
    </message>
    <message>
      <source>{field} is not normally distributed (skewness {skewness}).</source>
      <translation>{field} não tem distribuição normal (assimetria {skewness}).</translation>
    </message>
    <message>
      <source>{field} looks like the raw track of a yield monitor or a sensor, with faults that spoil a map. Run “Clean a yield or sensor track” (hybridkriging:cleansensor) first, and map its result.</source>
      <translation>{field} parece o trajeto bruto de um monitor de colheita ou de um sensor, com falhas que estragam um mapa. Execute antes “Limpar um trajeto de colheita ou de sensor” (hybridkriging:cleansensor) e mapeie o resultado.</translation>
    </message>
    <message>
      <source>{field} rose by {size} on average.</source>
      <translation>{field} aumentou {size} em média.</translation>
    </message>
    <message>
      <source>{field} takes only {count} whole values, from {low:g} to {high:g}.</source>
      <translation>{field} assume só {count} valores inteiros, de {low:g} a {high:g}.</translation>
    </message>
    <message>
      <source>{field}, all areas together: mean {mean} ({level:g}% interval {lower} to {upper}).</source>
      <translation>{field}, todas as áreas juntas: média {mean} (intervalo de {level:g}%: de {lower} a {upper}).</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}, nas amostras testadas: RMSE {rmse:.4g}, R² {r2}.</translation>
    </message>
    <message>
      <source>{field}, at the tested samples: {accuracy} right (the commonest class: {plain}), Brier score {brier}.</source>
      <translation>{field}, nas amostras testadas: {accuracy} de acertos (a classe mais comum: {plain}), escore de Brier {brier}.</translation>
    </message>
    <message>
      <source>{field}, suspect samples, far from their held-out prediction: {count} (ids {ids}). None was removed.</source>
      <translation>{field}, amostras suspeitas, distantes de sua predição de validação: {count} (ids {ids}). Nenhuma foi removida.</translation>
    </message>
    <message>
      <source>{field}, with the normal curve of its mean and SD.</source>
      <translation>{field}, com a curva normal de sua média e DP.</translation>
    </message>
    <message>
      <source>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</source>
      <translation>{field}, {method}: RMSE {rmse:.4g}, R² {r2}.</translation>
    </message>
    <message>
      <source>{field}: area of applicability</source>
      <translation>{field}: área de aplicabilidade</translation>
    </message>
    <message>
      <source>{field}: area past the threshold</source>
      <translation>{field}: área além do limiar</translation>
    </message>
    <message>
      <source>{field}: difference</source>
      <translation>{field}: diferença</translation>
    </message>
    <message>
      <source>{field}: entropy</source>
      <translation>{field}: entropia</translation>
    </message>
    <message>
      <source>{field}: kriged residual</source>
      <translation>{field}: resíduo krigado</translation>
    </message>
    <message>
      <source>{field}: likeliest class ({method})</source>
      <translation>{field}: classe mais provável ({method})</translation>
    </message>
    <message>
      <source>{field}: lower bound, {value:g}%</source>
      <translation>{field}: limite inferior, {value:g}%</translation>
    </message>
    <message>
      <source>{field}: prediction ({method})</source>
      <translation>{field}: predição ({method})</translation>
    </message>
    <message>
      <source>{field}: probability above {value:g}</source>
      <translation>{field}: probabilidade acima de {value:g}</translation>
    </message>
    <message>
      <source>{field}: probability below {value:g}</source>
      <translation>{field}: probabilidade abaixo de {value:g}</translation>
    </message>
    <message>
      <source>{field}: probability of gain</source>
      <translation>{field}: probabilidade de ganho</translation>
    </message>
    <message>
      <source>{field}: probability of loss</source>
      <translation>{field}: probabilidade de perda</translation>
    </message>
    <message>
      <source>{field}: probability of the class</source>
      <translation>{field}: probabilidade da classe</translation>
    </message>
    <message>
      <source>{field}: realisation 1 of {value:g}</source>
      <translation>{field}: realização 1 de {value:g}</translation>
    </message>
    <message>
      <source>{field}: significant change</source>
      <translation>{field}: mudança significativa</translation>
    </message>
    <message>
      <source>{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.</source>
      <translation>{field}: perda significativa em {loss:.6g} ha e ganho em {gain:.6g} ha, de {area:.6g} ha.</translation>
    </message>
    <message>
      <source>{field}: smallest detectable change</source>
      <translation>{field}: menor mudança detectável</translation>
    </message>
    <message>
      <source>{field}: standard deviation</source>
      <translation>{field}: desvio padrão</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the change</source>
      <translation>{field}: desvio padrão da mudança</translation>
    </message>
    <message>
      <source>{field}: standard deviation of the residual alone</source>
      <translation>{field}: desvio padrão só do resíduo</translation>
    </message>
    <message>
      <source>{field}: trend</source>
      <translation>{field}: tendência</translation>
    </message>
    <message>
      <source>{field}: upper bound, {value:g}%</source>
      <translation>{field}: limite superior, {value:g}%</translation>
    </message>
    <message>
      <source>{file} cannot be read as text in ENCODING “{encoding}”.</source>
      <translation>Não é possível ler {file} como texto com ENCODING “{encoding}”.</translation>
    </message>
    <message>
      <source>{file} could not be read ({reason}).</source>
      <translation>Não foi possível ler {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB of data, past the limit of {limit:,.0f} MB for such a file.</source>
      <translation>{file} contém {size:.0f} MB de dados, acima do limite de {limit:.0f} MB para esse tipo de arquivo.</translation>
    </message>
    <message>
      <source>{file} is not text in UTF-8, UTF-16 or this computer's code page.</source>
      <translation>{file} não é texto em UTF-8, UTF-16 nem na página de código deste computador.</translation>
    </message>
    <message>
      <source>{id}: an interval left empty</source>
      <translation>{id}: um intervalo ficou vazio</translation>
    </message>
    <message>
      <source>{id}: overlaps averaged</source>
      <translation>{id}: média das sobreposições</translation>
    </message>
    <message>
      <source>{id}: too sharp for the spline</source>
      <translation>{id}: abrupto demais para a spline</translation>
    </message>
    <message>
      <source>{kept:,} of {count:,} readings were kept ({share}), on {passes} passes.</source>
      <translation>Foram mantidas {kept:,} de {count:,} leituras ({share}), em {passes} passadas.</translation>
    </message>
    <message>
      <source>{kept} of {total} covariates were kept.</source>
      <translation>Covariáveis mantidas: {kept} de {total}.</translation>
    </message>
    <message>
      <source>{keys}: a number in one property's units cannot serve several properties.</source>
      <translation>{keys}: um número nas unidades de um atributo não serve para vários atributos.</translation>
    </message>
    <message>
      <source>{key} ({layer}) cannot be repeated. {reason} Save it as a file, and put that for {word}.</source>
      <translation>{key} ({layer}) não pode ser repetido. {reason} Salve a camada como arquivo e coloque-o no lugar de {word}.</translation>
    </message>
    <message>
      <source>{key} ({name}) holds a standard deviation, an interval or a probability, not a prediction.</source>
      <translation>{key} ({name}) contém um desvio padrão, um intervalo ou uma probabilidade, não uma predição.</translation>
    </message>
    <message>
      <source>{key} ({name}) holds classes or angles, which cannot be subtracted.</source>
      <translation>{key} ({name}) contém classes ou ângulos, que não podem ser subtraídos.</translation>
    </message>
    <message>
      <source>{key} ({name}) is not a standard deviation.</source>
      <translation>{key} ({name}) não é um desvio padrão.</translation>
    </message>
    <message>
      <source>{key} begins with ~, which only a shell understands.</source>
      <translation>{key} começa com ~, que só um shell entende.</translation>
    </message>
    <message>
      <source>{key} cannot be “{value}”.</source>
      <translation>{key} não pode ser “{value}”.</translation>
    </message>
    <message>
      <source>{key} has negative values, such as {value:g}, so it is not a standard deviation.</source>
      <translation>{key} tem valores negativos, como {value:g}, logo não é um desvio padrão.</translation>
    </message>
    <message>
      <source>{key} has no CRS, so a terminal could not find it on the ground.</source>
      <translation>{key} não tem SRC, por isso um monitor não conseguiria localizá-lo no terreno.</translation>
    </message>
    <message>
      <source>{key} has no uncertainty of {name}.</source>
      <translation>{key} não contém a incerteza de {name}.</translation>
    </message>
    <message>
      <source>{key} has several values.</source>
      <translation>{key} tem vários valores.</translation>
    </message>
    <message>
      <source>{key} holds {value:g}, outside the possible {least:g} to {most:g}.</source>
      <translation>{key} contém {value:g}, fora da faixa possível de {least:g} a {most:g}.</translation>
    </message>
    <message>
      <source>{key} is missing.</source>
      <translation>Falta {key}.</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of a new sample. It includes the nugget, so real change can be missed. Map both surveys with UNCERTAINTY=surface.</source>
      <translation>{key} é o desvio padrão de uma nova amostra. Inclui o efeito pepita, e mudanças reais podem passar despercebidas. Mapeie os dois levantamentos com UNCERTAINTY=surface.</translation>
    </message>
    <message>
      <source>{key} is the standard deviation of the residual alone. It leaves out the trend's error, so chance differences can pass as change. Map both surveys with covariates and UNCERTAINTY=surface.</source>
      <translation>{key} é o desvio padrão só do resíduo. Não inclui o erro da tendência, e diferenças ao acaso podem passar por mudança. Mapeie os dois levantamentos com covariáveis e UNCERTAINTY=surface.</translation>
    </message>
    <message>
      <source>{key} names {count} columns.</source>
      <translation>{key} indica {count} colunas.</translation>
    </message>
    <message>
      <source>{key}_SD has no band for {field}. It has: {names}.</source>
      <translation>{key}_SD não tem banda para {field}. Tem: {names}.</translation>
    </message>
    <message>
      <source>{key}_SD was made from other samples than {key}.</source>
      <translation>{key}_SD foi feito com amostras diferentes das de {key}.</translation>
    </message>
    <message>
      <source>{layer} (some of its features)</source>
      <translation>{layer} (algumas de suas feições)</translation>
    </message>
    <message>
      <source>{layer} has no band {number}.</source>
      <translation>{layer} não tem a banda {number}.</translation>
    </message>
    <message>
      <source>{layer} has several bands.</source>
      <translation>{layer} tem várias bandas.</translation>
    </message>
    <message>
      <source>{left} of {count} zones are left: the others had only patches under the minimum area.</source>
      <translation>Restam {left} de {count} zonas: as outras só tinham manchas abaixo da área mínima.</translation>
    </message>
    <message>
      <source>{level:g}% interval</source>
      <translation>Intervalo de {level:g}%</translation>
    </message>
    <message>
      <source>{level:g}% interval (ha)</source>
      <translation>Intervalo de {level:g}% (ha)</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <source>{method} has the least error for {field}, but its advantage over {tied} could be chance.</source>
      <translation>{method} tem o menor erro para {field}, mas sua vantagem sobre {tied} pode ser acaso.</translation>
    </message>
    <message>
      <source>{method} is the best of these methods for {field}, but no better than plain ordinary kriging.</source>
      <translation>{method} é o melhor destes métodos para {field}, mas não supera a krigagem ordinária pura.</translation>
    </message>
    <message>
      <source>{method} predicts {field} best, and its advantage is more than chance.</source>
      <translation>{method} prediz melhor {field}, e sua vantagem vai além do acaso.</translation>
    </message>
    <message>
      <source>{method} uses no covariates, so it cannot rank them.</source>
      <translation>{method} não usa covariáveis, por isso não pode ordená-las.</translation>
    </message>
    <message>
      <source>{method} with helpers</source>
      <translation>{method} com variáveis auxiliares</translation>
    </message>
    <message>
      <source>{method}: RMSE {rmse}, {r2} of the variation.</source>
      <translation>{method}: RMSE {rmse}, {r2} da variação.</translation>
    </message>
    <message>
      <source>{method}: {verdict}</source>
      <translation>{method}: {verdict}</translation>
    </message>
    <message>
      <source>{name} ({places:,} places)</source>
      <translation>{name} ({places:,} locais)</translation>
    </message>
    <message>
      <source>{name} ({unit})</source>
      <translation>{name} ({unit})</translation>
    </message>
    <message>
      <source>{name} cannot be read as a Hybrid Kriging variogram file ({reason}).</source>
      <translation>Não é possível ler {name} como arquivo de variograma do Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>{name} hardly varies, so it does not shape the zones.</source>
      <translation>{name} quase não varia, por isso não influi nas zonas.</translation>
    </message>
    <message>
      <source>{name} has no CRS, though other inputs have one. The extents are {extents}.</source>
      <translation>{name} não tem SRC, embora outras entradas tenham. As extensões são {extents}.</translation>
    </message>
    <message>
      <source>{name} has no data at any of the points. The extents are {extents}.</source>
      <translation>{name} não tem dados em nenhum dos pontos. As extensões são {extents}.</translation>
    </message>
    <message>
      <source>{name} has the shape {shape}, not {wanted}.</source>
      <translation>{name} tem a forma {shape}, não {wanted}.</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers ({reason}).</source>
      <translation>{name} contém algo que não são números ({reason}).</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a Hybrid Kriging model file ({reason}).</source>
      <translation>{name} está danificado ou não é um arquivo de modelo do Hybrid Kriging ({reason}).</translation>
    </message>
    <message>
      <source>{name} is not a Hybrid Kriging model file.</source>
      <translation>{name} não é um arquivo de modelo do Hybrid Kriging.</translation>
    </message>
    <message>
      <source>{name} is not in a format that can hold this output (bands: {count}, type: {dtype}).</source>
      <translation>O formato de {name} não comporta esta saída (bandas: {count}, tipo: {dtype}).</translation>
    </message>
    <message>
      <source>{name} is too large for a variogram file: the limit is {limit} MB.</source>
      <translation>{name} é grande demais para um arquivo de variograma: o limite é {limit} MB.</translation>
    </message>
    <message>
      <source>{name}, all areas together: {hectares} ha expected, and the likeliest class on {likeliest} ha.</source>
      <translation>{name}, todas as áreas juntas: {hectares} ha esperados, e a classe mais provável em {likeliest} ha.</translation>
    </message>
    <message>
      <source>{name}: probability</source>
      <translation>{name}: probabilidade</translation>
    </message>
    <message>
      <source>{name}: x {left} to {right}, y {bottom} to {top} ({crs})</source>
      <translation>{name}: x de {left} a {right}, y de {bottom} a {top} ({crs})</translation>
    </message>
    <message>
      <source>{parcel}: a total of {total:,.2f} on {area:,.2f} ha.</source>
      <translation>{parcel}: um total de {total:,.2f} em {area:,.2f} ha.</translation>
    </message>
    <message>
      <source>{parcel}: {area} ha have no value, and get a rate of {rate}.</source>
      <translation>{parcel}: {area} ha não têm valor e recebem uma dose de {rate}.</translation>
    </message>
    <message>
      <source>{parts} is about {total:.3g} at the samples, so these are not the whole of the fine earth.</source>
      <translation>{parts} é cerca de {total:.3g} nas amostras, então não são toda a terra fina.</translation>
    </message>
    <message>
      <source>{parts} is about {total:g} at the samples, so the predictions are scaled to add up to it exactly.</source>
      <translation>{parts} é cerca de {total:g} nas amostras, então as predições são escaladas para somar exatamente esse valor.</translation>
    </message>
    <message>
      <source>{parts} were not measured in the same samples, or in fewer than {count}.</source>
      <translation>{parts} não foram medidos nas mesmas amostras, ou o foram em menos de {count}.</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}).</source>
      <translation>Não é possível gravar {path} ({reason}).</translation>
    </message>
    <message>
      <source>{path} exists, and differs from the example's file.</source>
      <translation>{path} já existe e difere do arquivo do exemplo.</translation>
    </message>
    <message>
      <source>{path} has several layers: {names}.</source>
      <translation>{path} tem várias camadas: {names}.</translation>
    </message>
    <message>
      <source>{path} holds a standard deviation, and not the map itself.</source>
      <translation>{path} contém um desvio padrão, e não o próprio mapa.</translation>
    </message>
    <message>
      <source>{path} holds other layers or sheets ({names}), which this output cannot keep.</source>
      <translation>{path} contém outras camadas ou planilhas ({names}), que esta saída não pode manter.</translation>
    </message>
    <message>
      <source>{path} is not the kind of file that {key} takes.</source>
      <translation>{path} não é do tipo de arquivo que {key} aceita.</translation>
    </message>
    <message>
      <source>{path} is not the standard deviation of {name}.</source>
      <translation>{path} não é o desvio padrão de {name}.</translation>
    </message>
    <message>
      <source>{path} is open, so it cannot be replaced.</source>
      <translation>{path} está aberto, por isso não pode ser substituído.</translation>
    </message>
    <message>
      <source>{problem} The column was kept as text.</source>
      <translation>{problem} A coluna foi mantida como texto.</translation>
    </message>
    <message>
      <source>{share} of the area is far from the samples of one survey or both, so the change there was not measured. Give the ground that both surveys cover as the area to map.</source>
      <translation>{share} da área está longe das amostras de um ou de ambos os levantamentos, por isso a mudança ali não foi medida. Informe como área a mapear o terreno que ambos cobrem.</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: further from a sample than held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>{share} do mapa de {field} é extrapolação: mais longe de uma amostra do que as amostras retidas costumam estar. Espere erros maiores nessas células.</translation>
    </message>
    <message>
      <source>{share} of the map of {field} is extrapolation: its covariates are less like any sample's than those of held-out samples usually are. Expect larger errors in those cells.</source>
      <translation>{share} do mapa de {field} é extrapolação: suas covariáveis diferem mais das amostras do que é usual nas amostras retidas. Espere erros maiores nessas células.</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample (codes {codes}). They get the average effect.</source>
      <translation>{share} das predições de {field} ({count}) estão em classes de “{name}” sem amostra (códigos {codes}). Elas recebem o efeito médio.</translation>
    </message>
    <message>
      <source>{share} of the predictions of {field} ({count:,}) are in classes of “{name}” that have no sample ({codes}). They get the average effect.</source>
      <translation>{share} das predições de {field} ({count:,}) estão em classes de “{name}” sem amostras ({codes}). Elas recebem o efeito médio.</translation>
    </message>
    <message>
      <source>{share} of the variance is nugget: noise, or variation over less than the samples' spacing.</source>
      <translation>{share} da variância é efeito pepita: ruído ou variação em distâncias menores que o espaçamento das amostras.</translation>
    </message>
    <message>
      <source>{step}. Entered</source>
      <translation>{step}. Incluída</translation>
    </message>
    <message>
      <source>{step}. Removed</source>
      <translation>{step}. Removida</translation>
    </message>
    <message>
      <source>{tool} (start here)</source>
      <translation>{tool} (comece aqui)</translation>
    </message>
    <message>
      <source>{top:g} to {bottom:g}</source>
      <translation>{top:g} a {bottom:g}</translation>
    </message>
    <message>
      <source>{train} samples for training, {test} for testing.</source>
      <translation>{train} amostras para treinamento, {test} para teste.</translation>
    </message>
    <message>
      <source>{trend} + ordinary kriging</source>
      <translation>{trend} + krigagem ordinária</translation>
    </message>
    <message>
      <source>{trend} alone</source>
      <translation>{trend} sem krigagem</translation>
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
      <translation>“{field}”: perfis em que um intervalo inteiro foi interpolado em uma lacuna: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles of one layer, taken as uniform: {count} ({ids}).</source>
      <translation>“{field}”: perfis de uma só camada, considerados uniformes: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles that cover too little of an interval, left empty there: {count} ({ids}).</source>
      <translation>“{field}”: perfis que cobrem muito pouco de um intervalo, deixado vazio: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles that end just inside an interval, averaged as far as they go: {count} ({ids}).</source>
      <translation>“{field}”: perfis que terminam pouco antes do fim de um intervalo, com a média até onde chegam: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles too sharp for the spline, which took the weighted mean: {count} ({ids}).</source>
      <translation>“{field}”: perfis abruptos demais para a spline, que usaram a média ponderada: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles whose layers overlap or repeat, and were averaged there: {count} ({ids}).</source>
      <translation>“{field}”: perfis com camadas sobrepostas ou repetidas, onde se usou a média: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles with a mean that is known only within bounds: {count} ({ids}). Keep the columns {fields}, from which a map reads the bounds.</source>
      <translation>“{field}”: perfis com uma média conhecida apenas entre limites: {count} ({ids}). Mantenha as colunas {fields}, das quais um mapa lê os limites.</translation>
    </message>
    <message>
      <source>“{field}”: profiles with gaps between layers: {count} ({ids}).</source>
      <translation>“{field}”: perfis com lacunas entre camadas: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{field}”: profiles with no value: {count} ({ids}).</source>
      <translation>“{field}”: perfis sem valor: {count} ({ids}).</translation>
    </message>
    <message>
      <source>“{name}” is not the component that the model was fitted to: its loadings differ.</source>
      <translation>“{name}” não é o componente com que o modelo foi ajustado: suas cargas diferem.</translation>
    </message>
    <message>
      <source>“{name}” runs from {low:g} to {high:g} here, and from {least:g} to {most:g} at the model's samples.</source>
      <translation>“{name}” vai de {low:g} a {high:g} aqui, e de {least:g} a {most:g} nas amostras do modelo.</translation>
    </message>
    <message>
      <source>■ removing</source>
      <translation>■ removendo</translation>
    </message>
    <message>
      <source>▲ above</source>
      <translation>▲ acima</translation>
    </message>
    <message>
      <source>▼ below</source>
      <translation>▼ abaixo</translation>
    </message>
    <message>
      <source>● adding</source>
      <translation>● adicionando</translation>
    </message>
    <message>
      <source>● inside</source>
      <translation>● dentro</translation>
    </message>
  </context>
</TS>
