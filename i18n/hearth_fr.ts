<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en"><!-- Machine-translated, and not yet checked by a native speaker. --><context><name>Hearth</name><message><source>Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.</source><translation>{count} shapefiles trouvés dans des dossiers nommés shp. Indiquez le dossier d’une seule région, ou --zones.</translation></message>
<message><source>Saved in {folder}</source><translation>Enregistré dans {folder}</translation></message>
<message><source>The same detection is already running. Wait for it, or cancel it first.</source><translation>La même détection est déjà en cours. Attendez sa fin, ou annulez-la d’abord.</translation></message>
<message><source>Default</source><translation>Par défaut</translation></message>
<message><source>Screen first, with any model</source><translation>Trier d’abord, avec tout modèle</translation></message>
<message><source>Segment every pixel</source><translation>Segmenter chaque pixel</translation></message>
<message><source>As in the HRSL paper</source><translation>Comme dans l’article HRSL</translation></message>
<message><source>Careful</source><translation>Soignée</translation></message>
<message><source>Fast</source><translation>Rapide</translation></message>
<message><source>{named}, because you chose it</source><translation>{named}, selon votre choix</translation></message>
<message><source>sentinel2, because this imagery has 10 m pixels, which show built land but not single roofs</source><translation>sentinel2, car ces images ont des pixels de 10 m, qui montrent le bâti mais pas chaque toit</translation></message>
<message><source>No imagery is chosen. Choose one or more raster layers.</source><translation>Aucune image n’est choisie. Choisissez une ou plusieurs couches raster.</translation></message>
<message><source>'{named}' is a model for Sentinel-2's 10 m pixels. Leave the model empty for this imagery.</source><translation>« {named} » est un modèle pour les pixels de 10 m de Sentinel-2. Laissez le modèle vide pour ces images.</translation></message>
<message><source>'{name}' has 10 m pixels and '{other}' has not. Run one kind at a time.</source><translation>« {name} » a des pixels de 10 m, et « {other} » non. Traitez un seul type à la fois.</translation></message>
<message><source>'{coarsest}' has {coarsest_m:,.2f} m pixels, too coarse to show single buildings. Use imagery of {limit_m:g} m or finer or Sentinel-2, or use 'Classify imagery'. If it is finer than that, correct its coordinate reference system.</source><translation>« {coarsest} » a des pixels de {coarsest_m:,.2f} m, trop grossiers pour montrer chaque bâtiment. Utilisez des images de {limit_m:g} m ou plus fines ou Sentinel-2, ou utilisez « Classer des images ». Si elle est en fait plus fine, corrigez son système de coordonnées.</translation></message>
<message><source>the HRSL paper's cascade, because you chose it</source><translation>la cascade de l’article HRSL, selon votre choix</translation></message>
<message><source>colour imagery</source><translation>des images en couleur</translation></message>
<message><source>single-band imagery</source><translation>des images à une bande</translation></message>
<message><source>roofs, because this is {colour} with {sizes} m pixels, fine enough to show single roofs</source><translation>roofs, car ce sont {colour} à pixels de {sizes} m, assez fins pour montrer chaque toit</translation></message>
<message><source>'{layer}' has {count:,} classes, and training takes 2 to {most_classes}. Draw both built and open land, and choose the field that names each polygon's class.</source><translation>« {layer} » a {count:,} classes, et l’entraînement en demande de 2 à {most_classes}. Dessinez du bâti et du non-bâti, et choisissez le champ qui nomme la classe de chaque polygone.</translation></message>
<message><source>In '{layer}', the class {names} covers almost none of the imagery. Draw more of it.</source><translation>Dans « {layer} », la classe {names} ne couvre presque rien de l’image. Dessinez-en davantage.</translation></message>
<message><source>'Built classes' names '{name}', and the classes are {names}.</source><translation>« Classes bâties » cite « {name} », et les classes sont {names}.</translation></message>
<message><source>In 'Built classes', '{rate}' is not a number of buildings a hectare. Write: town=40</source><translation>Dans « Classes bâties », « {rate} » n’est pas un nombre de bâtiments par hectare. Écrivez : ville=40</translation></message>
<message><source>In 'Built classes', give buildings a hectare for every class or for none.</source><translation>Dans « Classes bâties », indiquez les bâtiments par hectare pour toutes les classes ou pour aucune.</translation></message>
<message><source>{name}, because you chose it</source><translation>{name}, selon votre choix</translation></message>
<message><source>'{stack}' and '{name}' have different bands. Classify one at a time.</source><translation>« {stack} » et « {name} » n’ont pas les mêmes bandes. Classez-les séparément.</translation></message>
<message><source>'{stack}' has {max:,.0f} m pixels, and classifying takes {coarsest_gsd_m} m at most. Use finer imagery, or correct its coordinate reference system.</source><translation>« {stack} » a des pixels de {max:,.0f} m, et la classification accepte {coarsest_gsd_m} m au plus. Utilisez des images plus fines, ou corrigez son système de coordonnées.</translation></message>
<message><source>This method learns from training polygons. Choose them and their class field, or choose K-means.</source><translation>Cette méthode apprend sur des polygones d’entraînement. Choisissez-les avec leur champ de classe, ou choisissez K-moyennes.</translation></message>
<message><source>No polygon of '{layer}' lies on the imagery. Draw them there.</source><translation>Aucun polygone de « {layer} » ne se trouve sur l’image. Dessinez-les dessus.</translation></message>
<message><source>Choose imagery, radar, or both.</source><translation>Choisissez des images, du radar, ou les deux.</translation></message>
<message><source>This method needs radar. Choose a Sentinel-1 layer, or another method.</source><translation>Cette méthode demande du radar. Choisissez une couche Sentinel-1, ou une autre méthode.</translation></message>
<message><source>'{image}' does not look like calibrated backscatter: its middle value is {middle:g}. Use a terrain-corrected product, linear or in decibels.</source><translation>« {image} » ne ressemble pas à une rétrodiffusion calibrée : sa valeur médiane est {middle:g}. Utilisez un produit corrigé du relief, linéaire ou en décibels.</translation></message>
<message><source>Maximum likelihood</source><translation>Maximum de vraisemblance</translation></message>
<message><source>Minimum distance</source><translation>Distance minimale</translation></message>
<message><source>K-means</source><translation>K-moyennes</translation></message>
<message><source>Radar backscatter alone</source><translation>Rétrodiffusion radar seule</translation></message>
<message><source>Device: {device_name}.</source><translation>Processeur : {device_name}.</translation></message>
<message><source>Going on from an earlier run, which had done {done:.0%}.</source><translation>Reprise d’un calcul précédent, fait à {done:.0%}.</translation></message>
<message><source>A cluster cannot read online layers. Use files, or leave the scheduler's address empty.</source><translation>Une grappe ne peut pas lire de couches en ligne. Utilisez des fichiers, ou laissez vide l’adresse de l’ordonnanceur.</translation></message>
<message><source>Only the Sentinel-2 network adapts to totals. For sharper imagery, use 'Teach it my area'.</source><translation>Seul le réseau Sentinel-2 s’adapte à des totaux. Pour des images plus fines, utilisez « Lui apprendre mon secteur ».</translation></message>
<message><source>Adapting needs {fewest_totals} counted zones, or settled blocks of 300 m, on the imagery, and there are {count}. Give finer zones or a settlement layer of this place.</source><translation>L’adaptation demande {fewest_totals} zones dénombrées, ou blocs habités de 300 m, sur les images, et il y en a {count}. Indiquez des zones plus fines ou une couche d’habitat de ce lieu.</translation></message>
<message><source>Marks teach the model for imagery that shows roofs. For Sentinel-2, use 'Adapt to a Sentinel-2 scene'.</source><translation>Les marques entraînent le modèle pour les images qui montrent les toits. Pour Sentinel-2, utilisez « Adapter à une scène Sentinel-2 ».</translation></message>
<message><source>Teaching needs {fewest_marks} marks on the imagery, at least {fewest_buildings} of them buildings, and there are {buildings} on buildings and {alarms} on false alarms. Mark more: 30 buildings is a good start.</source><translation>L’apprentissage demande {fewest_marks} marques sur les images, dont au moins {fewest_buildings} bâtiments, et il y en a {buildings} sur des bâtiments et {alarms} sur des fausses alertes. Marquez-en plus : 30 bâtiments sont un bon début.</translation></message>
<message><source>No footprint of '{layer}' (near {place}) lies in '{other_layer}' (near {other_place}). Choose layers of the same place.</source><translation>Aucune emprise de « {layer} » (près de {place}) ne se trouve dans « {other_layer} » (près de {other_place}). Choisissez des couches du même lieu.</translation></message>
<message><source>tagged as something other than a building</source><translation>dont l’attribut désigne autre chose qu’un bâtiment</translation></message>
<message><source>below the least confidence</source><translation>sous la confiance minimale</translation></message>
<message><source>with a missing or broken shape</source><translation>à la géométrie absente ou invalide</translation></message>
<message><source>too large to be a building</source><translation>de taille excessive pour un bâtiment</translation></message>
<message><source>outside the mapped area</source><translation>hors du secteur cartographié</translation></message>
<message><source>'{layer}' has no buildings. Choose another layer, or clear its filter or selection.</source><translation>« {layer} » n’a pas de bâtiments. Choisissez une autre couche, ou effacez son filtre ou sa sélection.</translation></message>
<message><source>{count:,} of the {features:,} features of '{layer}' have no polygon or point that can be read. Check its coordinates and their reference system, or filter those features out.</source><translation>{count:,} des {features:,} entités de « {layer} » n’ont ni polygone ni point lisible. Vérifiez ses coordonnées et leur système, ou écartez ces entités par un filtre.</translation></message>
<message><source>{count:,} polygons of '{layer}' are too large to be buildings. Choose a layer with a polygon for each building, or correct its coordinate reference system.</source><translation>{count:,} polygones de « {layer} » sont trop grands pour être des bâtiments. Choisissez une couche avec un polygone par bâtiment, ou corrigez son système de coordonnées.</translation></message>
<message><source>No feature of '{layer}' counts as a building ({reasons}). Choose a layer of buildings, such as an OpenStreetMap file's multipolygons, or a lower least confidence.</source><translation>Aucune entité de « {layer} » ne compte comme bâtiment ({reasons}). Choisissez une couche de bâtiments, comme la couche multipolygons d’un fichier OpenStreetMap, ou une confiance minimale plus basse.</translation></message>
<message><source>'{name}' is damaged or cut short ({error}). Copy or download it again.</source><translation>« {name} » est endommagé ou tronqué ({error}). Copiez-le ou téléchargez-le à nouveau.</translation></message>
<message><source>Nothing in '{name}' has the tag '{tag}'. Correct it, or leave that field empty.</source><translation>Rien dans « {name} » n’a l’attribut « {tag} ». Corrigez-le, ou laissez ce champ vide.</translation></message>
<message><source>Field '{field}' of '{layer}' holds '{value}', which is not a number. Write a roof's area in m² there, or leave it empty.</source><translation>Le champ « {field} » de « {layer} » contient « {value} », qui n’est pas un nombre. Écrivez-y la surface du toit en m², ou laissez-le vide.</translation></message>
<message><source>'{layer}' has no shapes, and its columns are {names}. Name those that hold positions 'longitude' and 'latitude', or 'geometry' for WKT.</source><translation>« {layer} » n’a pas de géométries, et ses colonnes sont {names}. Nommez celles des positions « longitude » et « latitude », ou « geometry » pour du WKT.</translation></message>
<message><source>'{name}' ends in the middle of a row, so it was cut short. Copy or download it again. If you typed it yourself, finish its last row and close every quotation mark.</source><translation>« {name} » s’arrête au milieu d’une ligne : il a donc été tronqué. Copiez-le ou téléchargez-le à nouveau. Si vous l’avez saisi vous-même, terminez sa dernière ligne et fermez tous les guillemets.</translation></message>
<message><source>'{name}' has no row of column names. Add one, with 'longitude' and 'latitude' among them.</source><translation>« {name} » n’a pas de ligne de noms de colonnes. Ajoutez-en une, avec « longitude » et « latitude » parmi ces noms.</translation></message>
<message><source>'{name}' has exactly as many rows as a spreadsheet holds, so one has probably cut it off. Use the file as it was downloaded.</source><translation>« {name} » a exactement le nombre maximal de lignes d’un tableur, qui l’a donc sans doute tronqué. Utilisez le fichier tel qu’il a été téléchargé.</translation></message>
<message><source>'{name}' is empty. Export or download it again.</source><translation>« {name} » est vide. Exportez-le ou téléchargez-le à nouveau.</translation></message>
<message><source>One run takes from a square metre to {largest_run_px:.0f} trillion pixels of imagery, and {imagery_names} is outside that. Check its coordinate reference system, or clip it.</source><translation>Un calcul accepte d’un mètre carré à {largest_run_px:.0f} billions de pixels d’image, et {imagery_names} sort de ces bornes. Vérifiez son système de coordonnées, ou découpez-la.</translation></message>
<message><source> and {count} more</source><translation> et {count} de plus</translation></message>
<message><source>Nothing of {imagery_names} could be loaded there. Check the connection, and that the layer shows imagery when you zoom in on the place.</source><translation>Rien de {imagery_names} n’a pu être chargé à cet endroit. Vérifiez la connexion, et que la couche montre des images quand vous zoomez sur le lieu.</translation></message>
<message><source>{imagery_names} holds only no-data. Choose imagery that shows the ground.</source><translation>{imagery_names} ne contient aucune donnée. Choisissez des images qui montrent le sol.</translation></message>
<message><source>The imagery ({imagery_names}, near {place}) does not cover any part of '{layer}' (near {other_place}). Choose imagery of the same place, or correct the coordinate reference system of the layer that is out of place.</source><translation>Les images ({imagery_names}, près de {place}) ne couvrent aucune partie de « {layer} » (près de {other_place}). Choisissez des images du même lieu, ou corrigez le système de coordonnées de la couche mal placée.</translation></message>
<message><source>'{image}' holds only no-data there. Choose a raster of this place.</source><translation>« {image} » ne contient aucune donnée à cet endroit. Choisissez un raster de ce lieu.</translation></message>
<message><source>settlement raster</source><translation>raster d’habitat</translation></message>
<message><source>'{image}' does not reach '{value}'. Choose layers of the same place.</source><translation>« {image} » n’atteint pas « {value} ». Choisissez des couches du même lieu.</translation></message>
<message><source>'{image}' reaches to the edge of the world's map. Give an area.</source><translation>« {image} » atteint le bord de la carte du monde. Indiquez un secteur.</translation></message>
<message><source>'{image}' spans more than 5 million km². Give an area, or clip it.</source><translation>« {image} » s’étend sur plus de 5 millions de km². Indiquez un secteur, ou découpez-le.</translation></message>
<message><source>Found from its values</source><translation>Déduites de ses valeurs</translation></message>
<message><source>Settled or not</source><translation>Habité ou non</translation></message>
<message><source>Built share, 0 to 1</source><translation>Part bâtie, de 0 à 1</translation></message>
<message><source>Built percent</source><translation>Pourcentage bâti</translation></message>
<message><source>Built m² in the pixel</source><translation>m² bâtis dans le pixel</translation></message>
<message><source>Buildings in the pixel</source><translation>Bâtiments dans le pixel</translation></message>
<message><source>By its name, '{image}' holds neither all the built area nor a count of buildings. Choose the same publisher's GHS_BUILT_S, total_area or centroid-based count file, or say what it holds in 'Units'.</source><translation>D’après son nom, « {image} » ne contient ni toute la surface bâtie ni un nombre de bâtiments. Choisissez, chez le même éditeur, le fichier GHS_BUILT_S, total_area ou count (comptage par centroïdes), ou précisez ce qu’il contient dans « Unités ».</translation></message>
<message><source>The values of '{image}', from {least:g} to {most:g}, look like years. If they are the years in which the land was built on, choose 'Settled or not' in 'Units'.</source><translation>Les valeurs de « {image} », de {least:g} à {most:g}, ressemblent à des années. Si ce sont les années où le terrain a été bâti, choisissez « Habité ou non » dans « Unités ».</translation></message>
<message><source>The values of '{image}', up to {most:g}, could be classes, percent, m² or numbers of buildings. Say which in 'Units'.</source><translation>Les valeurs de « {image} », jusqu’à {most:g}, peuvent être des classes, des pourcentages, des m² ou des nombres de bâtiments. Précisez-le dans « Unités ».</translation></message>
<message><source>'{image}' has values from {levels:g} to {most:g}, which do not fit '{units}'. Choose other units, set its no-data value, or turn its classes into 0 and 1 in the raster calculator.</source><translation>« {image} » a des valeurs de {levels:g} à {most:g}, qui ne conviennent pas à « {units} ». Choisissez d’autres unités, définissez sa valeur « sans donnée », ou ramenez ses classes à 0 et 1 dans la calculatrice raster.</translation></message>
<message><source>'{path}' has no sheet '{sheet}'. Choose one of {names}.</source><translation>« {path} » n’a pas de feuille « {sheet} ». Choisissez parmi {names}.</translation></message>
<message><source> The file was read as Windows-1252; if its names look wrong, save it as CSV (UTF-8).</source><translation> Le fichier a été lu en Windows-1252 ; si ses noms semblent incorrects, enregistrez-le en CSV (UTF-8).</translation></message>
<message><source>No value of '{table_key}'</source><translation>Aucune valeur de « {table_key} »</translation></message>
<message><source>No column</source><translation>Aucune colonne</translation></message>
<message><source>the field '{zone_key}'</source><translation>au champ « {zone_key} »</translation></message>
<message><source>a field</source><translation>à un champ</translation></message>
<message><source>{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of zones, and choose the two key fields. The table has {columns}, and the boundaries have {fields}.</source><translation>{theirs} dans {names} ne correspond {ours} des limites. Vérifiez que les deux portent sur le même niveau de zones, et choisissez les deux champs de code. Le tableau a {columns}, et les limites ont {fields}.</translation></message>
<message><source>The codes {keys} match in '{sheet}', but the names do not: {names}. Check that the table is for these boundaries, and choose the two key fields.</source><translation>Les codes {keys} correspondent dans « {sheet} », mais pas les noms : {names}. Vérifiez que le tableau porte sur ces limites, et choisissez les deux champs de code.</translation></message>
<message><source>Only {keys} matches in '{sheet}', and these may be mere row numbers. If they do mean the same zones, choose them as the two key fields.</source><translation>La seule correspondance dans « {sheet} » est {keys}, et ce ne sont peut-être que des numéros de ligne. S’ils désignent bien les mêmes zones, choisissez-les comme les deux champs de code.</translation></message>
<message><source>The sheets {names} all match the boundaries. Choose the sheet.</source><translation>Les feuilles {names} correspondent toutes aux limites. Choisissez la feuille.</translation></message>
<message><source>'{sheet}' matches the boundaries in ways that disagree: {keys}. Choose the two key fields.</source><translation>« {sheet} » correspond aux limites de plusieurs façons qui se contredisent : {keys}. Choisissez les deux champs de code.</translation></message>
<message><source>It is not clear which column of '{sheet}' holds the population. Choose the population column from {names}.</source><translation>On ne sait pas quelle colonne de « {sheet} » contient la population. Choisissez la colonne de population parmi {names}.</translation></message>
<message><source>In '{layer}', field '{field}' of '{names}' holds '{value}', which {error}. Write a plain number there, or leave it empty if it is unknown.</source><translation>Dans « {layer} », le champ « {field} » de « {names} » contient « {value} », qui {error}. Écrivez-y un nombre simple, ou laissez-le vide s’il est inconnu.</translation></message>
<message><source>is not a number</source><translation>n’est pas un nombre</translation></message>
<message><source>is not written like '{other}' of '{name}'</source><translation>n’est pas écrit comme « {other} » de « {name} »</translation></message>
<message><source>could mean {text} or about {other_text:.0f}</source><translation>peut signifier {text} ou environ {other_text:.0f}</translation></message>
<message><source>cannot be a count</source><translation>ne peut pas être un effectif</translation></message>
<message><source>'{field}' has no value in any zone that has a count of people.</source><translation>« {field} » n’a de valeur dans aucune zone ayant un effectif.</translation></message>
<message><source>'{field}' looks like shares, not people.</source><translation>« {field} » semble contenir des proportions, et non des personnes.</translation></message>
<message><source>'{field}' is more than the whole population in {names}.</source><translation>« {field} » dépasse la population totale dans {names}.</translation></message>
<message><source>{names} add up to {added:,.0f}, and the population to {total:,.0f}.</source><translation>La somme de {names} est de {added:,.0f}, et la population de {total:,.0f}.</translation></message>
<message><source>A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.</source><translation>Une croissance de {worst:g} % par an n’est pas crédible. Indiquez un pourcentage annuel, par exemple 2,7.</translation></message>
<message><source>No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.</source><translation>Aucune zone n’a d’effectifs à la fois pour {years:g} et {other_years:g}. Vérifiez les champs, ou indiquez un taux de croissance.</translation></message>
<message><source>Bringing counts to another year takes both the census year and the target year.</source><translation>Pour projeter les effectifs à une autre année, il faut l’année du recensement et l’année cible.</translation></message>
<message><source>To reach the target year, give either a growth rate or other censuses.</source><translation>Pour atteindre l’année cible, indiquez soit un taux de croissance, soit d’autres recensements.</translation></message>
<message><source>Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.</source><translation>Le champ « {growth_field} » a des valeurs vides. Remplissez-les, ou indiquez pour elles un taux de croissance.</translation></message>
<message><source>the rates in {growth_field}</source><translation>les taux de {growth_field}</translation></message>
<message><source>{growth_percent:g}% a year</source><translation>un taux de {growth_percent:g} % par an</translation></message>
<message><source>Cannot use '{entry}'. Write each other census once, as year=field: 2004=pop04.</source><translation>Impossible d’utiliser « {entry} ». Écrivez chaque autre recensement une fois, sous la forme année=champ : 2004=pop04.</translation></message>
<message><source>each zone's growth between censuses</source><translation>la croissance de chaque zone entre les recensements</translation></message>
<message><source>keep one row for each zone, adding up any finer ones, or choose a key of two columns</source><translation>gardez une seule ligne par zone, en additionnant les lignes plus fines, ou choisissez un code sur deux colonnes</translation></message>
<message><source>the boundaries</source><translation>les limites</translation></message>
<message><source>dissolve them by that field, or correct the codes</source><translation>regroupez-les selon ce champ, ou corrigez les codes</translation></message>
<message><source>Codes repeat in {side}: {names}; {way_out}.</source><translation>Des codes se répètent dans {side} : {names} ; {way_out}.</translation></message>
<message><source>'{sheet}' speaks of thousands or millions ('{phrase}'), and the header of '{column}' does not. Add (thousands) or (millions) to that header, or take those words out.</source><translation>« {sheet} » parle de milliers ou de millions (« {phrase} »), mais pas l’en-tête de « {column} ». Ajoutez (milliers) ou (millions) à cet en-tête, ou retirez ces mots.</translation></message>
<message><source>Every row of '{sheet}' is for {column} '{text}', so it holds only some of the people. Add the other rows, or choose '{count_column}' as the population column to map only these.</source><translation>Toutes les lignes de « {sheet} » portent sur {column} « {text} » : elles ne comptent donc qu’une partie des habitants. Ajoutez les autres lignes, ou choisissez « {count_column} » comme colonne de population pour ne cartographier que ceux-ci.</translation></message>
<message><source>'{sheet}' is headed '{title}', so it may hold only some of the people. Use a table of everybody, or choose '{count_column}' as the population column if it is the one to map.</source><translation>« {sheet} » a pour titre « {title} », et ne compte donc peut-être qu’une partie des habitants. Utilisez un tableau de toute la population, ou choisissez « {count_column} » comme colonne de population si c’est celle à cartographier.</translation></message>
<message><source>Joining '{sheet}' on {zone_key} = {table_key} leaves too much unmatched.</source><translation>La jointure de « {sheet} » sur {zone_key} = {table_key} laisse trop d’éléments sans correspondance.</translation></message>
<message><source>{count:,} of {zones:,} zones have no row: {names}.</source><translation>Zones sans ligne, {count:,} sur {zones:,} : {names}.</translation></message>
<message><source>{share:.0%} of the people are in rows with no zone: {names}.</source><translation>{share:.0%} des personnes sont dans des lignes sans zone : {names}.</translation></message>
<message><source>Correct the codes or names, or choose the two key fields to accept this join.</source><translation>Corrigez les codes ou les noms, ou choisissez les deux champs de code pour accepter cette jointure.</translation></message>
<message><source>Joined {count:,} of {other_count:,} zones to '{sheet}', {zone_key} = {table_key}, with the population from {count_column}.</source><translation>{count:,} zones sur {other_count:,} jointes à « {sheet} », {zone_key} = {table_key}, avec la population de {count_column}.</translation></message>
<message><source>The chosen keys join zones to rows of other names: {names}.</source><translation>Les codes choisis joignent des zones à des lignes d’un autre nom : {names}.</translation></message>
<message><source>Zones with no row in the table, estimated instead: {names}.</source><translation>Zones sans ligne dans le tableau, donc estimées : {names}.</translation></message>
<message><source>Left out as totals: rows {names}.</source><translation>Écartées comme totaux : lignes {names}.</translation></message>
<message><source>Rows with no zone, whose {count:,.0f} people are not on the map: {names}.</source><translation>Lignes sans zone, dont les {count:,.0f} personnes ne sont pas sur la carte : {names}.</translation></message>
<message><source>feature {number}</source><translation>entité {number}</translation></message>
<message><source>If the counts are right, tick 'Accept unusual counts' (CONFIRM_COUNTS, or --confirm-counts in the command).</source><translation>Si les effectifs sont justes, cochez « Accepter des effectifs inhabituels » (CONFIRM_COUNTS, ou --confirm-counts dans la commande).</translation></message>
<message><source>looks like codes or row numbers, from {low:.0f} to {high:.0f}. Choose the field that holds people.</source><translation>semble contenir des codes ou des numéros de ligne, de {low:.0f} à {high:.0f}. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>is named as a percentage, a rate, a size or a date. Choose the field that holds people.</source><translation>porte un nom de pourcentage, de taux, de taille ou de date. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>looks like shares, which add up to {total:.4g}. Choose the field that holds people.</source><translation>semble contenir des proportions, dont la somme est de {total:.4g}. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>holds {code:.0f} in {names}, which looks like a code for 'unknown'. Leave unknown counts empty.</source><translation>contient {code:.0f} dans {names}, ce qui ressemble à un code pour « inconnu ». Laissez vides les effectifs inconnus.</translation></message>
<message><source>repeats one count on each part of {names}, so those people would be counted again and again. Dissolve the boundaries by '{label}'.</source><translation>répète un même effectif sur chaque partie de {names} : ces personnes seraient comptées plusieurs fois. Regroupez les limites selon « {label} ».</translation></message>
<message><source>holds {count:,.0f} in {times} zones, as if one zone's count were repeated on each of its parts. Dissolve the boundaries into the zones that were counted.</source><translation>contient {count:,.0f} dans {times} zones, comme si l’effectif d’une zone était répété sur chacune de ses parties. Regroupez les limites pour former les zones qui ont été dénombrées.</translation></message>
<message><source>gives {names} more people than could stand there: {count:,.0f} on {km2:.3g} km². Check the field, and the boundaries' level and coordinate reference system.</source><translation>donne à {names} plus de personnes qu’il ne pourrait y en tenir debout : {count:,.0f} sur {km2:.3g} km². Vérifiez le champ, ainsi que le niveau et le système de coordonnées des limites.</translation></message>
<message><source>In '{layer}', field '{field}' {doubt}</source><translation>Dans « {layer} », le champ « {field} » {doubt}</translation></message>
<message><source>The counts of '{layer}' put {people:,.0f} people in {dwellings:,.0f} dwellings. Check that they are people, not codes, percentages or thousands, and that they are for these zones.</source><translation>Les effectifs de « {layer} » mettent {people:,.0f} personnes dans {dwellings:,.0f} logements. Vérifiez que ce sont des personnes, et non des codes, des pourcentages ou des milliers, et qu’ils portent sur ces zones.</translation></message>
<message><source>The sex and age fields {names} cannot be used without counts of all the people. Choose a population field or a table too.</source><translation>Les champs de sexe et d’âge {names} sont inutilisables sans les effectifs de toute la population. Choisissez aussi un champ de population ou un tableau.</translation></message>
<message><source>{reasons} Correct that, or take it out of the sex and age fields.</source><translation>{reasons} Corrigez cela, ou retirez ce qui est en cause des champs de sexe et d’âge.</translation></message>
<message><source>Left out of the sexes and ages: {names}. {reasons}</source><translation>Champs écartés des sexes et des âges : {names}. {reasons}</translation></message>
<message><source>{names} may be counts by age. To carry them through, choose them as sex and age fields.</source><translation>Effectifs par âge possibles : {names}. Pour les reporter dans les résultats, choisissez-les comme champs de sexe et d’âge.</translation></message>
<message><source>Counts come from the population field or from a table, not both. Clear one of them.</source><translation>Les effectifs viennent du champ de population ou d’un tableau, pas des deux. Videz l’un des deux.</translation></message>
<message><source>Field '{count_field}' of '{source}' is empty in every zone.</source><translation>Le champ « {count_field} » de « {source} » est vide dans toutes les zones.</translation></message>
<message><source>{empty} Fill it in, or choose another population column.</source><translation>{empty} Remplissez-le, ou choisissez une autre colonne de population.</translation></message>
<message><source>'{field}' was multiplied by {scale:,}, as its name says.</source><translation>« {field} » a été multiplié par {scale:,}, comme son nom l’indique.</translation></message>
<message><source>Counts were brought from {census_year:g} to {target_year:g} by {how}.</source><translation>Les effectifs ont été projetés de {census_year:g} à {target_year:g} selon {how}.</translation></message>
<message><source>'{table}' has no column '{name}'. Choose one of {names}.</source><translation>« {table} » n’a pas de colonne « {name} ». Choisissez parmi {names}.</translation></message>
<message><source>row {row_numbers}</source><translation>ligne {row_numbers}</translation></message>
<message><source>Row {number} of '{name}' has more values than the header has names. Put quotes around any value with a comma in it.</source><translation>La ligne {number} de « {name} » a plus de valeurs que l’en-tête n’a de noms. Mettez entre guillemets toute valeur contenant une virgule.</translation></message>
<message><source>'{name}' is cut short: its last row is unfinished, or a quote is never closed. Download or save it again.</source><translation>« {name} » est tronqué : sa dernière ligne est inachevée, ou un guillemet n’est jamais fermé. Téléchargez-le ou enregistrez-le à nouveau.</translation></message>
<message><source>'{path}' is over {largest_table_mb} MB. Keep only the rows and columns you need.</source><translation>« {path} » dépasse {largest_table_mb} Mo. Ne gardez que les lignes et colonnes utiles.</translation></message>
<message><source>Cannot read the table '{path}' ({error}). Save it as CSV (UTF-8) or XLSX.</source><translation>Impossible de lire le tableau « {path} » ({error}). Enregistrez-le en CSV (UTF-8) ou XLSX.</translation></message>
<message><source>'{path}' has no row of column names with rows of counts under it. Add what is missing.</source><translation>« {path} » n’a pas de ligne de noms de colonnes suivie de lignes d’effectifs. Ajoutez ce qui manque.</translation></message>
<message><source>'{name}' is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark, so its characters cannot be read. Save it as CSV (UTF-8) or XLSX.</source><translation>« {name} » n’est pas du texte en UTF-8, en Windows-1252 ou en UTF-16 avec marque d’ordre des octets (BOM) : ses caractères sont donc illisibles. Enregistrez-le en CSV (UTF-8) ou XLSX.</translation></message>
<message><source>Field '{field}' holds '{word}'. Use urban and rural, U and R, or 1 and 0.</source><translation>Le champ « {field} » contient « {word} ». Utilisez urban et rural, U et R, ou 1 et 0.</translation></message>
<message><source>The run would overwrite an input, {name}. Choose another folder for --out.</source><translation>Le calcul écraserait une donnée d’entrée, {name}. Choisissez un autre dossier pour --out.</translation></message>
<message><source>{folder} holds {names}, which this run would replace, and which is not as an earlier run left it. Move that away, or choose another folder.</source><translation>{folder} contient des fichiers que ce calcul remplacerait, et qui ne sont pas tels qu’un calcul précédent les a laissés : {names}. Déplacez-les, ou choisissez un autre dossier.</translation></message>
<message><source>Estimate population</source><translation>Estimer la population</translation></message>
<message><source>One layer lies outside the area that another's coordinate reference system covers. Choose layers of the same place, or correct the system of the one that is out of place.</source><translation>Une couche sort du domaine que couvre le système de coordonnées d’une autre. Choisissez des couches du même lieu, ou corrigez le système de celle qui est mal placée.</translation></message>
<message><source>'{layer}' has no coordinate reference system. Set the right one in Layer Properties &gt; Source.</source><translation>« {layer} » n’a pas de système de coordonnées. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.</source><translation>« {layer} » n’a pas de polygones. Dessinez-en un, ou effacez le filtre ou la sélection de la couche.</translation></message>
<message><source>The coordinates of '{layer}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Les coordonnées de « {layer} » ne correspondent pas à son système, {getname}. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>'{layer}' reaches more than half way around the world. Select, filter or draw only the place that you need.</source><translation>« {layer} » s’étend sur plus de la moitié du tour du monde. Sélectionnez, filtrez ou dessinez seulement le lieu utile.</translation></message>
<message><source>The polygons of '{layer}' enclose no land. Draw them again.</source><translation>Les polygones de « {layer} » n’entourent aucun terrain. Redessinez-les.</translation></message>
<message><source>'{layer}' covers {count:,.0f} km², and one run takes {largest_area_km2:,} km² at most. Select or filter the zones that you need.</source><translation>« {layer} » couvre {count:,.0f} km², et un calcul accepte {largest_area_km2:,} km² au plus. Sélectionnez ou filtrez les zones utiles.</translation></message>
<message><source>building</source><translation>bâtiments</translation></message>
<message><source>footprints</source><translation>emprises</translation></message>
<message><source>'{name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). Make one with 'Detect buildings', and do not reproject it.</source><translation>« {name} » n’est pas une grille de bâtiments (au moins trois bandes sur la grille de 1 seconde d’arc en EPSG:4326). Créez-en une avec « Détecter les bâtiments », sans la reprojeter.</translation></message>
<message><source>The inputs span {width:.0f}° by {height:.0f}°, too much for one grid. Run far-apart places one at a time.</source><translation>Les données s’étendent sur {width:.0f}° par {height:.0f}°, trop pour une seule grille. Traitez séparément les lieux éloignés.</translation></message>
<message><source>Cannot open '{name}' ({error}). Choose a {kind} grid file.</source><translation>Impossible d’ouvrir « {name} » ({error}). Choisissez un fichier de grille de {kind}.</translation></message>
<message><source>'{name}' is a {hearth_kind} grid. Choose the {kind} grid instead.</source><translation>« {name} » est une grille de {hearth_kind}. Choisissez plutôt la grille de {kind}.</translation></message>
<message><source>'{name}' was written by a newer Hearth. Update the plugin to open it.</source><translation>« {name} » a été écrit par un Hearth plus récent. Mettez l’extension à jour pour l’ouvrir.</translation></message>
<message><source>'{name}' is damaged ({error}). Copy or make it again.</source><translation>« {name} » est endommagé ({error}). Copiez-le ou recréez-le.</translation></message>
<message><source>population</source><translation>population</translation></message>
<message><source>'{name}' is a copy of a population grid with other pixels, and resampling does not keep the number of people. Choose the original, which serves layers in any coordinate reference system.</source><translation>« {name} » est une copie d’une grille de population avec d’autres pixels, et le rééchantillonnage ne conserve pas le nombre de personnes. Choisissez l’original, qui convient aux couches de tout système de coordonnées.</translation></message>
<message><source>'{name}' holds {min:g}, which cannot be people. If that marks empty land, declare it as the file's no-data value.</source><translation>« {name} » contient {min:g}, qui ne peut pas être un nombre de personnes. Si cela marque le vide, déclarez-le comme valeur « sans donnée » du fichier.</translation></message>
<message><source>'{name}' is a drawn map, made of flat colours, and Hearth finds buildings in photographs. Choose aerial or satellite imagery, or use 'Building grid from footprints' on the map's own data.</source><translation>« {name} » est une carte dessinée, faite d’aplats de couleur, et Hearth trouve les bâtiments dans des photographies. Choisissez des images aériennes ou satellitaires, ou utilisez « Grille de bâtiments à partir d’emprises » sur les données de cette carte.</translation></message>
<message><source>'{name}' is a hillshade, which shows the slope of the land and not its buildings. Choose aerial or satellite imagery.</source><translation>« {name} » est un ombrage, qui montre la pente du terrain et non ses bâtiments. Choisissez des images aériennes ou satellitaires.</translation></message>
<message><source>'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a GeoTIFF with Export &gt; Save As.</source><translation>« {layer} » est une couche en ligne ou virtuelle, et cette entrée doit être un fichier. Enregistrez la partie utile en GeoTIFF avec Exporter &gt; Enregistrer sous.</translation></message>
<message><source>Cannot open '{name}' ({error}). Check that the file is there and whole.</source><translation>Impossible d’ouvrir « {name} » ({error}). Vérifiez que le fichier est présent et complet.</translation></message>
<message><source>'{name}' holds several rasters. Add the one that you want as a layer of its own.</source><translation>« {name} » contient plusieurs rasters. Ajoutez celui que vous voulez comme couche à part.</translation></message>
<message><source>'{name}' is not placed on a map grid. Georeference it, or run Raster &gt; Projections &gt; Warp on it.</source><translation>« {name} » n’est pas placé sur une grille cartographique. Géoréférencez-le, ou lancez Raster &gt; Projections &gt; Projection (warp).</translation></message>
<message><source>The coordinates of '{name}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Les coordonnées de « {name} » ne correspondent pas à son système, {getname}. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>'{name}' holds more than {most_files:,} files. Choose the folder of the scenes themselves.</source><translation>« {name} » contient plus de {most_files:,} fichiers. Choisissez le dossier des scènes elles-mêmes.</translation></message>
<message><source>Found no Sentinel-2 scene in '{source}'. It needs files named for the bands B02, B03 and B04. If the download was cut short, fetch it again.</source><translation>Aucune scène Sentinel-2 trouvée dans « {source} ». Il faut des fichiers nommés d’après les bandes B02, B03 et B04. Si le téléchargement a été interrompu, recommencez-le.</translation></message>
<message><source>'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An example: B2, B3, B4, B8</source><translation>« Ordre des bandes » doit nommer les {count} bandes de « {image} », dont B2, B3 et B4. Par exemple : B2, B3, B4, B8</translation></message>
<message><source>'{image}' is one band of 10 m imagery. Choose its bands B2, B3 and B4 together.</source><translation>« {image} » est une seule bande d’une image à 10 m. Choisissez ensemble ses bandes B2, B3 et B4.</translation></message>
<message><source>The bands of '{image}' have no names, so their order cannot be known. Give it in 'Band order', such as: B2, B3, B4, B8</source><translation>Les bandes de « {image} » n’ont pas de nom, leur ordre est donc inconnu. Indiquez-le dans « Ordre des bandes », par exemple : B2, B3, B4, B8</translation></message>
<message><source>From the metadata and the darkest ground</source><translation>D’après les métadonnées et le sol le plus sombre</translation></message>
<message><source>1,000 has been added</source><translation>1 000 a été ajouté</translation></message>
<message><source>Nothing has been added</source><translation>Rien n’a été ajouté</translation></message>
<message><source>The numbers in '{image}' are neither reflectance from 0 to 1 nor reflectance times 10,000, so their scale cannot be known. Use the original product, download the raw bands as 32-bit floats, or rescale them with the Raster Calculator.</source><translation>Les valeurs de « {image} » ne sont ni une réflectance de 0 à 1 ni une réflectance multipliée par 10 000, leur échelle est donc inconnue. Utilisez le produit d’origine, téléchargez les bandes brutes en flottants 32 bits, ou remettez-les à l’échelle dans la calculatrice raster.</translation></message>
<message><source>The bands of '{name}' do not fit together ({error}). Warp them to one grid.</source><translation>Les bandes de « {name} » ne s’accordent pas ({error}). Reprojetez-les sur une même grille.</translation></message>
<message><source>The bands of '{name}' differ in coordinate reference system. Warp them to one grid.</source><translation>Les bandes de « {name} » diffèrent par leur système de coordonnées. Reprojetez-les sur une même grille.</translation></message>
<message><source>{names} is too coarse to show single buildings here: its pixels are small, but it has been enlarged from imagery of about 2 m or more. Use sharper imagery, Sentinel-2 at its own 10 m, or footprints.</source><translation>L’image de {names} est trop grossière pour montrer chaque bâtiment ici : ses pixels sont petits, mais elle a été agrandie à partir d’images d’environ 2 m ou plus. Utilisez des images plus nettes, Sentinel-2 à ses 10 m d’origine, ou des emprises.</translation></message>
<message><source>The radar has no data where '{name}' has. Choose radar of the same place.</source><translation>Le radar n’a pas de données là où « {name} » en a. Choisissez du radar du même lieu.</translation></message>
<message><source>Cloud, its shadow or snow hides all the ground asked for in {names}. Choose or add imagery of another day.</source><translation>Des nuages, leur ombre ou la neige cachent tout le terrain demandé dans {names}. Choisissez ou ajoutez des images d’un autre jour.</translation></message>
<message><source>{names} holds only no-data or a blank border over the ground asked for. Choose imagery that shows the ground there.</source><translation>{names} ne contient aucune donnée, ou seulement une bordure vide, sur le terrain demandé. Choisissez des images qui y montrent le sol.</translation></message>
<message><source>Cannot read '{image}' ({error}). Replace it or leave it out.</source><translation>Impossible de lire « {image} » ({error}). Remplacez-le ou retirez-le.</translation></message>
<message><source>Auto</source><translation>Auto</translation></message>
<message><source>No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or install GPU support under Tools &gt; Installation in Hearth's dock.</source><translation>Aucun GPU n’est utilisable : l’onnxruntime installé est prévu pour le CPU seul. Choisissez Auto ou CPU, ou installez la prise en charge du GPU sous Outils &gt; Installation dans le panneau de Hearth.</translation></message>
<message><source>it found no graphics adapter</source><translation>aucune carte graphique trouvée</translation></message>
<message><source>its driver or libraries did not load</source><translation>son pilote ou ses bibliothèques ne se sont pas chargés</translation></message>
<message><source>As the file says, else 0 to 1</source><translation>Selon le fichier, sinon de 0 à 1</translation></message>
<message><source>ImageNet mean and deviation</source><translation>Moyenne et écart type d’ImageNet</translation></message>
<message><source>−1 to 1</source><translation>De −1 à 1</translation></message>
<message><source>0 to 255</source><translation>De 0 à 255</translation></message>
<message><source>'Building class' must name one of its classes, which are {classes}</source><translation>« Classe des bâtiments » doit nommer l’une de ses classes, qui sont {classes}</translation></message>
<message><source>it must take square RGB or grey images, channels first, and it takes {shape}</source><translation>il doit prendre des images carrées RVB ou grises, canaux en premier, et il prend {shape}</translation></message>
<message><source>its output, of shape {shape}, is not a map of the image</source><translation>sa sortie, de forme {shape}, n’est pas une carte de l’image</translation></message>
<message><source>it gives class numbers, and Hearth needs probabilities</source><translation>il donne des numéros de classe, et Hearth demande des probabilités</translation></message>
<message><source>it is a {model_type} model, and Hearth needs a Segmentor</source><translation>c’est un modèle {model_type}, et Hearth demande un Segmentor</translation></message>
<message><source>its standardization_std is 0</source><translation>son standardization_std vaut 0</translation></message>
<message><source>it was made by a newer Hearth, so update the plugin</source><translation>il a été créé par un Hearth plus récent, mettez donc l’extension à jour</translation></message>
<message><source>it is a part of Hearth's cascade, and does not find buildings by itself</source><translation>c’est une étape de la cascade de Hearth, qui ne trouve pas de bâtiments à elle seule</translation></message>
<message><source>There is no model file at {path}. Choose an .onnx file, or leave the model empty.</source><translation>Il n’y a pas de fichier de modèle à {path}. Choisissez un fichier .onnx, ou laissez le modèle vide.</translation></message>
<message><source>'{path}' is larger than the {largest_file_mb:,} MB that a model may be. Choose another.</source><translation>« {path} » dépasse les {largest_file_mb:,} Mo permis pour un modèle. Choisissez-en un autre.</translation></message>
<message><source>it is damaged, or is not an ONNX file</source><translation>il est endommagé, ou ce n’est pas un fichier ONNX</translation></message>
<message><source>Cannot use the model '{path}': {cause}. Choose another, or leave the model empty.</source><translation>Impossible d’utiliser le modèle « {path} » : {cause}. Choisissez-en un autre, ou laissez le modèle vide.</translation></message>
<message><source>The model stopped on the {names}: {error}. Close other programs, or choose another device.</source><translation>Le modèle s’est arrêté sur le {names} : {error}. Fermez d’autres programmes, ou choisissez un autre processeur.</translation></message>
<message><source>{names}: its answers differ from the CPU's</source><translation>{names} : ses réponses diffèrent de celles du CPU</translation></message>
<message><source>No GPU works here. {names}. Update its driver, or choose Auto or CPU.</source><translation>Aucun GPU ne fonctionne ici. {names}. Mettez son pilote à jour, ou choisissez Auto ou CPU.</translation></message>
<message><source>'{layer}' is damaged or cut short. Copy or download it again, with all its files.</source><translation>« {layer} » est endommagée ou tronquée. Copiez-la ou téléchargez-la à nouveau, avec tous ses fichiers.</translation></message>
<message><source>Cannot open '{path}' ({error}). Check that the file is there and whole.</source><translation>Impossible d’ouvrir « {path} » ({error}). Vérifiez que le fichier est présent et complet.</translation></message>
<message><source>'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.</source><translation>« {path} » contient les couches {names}. Nommez-en une : « {path}|layername=NOM ».</translation></message>
<message><source>Model: {reason}.</source><translation>Modèle : {reason}.</translation></message>
<message><source>'{grid}' holds nobody. Choose a grid of people per pixel.</source><translation>« {grid} » ne contient personne. Choisissez une grille de personnes par pixel.</translation></message>
<message><source>'{grid}' spans over {most_cells:.0f} million km². Clip it to one country.</source><translation>« {grid} » s’étend sur plus de {most_cells:.0f} millions de km². Limitez-la à un pays.</translation></message>
<message><source>The building grid '{grid}' does not cover any part of '{layer}' (near {place}). Choose one of the same place, or correct the zones' coordinate reference system.</source><translation>La grille de bâtiments « {grid} » ne couvre aucune partie de « {layer} » (près de {place}). Choisissez-en une du même lieu, ou corrigez le système de coordonnées des zones.</translation></message>
<message><source>No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that covers the surveyed areas, or leave the survey out.</source><translation>Aucun secteur dénombré de « {layer} » n’est vu au moins à moitié, la couche n’apprend donc rien. Utilisez des images qui couvrent les secteurs enquêtés, ou retirez l’enquête.</translation></message>
<message><source>In '{layer}', {names} has a count but no area, so its people would be lost. Draw its boundary, or add its count to a neighbour's.</source><translation>Dans « {layer} », {names} a un effectif mais pas de surface : ses habitants seraient perdus. Dessinez sa limite, ou ajoutez son effectif à celui d’une voisine.</translation></message>
<message><source>In '{layer}', zones overlap or repeat: {names}. Their people would count twice. Filter the layer to one level of boundaries, or remove the overlaps.</source><translation>Dans « {layer} », des zones se chevauchent ou se répètent : {names}. Leurs habitants compteraient double. Filtrez la couche sur un seul niveau de limites, ou supprimez les chevauchements.</translation></message>
<message><source>The mask '{mask}' marks nothing. Choose a raster that is above 0 inside the area.</source><translation>Le masque « {mask} » ne marque rien. Choisissez un raster supérieur à 0 dans le secteur.</translation></message>
<message><source>Sentinel-2 misses most lone homes. From your counts, the land on which it found none holds about {density:,.1f} people a km². They are spread evenly, and not placed.</source><translation>Sentinel-2 manque la plupart des habitations isolées. D’après vos effectifs, le terrain où il n’en a trouvé aucune compte environ {density:,.1f} personnes par km². Elles sont réparties uniformément, et non localisées.</translation></message>
<message><source>Sentinel-2 misses most lone homes. With no count to learn from, Hearth assumed {density:,.1f} people a km² on the land where it found none. They are spread evenly, and not placed.</source><translation>Sentinel-2 manque la plupart des habitations isolées. Faute d’effectif sur lequel s’appuyer, Hearth a supposé {density:,.1f} personnes par km² sur le terrain où aucune n’a été trouvée. Elles sont réparties uniformément, et non localisées.</translation></message>
<message><source>No building was found in {examples:,} counted zones, yet people live there. So {zones:,} uncounted zones with none were estimated from those. Their people are spread evenly, and not placed.</source><translation>Aucun bâtiment n’a été trouvé dans {examples:,} zones dénombrées, pourtant habitées. Elles ont donc servi à estimer {zones:,} zones sans effectif ni bâtiment. Les habitants de celles-ci sont répartis uniformément, et non localisés.</translation></message>
<message><source>By living space</source><translation>Selon la surface habitable</translation></message>
<message><source>learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}</source><translation>apprendre l’occupation demande {fewest_to_learn} zones dénombrées et bâties, et non {count}</translation></message>
<message><source>People per dwelling</source><translation>Personnes par logement</translation></message>
<message><source>People per roof area</source><translation>Personnes par surface de toit</translation></message>
<message><source>This building grid measures settled land, not roofs. Clear the roof m² a person.</source><translation>Cette grille mesure le terrain habité, pas les toits. Videz les m² de toit par personne.</translation></message>
<message><source>no count gives a rate, so Hearth assumed {assumption}</source><translation>aucun effectif ne donne de taux, Hearth a donc supposé {assumption}</translation></message>
<message><source>you chose it</source><translation>selon votre choix</translation></message>
<message><source>learned occupancy did not beat it on your counts</source><translation>l’occupation apprise n’a pas fait mieux sur vos effectifs</translation></message>
<message><source>it beat both of the HRSL paper's methods on your counts</source><translation>elle a battu les deux méthodes de l’article HRSL sur vos effectifs</translation></message>
<message><source>Learned occupancy</source><translation>Occupation apprise</translation></message>
<message><source>Equal shares for settled cells</source><translation>Parts égales entre cellules habitées</translation></message>
<message><source>By built area</source><translation>Selon la surface bâtie</translation></message>
<message><source>, with {inhabited_share:.0%} of buildings inhabited</source><translation>, avec {inhabited_share:.0%} de bâtiments habités</translation></message>
<message><source>{roof_m2_per_person:g} m² of roof a person{share}</source><translation>{roof_m2_per_person:g} m² de toit par personne{share}</translation></message>
<message><source>{people_per_dwelling:g} people per dwelling{share}</source><translation>{people_per_dwelling:g} personnes par logement{share}</translation></message>
<message><source>density</source><translation>densité</translation></message>
<message><source>Detection against labelled footprints, in cells of {cell_arcsec} arc-seconds</source><translation>Détection comparée aux emprises de référence, en cellules de {cell_arcsec} secondes d’arc</translation></message>
<message><source>Precision</source><translation>Précision</translation></message>
<message><source>{precision} (of the cells found settled, those that are)</source><translation>{precision} (parmi les cellules trouvées habitées, celles qui le sont)</translation></message>
<message><source>Recall</source><translation>Rappel</translation></message>
<message><source>{recall} (of the settled cells, those found)</source><translation>{recall} (parmi les cellules habitées, celles trouvées)</translation></message>
<message><source>Coverage</source><translation>Couverture</translation></message>
<message><source>{coverage} (of the labelled cells, those seen)</source><translation>{coverage} (parmi les cellules de référence, celles vues)</translation></message>
<message><source>Domain</source><translation>Domaine</translation></message>
<message><source>Found</source><translation>Trouvées</translation></message>
<message><source>False</source><translation>Fausses</translation></message>
<message><source>Missed</source><translation>Manquées</translation></message>
<message><source>Detection</source><translation>Détection</translation></message>
<message><source>Households on seen land</source><translation>Ménages en terrain vu</translation></message>
<message><source>Within 100 m of a settled cell, %</source><translation>À moins de 100 m d’une cellule habitée, %</translation></message>
<message><source>Within 500 m, %</source><translation>À moins de 500 m, %</translation></message>
<message><source>Left out: on unseen land or with no position</source><translation>Écartés : en terrain non vu ou sans position</translation></message>
<message><source>{within_100_m:.1f}% of households are within 100 m of a settled cell</source><translation>{within_100_m:.1f} % des ménages sont à moins de 100 m d’une cellule habitée</translation></message>
<message><source>Households</source><translation>Ménages</translation></message>
<message><source>{area:,.2f} km² ({other_area:.1%})</source><translation>{area:,.2f} km² ({other_area:.1%})</translation></message>
<message><source>All agree on {km2:.1%} of the land compared</source><translation>Toutes s’accordent sur {km2:.1%} du terrain comparé</translation></message>
<message><source>Settled in</source><translation>Habité selon</translation></message>
<message><source>Hearth stands alone in {patch_count:,} areas of two cells or more.</source><translation>Hearth est seul de son avis dans {patch_count:,} secteurs d’au moins deux cellules.</translation></message>
<message><source>The largest {count:,} are in the layer to review.</source><translation>Les {count:,} plus grands sont dans la couche à examiner.</translation></message>
<message><source>Combinations</source><translation>Combinaisons</translation></message>
<message><source>% of the land</source><translation>% du terrain</translation></message>
<message><source>{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land</source><translation>{areas:,.0f} : {land:.2f} % du terrain, {settled:.2f} % du terrain habité</translation></message>
<message><source>Areas</source><translation>Secteurs</translation></message>
<message><source>% of the settled land</source><translation>% du terrain habité</translation></message>
<message><source>Disagreements</source><translation>Désaccords</translation></message>
<message><source>Areas by verdict</source><translation>Secteurs par verdict</translation></message>
<message><source>Verdicts</source><translation>Verdicts</translation></message>
<message><source>Verdict</source><translation>Verdict</translation></message>
<message><source>With nothing to measure to, there are no distances.</source><translation>Sans rien vers quoi mesurer, il n’y a pas de distances.</translation></message>
<message><source>{percent}% live within</source><translation>{percent} % vivent à moins de</translation></message>
<message><source>{km_holding:,.2f} km</source><translation>{km_holding:,.2f} km</translation></message>
<message><source>Distance to the nearest {target}</source><translation>Distance au plus proche : {target}</translation></message>
<message><source>People by distance to the nearest {target}</source><translation>Personnes selon la distance au plus proche : {target}</translation></message>
<message><source>Distances</source><translation>Distances</translation></message>
<message><source>People, %</source><translation>Personnes, %</translation></message>
<message><source>Within, km</source><translation>À moins de, km</translation></message>
<message><source>{urban_percent:.1f}% of people live in urban clusters</source><translation>{urban_percent:.1f} % des personnes vivent en agglomération urbaine</translation></message>
<message><source>urban cluster</source><translation>agglomération urbaine</translation></message>
<message><source>Clusters</source><translation>Groupes</translation></message>
<message><source>Urban share, %</source><translation>Part urbaine, %</translation></message>
<message><source>Urban</source><translation>Urbain</translation></message>
<message><source>Zones scored</source><translation>Zones évaluées</translation></message>
<message><source>Sum of differences</source><translation>Somme des écarts</translation></message>
<message><source>{sum_delta} {what} (all the zones' misses added up)</source><translation>{sum_delta} {what} (les écarts de toutes les zones additionnés)</translation></message>
<message><source>{rmse} {what} (a zone's typical miss, with large ones weighing more)</source><translation>{rmse} {what} (l’écart typique d’une zone, les grands pesant davantage)</translation></message>
<message><source>Pearson correlation</source><translation>Corrélation de Pearson</translation></message>
<message><source>{pearson} (1 if estimates rise exactly with the counts)</source><translation>{pearson} (1 si les estimations croissent exactement avec les effectifs)</translation></message>
<message><source>{avg_rel_delta} (a zone's mean miss as a share of its count)</source><translation>{avg_rel_delta} (l’écart moyen d’une zone, en part de son effectif)</translation></message>
<message><source>{r2} (1 is perfect, and 0 no better than the mean)</source><translation>{r2} (1 est parfait, et 0 pas mieux que la moyenne)</translation></message>
<message><source>Zones</source><translation>Zones</translation></message>
<message><source>Pearson</source><translation>Pearson</translation></message>
<message><source>Zones not scored: {reasons}.</source><translation>Zones non évaluées : {reasons}.</translation></message>
<message><source>Error against zone size</source><translation>Erreur selon la taille de la zone</translation></message>
<message><source>True against estimated</source><translation>Réel et estimé</translation></message>
<message><source>people</source><translation>personnes</translation></message>
<message><source>{people:,.0f}, in {names}</source><translation>{people:,.0f}, dans {names}</translation></message>
<message><source>People placed where none live</source><translation>Personnes localisées là où nul ne vit</translation></message>
<message><source>Zone</source><translation>Zone</translation></message>
<message><source>True</source><translation>Réel</translation></message>
<message><source>Estimate</source><translation>Estimation</translation></message>
<message><source>Error, %</source><translation>Erreur, %</translation></message>
<message><source>Not scored because</source><translation>Non évaluée car</translation></message>
<message><source>All</source><translation>Tout</translation></message>
<message><source>Rural</source><translation>Rural</translation></message>
<message><source>Slope</source><translation>Pente</translation></message>
<message><source>Intercept</source><translation>Ordonnée à l’origine</translation></message>
<message><source>Regression R²</source><translation>R² de régression</translation></message>
<message><source>Error factor</source><translation>Facteur d’erreur</translation></message>
<message><source>Largest area, km²</source><translation>Plus grande surface, km²</translation></message>
<message><source>Median error, %</source><translation>Erreur médiane, %</translation></message>
<message><source>{zones:,} zones scored</source><translation>{zones:,} zones évaluées</translation></message>
<message><source>{error_factor:.2f} (the HRSL paper's 1 / √R²)</source><translation>{error_factor:.2f} (le 1 / √R² de l’article HRSL)</translation></message>
<message><source>Dwellings</source><translation>Logements</translation></message>
<message><source>dwellings</source><translation>logements</translation></message>
<message><source>Overall</source><translation>Ensemble</translation></message>
<message><source>Region</source><translation>Région</translation></message>
<message><source>Of</source><translation>Mesure</translation></message>
<message><source>People</source><translation>Personnes</translation></message>
<message><source>By region</source><translation>Par région</translation></message>
<message><source>True regressed on estimated</source><translation>Régression du réel sur l’estimé</translation></message>
<message><source>By zone size</source><translation>Par taille de zone</translation></message>
<message><source>{count} grids on the same {zones:,} zones</source><translation>{count} grilles sur les mêmes {zones:,} zones</translation></message>
<message><source>Grids</source><translation>Grilles</translation></message>
<message><source>Grid</source><translation>Grille</translation></message>
<message><source>{recall:.0%} before, {other_recall:.0%} after</source><translation>{recall:.0%} avant, {other_recall:.0%} après</translation></message>
<message><source>{precision:.0%} before, {other_precision:.0%} after</source><translation>{precision:.0%} avant, {other_precision:.0%} après</translation></message>
<message><source>not known</source><translation>inconnue</translation></message>
<message><source>Other ground taken for roof</source><translation>Autre terrain pris pour du toit</translation></message>
<message><source>{unmarked_cover:.2%} before, {other_unmarked_cover:.2%} after</source><translation>{unmarked_cover:.2%} avant, {other_unmarked_cover:.2%} après</translation></message>
<message><source>The taught model is better</source><translation>Le modèle entraîné est meilleur</translation></message>
<message><source>Teaching did not help, so the shipped model is kept</source><translation>L’apprentissage n’a pas aidé, le modèle fourni est donc conservé</translation></message>
<message><source>On {buildings:,} buildings, each kept back in turn</source><translation>Sur {buildings:,} bâtiments, chacun mis de côté à son tour</translation></message>
<message><source>To measure precision, mark false alarms too, or give an area in which all buildings are marked.</source><translation>Pour mesurer la précision, marquez aussi des fausses alertes, ou indiquez un secteur où tous les bâtiments sont marqués.</translation></message>
<message><source>The adapted model is better</source><translation>Le modèle adapté est meilleur</translation></message>
<message><source>Adapting did not help, so the shipped model is kept</source><translation>L’adaptation n’a pas aidé, le modèle fourni est donc conservé</translation></message>
<message><source>Error</source><translation>Erreur</translation></message>
<message><source>{error_before:.0%} before, {error_after:.0%} after</source><translation>{error_before:.0%} avant, {error_after:.0%} après</translation></message>
<message><source>On {totals:,} totals, each kept back in turn</source><translation>Sur {totals:,} totaux, chacun mis de côté à son tour</translation></message>
<message><source>Share of the land</source><translation>Part du terrain</translation></message>
<message><source>{name} (built)</source><translation>{name} (bâtie)</translation></message>
<message><source>There is no building grid yet. Look at the classes, and run again with the built ones named.</source><translation>Il n’y a pas encore de grille de bâtiments. Regardez les classes, et relancez en nommant celles qui sont bâties.</translation></message>
<message><source>Overestimated by more than 100%</source><translation>Surestimé de plus de 100 %</translation></message>
<message><source>Overestimated by 50 to 100%</source><translation>Surestimé de 50 à 100 %</translation></message>
<message><source>Within 50%</source><translation>À 50 % près</translation></message>
<message><source>Underestimated by more than 50%</source><translation>Sous-estimé de plus de 50 %</translation></message>
<message><source>Not scored</source><translation>Non évalué</translation></message>
<message><source>Up to {breaks:,}</source><translation>Jusqu’à {breaks:,}</translation></message>
<message><source>{low:,} to {high:,}</source><translation>{low:,} à {high:,}</translation></message>
<message><source>Over {breaks:,}</source><translation>Plus de {breaks:,}</translation></message>
<message><source>North is up; the map is {km:,.1f} km wide.</source><translation>Le nord est en haut ; la carte fait {km:,.1f} km de large.</translation></message>
<message><source>No estimate</source><translation>Pas d’estimation</translation></message>
<message><source>Unseen (striped)</source><translation>Non vu (hachuré)</translation></message>
<message><source>People per km²</source><translation>Personnes par km²</translation></message>
<message><source>True people (shaded: within 50%)</source><translation>Personnes réelles (grisé : à 50 % près)</translation></message>
<message><source>Estimated people</source><translation>Personnes estimées</translation></message>
<message><source>Zone area, km²</source><translation>Surface de la zone, km²</translation></message>
<message><source>Error, % (-200 or less at the foot)</source><translation>Erreur, % (-200 ou moins en bas)</translation></message>
<message><source>Distance, km</source><translation>Distance, km</translation></message>
<message><source>People within it, %</source><translation>Personnes en deçà, %</translation></message>
<message><source> (90% interval {low:,.0f} to {high:,.0f})</source><translation> (intervalle à 90 % : {low:,.0f} à {high:,.0f})</translation></message>
<message><source>{total:,.0f} people{interval}</source><translation>{total:,.0f} personnes{interval}</translation></message>
<message><source>People spread evenly, for want of buildings</source><translation>Personnes réparties uniformément, faute de bâtiments</translation></message>
<message><source>In the area</source><translation>Dans le secteur</translation></message>
<message><source>The grid has an estimate for only {covered:.0%} of the area; the rest is not counted.</source><translation>La grille n’a d’estimation que pour {covered:.0%} du secteur ; le reste n’est pas compté.</translation></message>
<message><source>too few footprints for its people, so taken as unmapped: people spread evenly</source><translation>trop peu d’emprises pour ses habitants, donc tenue pour non cartographiée : personnes réparties uniformément</translation></message>
<message><source>no building found: people spread evenly</source><translation>aucun bâtiment trouvé : personnes réparties uniformément</translation></message>
<message><source>less than half seen: the unseen part's people are spread evenly</source><translation>moins de la moitié vue : les habitants de la partie non vue sont répartis uniformément</translation></message>
<message><source>no count and partly unseen: the estimate is for the seen part only</source><translation>pas d’effectif et en partie non vue : l’estimation ne vaut que pour la partie vue</translation></message>
<message><source>no count and no building found</source><translation>pas d’effectif et aucun bâtiment trouvé</translation></message>
<message><source>most people not placed: the source misses small homes</source><translation>la plupart des personnes non localisées : la source manque les petites habitations</translation></message>
<message><source>no count and not seen: no estimate</source><translation>pas d’effectif et non vue : pas d’estimation</translation></message>
<message><source>from the dwelling field</source><translation>d’après le champ des logements</translation></message>
<message><source>{inhabited_share:.0%} of the buildings</source><translation>{inhabited_share:.0%} des bâtiments</translation></message>
<message><source> of {smallest_dwelling_m2:g} m² or more</source><translation> d’au moins {smallest_dwelling_m2:g} m²</translation></message>
<message><source>, at an assumed {m2_per_dwelling:g} m² each</source><translation>, supposés de {m2_per_dwelling:g} m² chacun</translation></message>
<message><source>calibrated on {zones:,} held-out zones</source><translation>calibrés sur {zones:,} zones mises de côté</translation></message>
<message><source>an assumed factor of 2</source><translation>un facteur supposé de 2</translation></message>
<message><source>, adjusted by {zones} held-out zones</source><translation>, ajusté par {zones} zones mises de côté</translation></message>
<message><source>{counted:,} counted, {count:,} without a count</source><translation>{counted:,} dénombrées, {count:,} sans effectif</translation></message>
<message><source>Land seen</source><translation>Terrain vu</translation></message>
<message><source>Method</source><translation>Méthode</translation></message>
<message><source>{method}: {reason}</source><translation>{method} : {reason}</translation></message>
<message><source>Model</source><translation>Modèle</translation></message>
<message><source>unknown</source><translation>inconnu</translation></message>
<message><source>Device</source><translation>Processeur</translation></message>
<message><source>none: an existing building grid was used</source><translation>aucun : une grille de bâtiments existante a servi</translation></message>
<message><source>People not placed</source><translation>Personnes non localisées</translation></message>
<message><source>{people:,.0f} ({share:.0%}), spread evenly</source><translation>{people:,.0f} ({share:.0%}), réparties uniformément</translation></message>
<message><source>Intervals</source><translation>Intervalles</translation></message>
<message><source>The reference gives no independent check. </source><translation>La référence ne donne aucun contrôle indépendant. </translation></message>
<message><source>Errors</source><translation>Erreurs</translation></message>
<message><source>There is no error map, because nothing independent can check the estimates. A reference layer of true counts would give one, and so would counts for at least {fewest_to_hold_out} well-seen zones.</source><translation>Il n’y a pas de carte d’erreur, car rien d’indépendant ne peut contrôler les estimations. Une couche de référence d’effectifs réels en donnerait une, de même que des effectifs pour au moins {fewest_to_hold_out} zones bien vues.</translation></message>
<message><source>This run</source><translation>Ce calcul</translation></message>
<message><source> people</source><translation> personnes</translation></message>
<message><source>Mean error on counted zones held out</source><translation>Erreur moyenne sur les zones dénombrées mises de côté</translation></message>
<message><source>{flag} in {names}.</source><translation>{flag} dans {names}.</translation></message>
<message><source>Low</source><translation>Bas</translation></message>
<message><source>High</source><translation>Haut</translation></message>
<message><source>Seen, %</source><translation>Vu, %</translation></message>
<message><source>Basis</source><translation>Base</translation></message>
<message><source>counted</source><translation>dénombrée</translation></message>
<message><source>estimated</source><translation>estimée</translation></message>
<message><source>Note</source><translation>Remarque</translation></message>
<message><source>Not placed</source><translation>Non localisées</translation></message>
<message><source>not defined</source><translation>non défini</translation></message>
<message><source>Inputs and settings</source><translation>Données et réglages</translation></message>
<message><source>{name} is {value!r}. Give one of {options}.</source><translation>{name} vaut {value!r}. Indiquez une valeur parmi {options}.</translation></message>
<message><source>{name} is {value:g}. Give a value from {least:g} to {most:g}.</source><translation>{name} vaut {value:g}. Indiquez une valeur de {least:g} à {most:g}.</translation></message>
<message><source>Choose imagery or a building grid: one of them, not both.</source><translation>Choisissez des images ou une grille de bâtiments : l’un des deux seulement.</translation></message>
<message><source>Choose the boundaries: a polygon layer, which you can also draw as a scratch layer.</source><translation>Choisissez les limites : une couche de polygones, que vous pouvez aussi dessiner en couche temporaire.</translation></message>
<message><source>Choose the field of '{features}' that holds its counts, or leave that layer out.</source><translation>Choisissez le champ de « {features} » qui contient ses effectifs, ou retirez cette couche.</translation></message>
<message><source>A scheduler address needs the Python package 'distributed'. Install it, or leave the address empty.</source><translation>Une adresse d’ordonnanceur demande le paquet Python « distributed ». Installez-le, ou laissez l’adresse vide.</translation></message>
<message><source>Cannot reach a Dask scheduler at {scheduler} ({error}). Check the address, or leave it empty.</source><translation>Impossible de joindre un ordonnanceur Dask à {scheduler} ({error}). Vérifiez l’adresse, ou laissez-la vide.</translation></message>
<message><source>A worker has another version of Hearth. Install the same one on every machine.</source><translation>Un nœud a une autre version de Hearth. Installez la même sur chaque machine.</translation></message>
<message><source>The cluster could not do the work ({error!r}). Check that each worker has Hearth and can read the imagery at the same path.</source><translation>La grappe n’a pas pu faire le travail ({error!r}). Vérifiez que chaque nœud a Hearth et peut lire les images au même chemin.</translation></message>
<message><source>{path} already has a raster or table called '{layer}'. Name another: '{path}|layername=NAME'.</source><translation>{path} a déjà un raster ou une table du nom de « {layer} ». Indiquez un autre nom : « {path}|layername=NOM ».</translation></message>
<message><source>{path} holds the layers {names}, which would be lost. Choose another file name.</source><translation>{path} contient les couches {names}, qui seraient perdues. Choisissez un autre nom de fichier.</translation></message>
<message><source>Cannot add a layer to {path} ({error}). Close it wherever it is open, or choose another name.</source><translation>Impossible d’ajouter une couche à {path} ({error}). Fermez-le partout où il est ouvert, ou choisissez un autre nom.</translation></message>
<message><source> and {count:,} more</source><translation> et {count:,} de plus</translation></message>
<message><source>This machine ran out of memory. Close other programs, and run again.</source><translation>Cette machine manque de mémoire. Fermez d’autres programmes, et relancez.</translation></message>
<message><source>Hearth could not finish writing ({error}). Check that the disk has room and can be written to.</source><translation>Hearth n’a pas pu finir d’écrire ({error}). Vérifiez que le disque a de la place et accepte l’écriture.</translation></message>
<message><source>Cannot use '{path}' ({cause}). Check that it is there, and that you may open it.</source><translation>Impossible d’utiliser « {path} » ({cause}). Vérifiez qu’il est présent, et que vous avez le droit de l’ouvrir.</translation></message>
<message><source>Hearth stopped on a fault that it cannot explain ({kind}: {error}). If an input is damaged, replace it. Else report this, with the traceback from 'Copy diagnostics' or the log.</source><translation>Hearth s’est arrêté sur une erreur qu’il ne sait pas expliquer ({kind} : {error}). Si une donnée d’entrée est endommagée, remplacez-la. Sinon, signalez cette erreur, avec la trace fournie par « Copier le diagnostic » ou par le journal.</translation></message>
<message><source>Hearth needs {name}, which {cause}. Press Install in Hearth's dock to get it.</source><translation>Hearth a besoin de {name}, qui {cause}. Cliquez sur Installer dans le panneau de Hearth pour l’obtenir.</translation></message>
<message><source>is not installed</source><translation>n’est pas installé</translation></message>
<message><source>is installed but does not load ({error})</source><translation>est installé mais ne se charge pas ({error})</translation></message>
<message><source>Cannot write in {parent} ({strerror}). Choose another folder.</source><translation>Impossible d’écrire dans {parent} ({strerror}). Choisissez un autre dossier.</translation></message>
<message><source>Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.</source><translation>Impossible de remplacer {path} ({strerror}). Fermez-le partout où il est ouvert, ou choisissez un autre nom.</translation></message>
<message><source>Ward</source><translation>Quartier</translation></message>
<message><source>Block</source><translation>Îlot</translation></message>
<message><source>only Hearth</source><translation>Hearth seul</translation></message>
<message><source>all but Hearth</source><translation>toutes sauf Hearth</translation></message>
<message><source>false positive</source><translation>faux positif</translation></message>
<message><source>false negative</source><translation>faux négatif</translation></message>
<message><source>valid</source><translation>valide</translation></message>
<message><source>undetermined</source><translation>indéterminé</translation></message>
<message><source>not yet reviewed</source><translation>pas encore examiné</translation></message>
<message><source>None</source><translation>Rien</translation></message>
<message><source>Choose one or two other settlement layers.</source><translation>Choisissez une ou deux autres couches d’habitat.</translation></message>
<message><source>No land seen by '{grid}' lies in all the other layers. Choose layers of the same place.</source><translation>Aucun terrain vu par « {grid} » ne se trouve dans toutes les autres couches. Choisissez des couches du même lieu.</translation></message>
<message><source>'{min}' is not a verdict. Use one of: {names}.</source><translation>« {min} » n’est pas un verdict. Utilisez l’un de ceux-ci : {names}.</translation></message>
<message><source>little seen</source><translation>peu vue</translation></message>
<message><source>no buildings found</source><translation>aucun bâtiment trouvé</translation></message>
<message><source>very large roofs</source><translation>très grands toits</translation></message>
<message><source>no true count</source><translation>pas d’effectif réel</translation></message>
<message><source>no estimate for all of it</source><translation>pas d’estimation pour toute la zone</translation></message>
<message><source>its count was an input</source><translation>son effectif était une donnée d’entrée</translation></message>
<message><source>Relative error against the reference</source><translation>Erreur relative par rapport à la référence</translation></message>
<message><source>Relative error, each zone predicted from the others</source><translation>Erreur relative, chaque zone étant prédite d’après les autres</translation></message>
<message><source>{count:,} ({why})</source><translation>{count:,} ({why})</translation></message>
<message><source>No household lies on land that '{grid}' has seen. Choose layers of the same place.</source><translation>Aucun ménage ne se trouve sur un terrain vu par « {grid} ». Choisissez des couches du même lieu.</translation></message>
<message><source>'{grid}' has seen no whole cell of '{layer}' (near {place}). Choose layers of the same place, or smaller cells.</source><translation>« {grid} » n’a vu aucune cellule entière de « {layer} » (près de {place}). Choisissez des couches du même lieu, ou des cellules plus petites.</translation></message>
<message><source>Tick one or more layers</source><translation>Cochez une ou plusieurs couches</translation></message>
<message><source>Found by name</source><translation>Trouvés par leur nom</translation></message>
<message><source>Found: {name}</source><translation>Trouvé : {name}</translation></message>
<message><source>Find it</source><translation>Trouver automatiquement</translation></message>
<message><source>Not set</source><translation>Non défini</translation></message>
<message><source>A run's total and its errors appear here.</source><translation>Le total d’un calcul et ses erreurs s’affichent ici.</translation></message>
<message><source>People in an area</source><translation>Personnes dans un secteur</translation></message>
<message><source>Checks, distances and other algorithms</source><translation>Contrôles, distances et autres algorithmes</translation></message>
<message><source>Review disagreements</source><translation>Examiner les désaccords</translation></message>
<message><source>Installation</source><translation>Installation</translation></message>
<message><source>Inputs</source><translation>Données</translation></message>
<message><source>Summary</source><translation>Résumé</translation></message>
<message><source>Teach</source><translation>Apprendre</translation></message>
<message><source>Tools</source><translation>Outils</translation></message>
<message><source>Open the report</source><translation>Ouvrir le rapport</translation></message>
<message><source>Off by</source><translation>Écart</translation></message>
<message><source>Show buildings</source><translation>Voir les bâtiments</translation></message>
<message><source>Mark non-residential</source><translation>Non résidentiel</translation></message>
<message><source>Run again</source><translation>Relancer</translation></message>
<message><source>Click the corners of land where nobody lives, then right-click.</source><translation>Cliquez sur les coins d’un terrain où personne ne vit, puis faites un clic droit.</translation></message>
<message><source>Mark buildings that the model missed here, or its false alarms.</source><translation>Marquez les bâtiments que le modèle a manqués ici, ou ses fausses alertes.</translation></message>
<message><source>There is no error layer in this project. A run with counts gives one.</source><translation>Il n’y a pas de couche d’erreur dans ce projet. Un calcul avec des effectifs en donne une.</translation></message>
<message><source>Click a dot or a row, or step through the worst zones.</source><translation>Cliquez sur un point ou une ligne, ou parcourez les pires zones.</translation></message>
<message><source> ({percent:,.0f}%)</source><translation> ({percent:,.0f} %)</translation></message>
<message><source>has {miss:,.0f} too many</source><translation>en a {miss:,.0f} de trop</translation></message>
<message><source>has {miss:,.0f} too few</source><translation>en a {miss:,.0f} de moins</translation></message>
<message><source> Likely cause: {causes}.</source><translation> Cause probable : {causes}.</translation></message>
<message><source>Where people live</source><translation>Où vivent les gens</translation></message>
<message><source>Without counts</source><translation>Sans effectifs</translation></message>
<message><source>Other counts</source><translation>Autres effectifs</translation></message>
<message><source>Another year</source><translation>Une autre année</translation></message>
<message><source>Models from elsewhere</source><translation>Modèles venus d’ailleurs</translation></message>
<message><source>Each run makes a new folder in here, so nothing is overwritten.</source><translation>Chaque calcul crée ici un nouveau dossier, rien n’est donc écrasé.</translation></message>
<message><source>Selected boundaries only</source><translation>Limites sélectionnées seulement</translation></message>
<message><source>Outline each building</source><translation>Tracer le contour de chaque bâtiment</translation></message>
<message><source>More options</source><translation>Plus d’options</translation></message>
<message><source>Save in</source><translation>Enregistrer dans</translation></message>
<message><source>With GPU support</source><translation>Avec prise en charge du GPU</translation></message>
<message><source>WebGPU, for graphics cards of any make. It needs Python 3.11 or later.</source><translation>WebGPU, pour les cartes graphiques de toute marque. Il demande Python 3.11 ou plus récent.</translation></message>
<message><source>For a machine that is offline. Left empty, the packages are downloaded.</source><translation>Pour une machine hors ligne. Si vide, les paquets sont téléchargés.</translation></message>
<message><source>Install</source><translation>Installer</translation></message>
<message><source>Copy diagnostics</source><translation>Copier le diagnostic</translation></message>
<message><source>Into a folder of Hearth's own in this profile. QGIS's packages stay as they are.</source><translation>Dans un dossier propre à Hearth, dans ce profil. Les paquets de QGIS restent tels quels.</translation></message>
<message><source>Folder of wheels</source><translation>Dossier de wheels</translation></message>
<message><source>Installing…</source><translation>Installation…</translation></message>
<message><source>&lt;b&gt;Nothing was installed.&lt;/b&gt; {failure}</source><translation>&lt;b&gt;Rien n’a été installé.&lt;/b&gt; {failure}</translation></message>
<message><source>Everything is installed.</source><translation>Tout est installé.</translation></message>
<message><source>Versions, providers and the last faults are on the clipboard.</source><translation>Les versions, les fournisseurs et les dernières erreurs sont dans le presse-papiers.</translation></message>
<message><source>Row of the table</source><translation>Ligne du tableau</translation></message>
<message><source>(no row)</source><translation>(aucune ligne)</translation></message>
<message><source>Non-residential land</source><translation>Terrain non résidentiel</translation></message>
<message><source>Marked buildings</source><translation>Bâtiments marqués</translation></message>
<message><source>Marked false alarms</source><translation>Fausses alertes marquées</translation></message>
<message><source>Cannot open {path}. Move it away, or choose another folder to save in.</source><translation>Impossible d’ouvrir {path}. Déplacez-le, ou choisissez un autre dossier d’enregistrement.</translation></message>
<message><source>Cannot add to '{layer}'. Choose another layer for these marks, or none.</source><translation>Impossible d’ajouter à « {layer} ». Choisissez une autre couche pour ces marques, ou aucune.</translation></message>
<message><source>Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.&lt;p&gt;For a layer of polygons or a flood mask, use the algorithm 'People in an area' below.</source><translation>Cliquez sur les coins d’un secteur sur la carte, puis faites un clic droit. La couche « Personnes par cellule » la plus haute répond.&lt;p&gt;Pour une couche de polygones ou un masque d’inondation, utilisez l’algorithme « Personnes dans un secteur » ci-dessous.</translation></message>
<message><source>Draw an area</source><translation>Dessiner un secteur</translation></message>
<message><source>There is no population map in this project yet. Run Hearth first.</source><translation>Il n’y a pas encore de carte de population dans ce projet. Lancez d’abord Hearth.</translation></message>
<message><source>the drawn area</source><translation>le secteur dessiné</translation></message>
<message><source>Counting…</source><translation>Comptage…</translation></message>
<message><source>Run 'Agreement with other settlement layers' to get areas to review.</source><translation>Lancez « Accord avec d’autres couches d’habitat » pour obtenir des secteurs à examiner.</translation></message>
<message><source>{count:,} areas, largest first. Press Next, and judge Hearth by the imagery.</source><translation>{count:,} secteurs, les plus grands d’abord. Cliquez sur Suivant, et jugez Hearth d’après les images.</translation></message>
<message><source> Marked {verdict}.</source><translation> Marqué {verdict}.</translation></message>
<message><source>{rows} of {count:,}: {km2:.3f} km², settled in {kind}.{verdict}</source><translation>{rows} sur {count:,} : {km2:.3f} km², habité selon {kind}.{verdict}</translation></message>
<message><source>The verdict could not be saved. Check that the layer's file can be written to.</source><translation>Le verdict n’a pas pu être enregistré. Vérifiez que le fichier de la couche accepte l’écriture.</translation></message>
<message><source>It should take about {seconds}, and up to {megabytes:,} MB of disk.</source><translation>Il faudra environ {seconds}, et jusqu’à {megabytes:,} Mo de disque.</translation></message>
<message><source>Careful takes {careful}, and fast {fast}.</source><translation>La qualité soignée prend {careful}, et la rapide {fast}.</translation></message>
<message><source>Try the sample</source><translation>Essayer l’exemple</translation></message>
<message><source>Cancel</source><translation>Annuler</translation></message>
<message><source>Run</source><translation>Lancer</translation></message>
<message><source>Choose a folder to save in.</source><translation>Choisissez un dossier d’enregistrement.</translation></message>
<message><source>%p%, about {seconds} left</source><translation>%p%, encore {seconds} environ</translation></message>
<message><source>&lt;b&gt;Stopped.&lt;/b&gt; {reason}</source><translation>&lt;b&gt;Arrêté.&lt;/b&gt; {reason}</translation></message>
<message><source>Cancelled.</source><translation>Annulé.</translation></message>
<message><source>Hearth sample (synthetic)</source><translation>Exemple Hearth (synthétique)</translation></message>
<message><source>Synthetic village</source><translation>Village synthétique</translation></message>
<message><source>Synthetic wards</source><translation>Quartiers synthétiques</translation></message>
<message><source>Synthetic blocks</source><translation>Îlots synthétiques</translation></message>
<message><source>Previous</source><translation>Précédent</translation></message>
<message><source>Next</source><translation>Suivant</translation></message>
<message><source>Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false alarms. Or choose a layer of footprints for a small part of the scene. Then press Teach.</source><translation>Cliquez sur une trentaine de bâtiments dans les images, surtout des types que Hearth manque, et sur quelques-unes de ses fausses alertes. Ou choisissez une couche d’emprises pour une petite partie de la scène. Cliquez ensuite sur Apprendre.</translation></message>
<message><source>Mark buildings</source><translation>Marquer bâtiments</translation></message>
<message><source>Mark false alarms</source><translation>Marquer fausses alertes</translation></message>
<message><source>Tick the imagery on the Inputs tab, and mark some buildings.</source><translation>Cochez les images dans l’onglet Données, et marquez quelques bâtiments.</translation></message>
<message><source>Least certain spots</source><translation>Points les moins sûrs</translation></message>
<message><source>Spot {rows} of {count}. Mark it as a building or a false alarm.</source><translation>Point {rows} sur {count}. Marquez-le comme bâtiment ou comme fausse alerte.</translation></message>
<message><source>Press Next to see where the model is least certain.</source><translation>Cliquez sur Suivant pour voir où le modèle est le moins sûr.</translation></message>
<message><source>Hearth population map</source><translation>Carte de population Hearth</translation></message>
<message><source>It was stopped.</source><translation>L’opération a été arrêtée.</translation></message>
<message><source>QGIS's Python has no pip. Install python3-pip (on Windows, with OSGeo4W Setup).</source><translation>Le Python de QGIS n’a pas pip. Installez python3-pip (sous Windows, avec OSGeo4W Setup).</translation></message>
<message><source>The disk is full. Free 300 MB and try again.</source><translation>Le disque est plein. Libérez 300 Mo et réessayez.</translation></message>
<message><source>The QGIS profile cannot be written to.</source><translation>Le profil QGIS n’accepte pas l’écriture.</translation></message>
<message><source>The proxy did not let it through. Check Settings &gt; Options &gt; Network.</source><translation>Le proxy n’a pas laissé passer. Vérifiez Préférences &gt; Options &gt; Réseau.</translation></message>
<message><source>The connection is intercepted, or the clock is wrong. Install from a folder of wheels.</source><translation>La connexion est interceptée, ou l’horloge est fausse. Installez depuis un dossier de wheels.</translation></message>
<message><source>There is no internet connection. Connect, or install from a folder of wheels.</source><translation>Il n’y a pas de connexion à Internet. Connectez-vous, ou installez depuis un dossier de wheels.</translation></message>
<message><source>No wheel was found for this Python and system. 'Copy diagnostics' says which they are.</source><translation>Aucune wheel n’a été trouvée pour ce Python et ce système. « Copier le diagnostic » indique lesquels.</translation></message>
<message><source>It needs Microsoft's latest Visual C++ Redistributable. Install that, and try again.</source><translation>Il faut le dernier Visual C++ Redistributable de Microsoft. Installez-le, et réessayez.</translation></message>
<message><source>Cannot find QGIS's Python to install with. The manual shows how to do it by hand.</source><translation>Le Python de QGIS est introuvable pour l’installation. Le manuel montre comment faire à la main.</translation></message>
<message><source>Report</source><translation>Rapport</translation></message>
<message><source>HTML files (*.html)</source><translation>Fichiers HTML (*.html)</translation></message>
<message><source>One web page to send on or print.</source><translation>Une seule page web à transmettre ou à imprimer.</translation></message>
<message><source>Main table as CSV</source><translation>Tableau principal en CSV</translation></message>
<message><source>CSV files (*.csv)</source><translation>Fichiers CSV (*.csv)</translation></message>
<message><source>The report's last table.</source><translation>Le dernier tableau du rapport.</translation></message>
<message><source>Tables as a workbook</source><translation>Tableaux en classeur</translation></message>
<message><source>Excel workbooks (*.xlsx)</source><translation>Classeurs Excel (*.xlsx)</translation></message>
<message><source>All the report's tables.</source><translation>Tous les tableaux du rapport.</translation></message>
<message><source>The summary as HTML</source><translation>Le résumé en HTML</translation></message>
<message><source>Error before, on totals kept back</source><translation>Erreur avant, sur les totaux mis de côté</translation></message>
<message><source>Error after</source><translation>Erreur après</translation></message>
<message><source>Adapt to a Sentinel-2 scene</source><translation>Adapter à une scène Sentinel-2</translation></message>
<message><source>Adapts the Sentinel-2 network to your scene by convolutional expectation-maximisation, from a coarse built-up layer such as GHSL or from counted zones. If that does not better predict totals that were kept back, the file holds the shipped network. Give the file to 'Model file' in a run.
A model adapted to counts has seen them: check its map against other counts only.</source><translation>Adapte le réseau Sentinel-2 à votre scène par espérance-maximisation convolutive, à partir d’une couche grossière du bâti comme GHSL ou de zones dénombrées. Si cela ne prédit pas mieux des totaux mis de côté, le fichier contient le réseau fourni. Donnez le fichier à « Fichier de modèle » lors d’un calcul.
Un modèle adapté à des effectifs les a vus : ne contrôlez sa carte qu’avec d’autres effectifs.</translation></message>
<message><source>Sentinel-2 layers: stacks, or one for each band.</source><translation>Couches Sentinel-2 : multibandes, ou une par bande.</translation></message>
<message><source>Settlement raster</source><translation>Raster d’habitat</translation></message>
<message><source>A coarse map of built-up land to start from.</source><translation>Une carte grossière du bâti comme point de départ.</translation></message>
<message><source>Units</source><translation>Unités</translation></message>
<message><source>Boundaries</source><translation>Limites</translation></message>
<message><source>Counted zones to start from instead, or the area to learn in.</source><translation>Des zones dénombrées comme autre point de départ, ou le secteur où apprendre.</translation></message>
<message><source>Population field</source><translation>Champ de population</translation></message>
<message><source>People counted in each zone; empty where unknown.</source><translation>Personnes dénombrées dans chaque zone ; vide si inconnu.</translation></message>
<message><source>Adapted model</source><translation>Modèle adapté</translation></message>
<message><source>An ONNX file.</source><translation>Un fichier ONNX.</translation></message>
<message><source>Whether adapting helped</source><translation>Si l’adaptation a aidé</translation></message>
<message><source>Choose a settlement raster, or boundaries with a population field: one of them.</source><translation>Choisissez un raster d’habitat, ou des limites avec un champ de population : l’un des deux.</translation></message>
<message><source>Agreement with other settlement layers</source><translation>Accord avec d’autres couches d’habitat</translation></message>
<message><source>Maps every combination of settled and empty between a building grid and one or two other layers (GHSL, WSF), and outlines the areas where Hearth disagrees with all of them, largest first, without single cells or unseen land.
Step through those areas on the dock's Tools tab to give each a verdict.</source><translation>Cartographie chaque combinaison d’habité et de vide entre une grille de bâtiments et une ou deux autres couches (GHSL, WSF), et délimite les secteurs où Hearth les contredit toutes, les plus grands d’abord, sans les cellules isolées ni le terrain non vu.
Parcourez ces secteurs dans l’onglet Outils du panneau pour donner un verdict à chacun.</translation></message>
<message><source>Building grid</source><translation>Grille de bâtiments</translation></message>
<message><source>The grid to check.</source><translation>La grille à contrôler.</translation></message>
<message><source>Other settlement layers</source><translation>Autres couches d’habitat</translation></message>
<message><source>One or two; settled where band 1 is above 0.</source><translation>Une ou deux ; habité là où la bande 1 dépasse 0.</translation></message>
<message><source>Which layers call each cell settled.</source><translation>Quelles couches disent chaque cellule habitée.</translation></message>
<message><source>Where Hearth stands alone.</source><translation>Là où Hearth est seul de son avis.</translation></message>
<message><source>As further bands</source><translation>Comme bandes supplémentaires</translation></message>
<message><source>Decides what is built; classes give its type</source><translation>Décide du bâti ; les classes donnent son type</translation></message>
<message><source>Classify imagery</source><translation>Classer des images</translation></message>
<message><source>Makes a building grid of settled land from any multispectral raster, from Sentinel-1 radar, or from both, as the ImageCLEF teams did.
Maximum likelihood and minimum distance learn from training polygons. K-means needs none: run it once, look at its classes, then run it again with those that are built. The classes stay the same.</source><translation>Crée une grille de terrain habité à partir de tout raster multispectral, du radar Sentinel-1, ou des deux, comme l’ont fait les équipes d’ImageCLEF.
Le maximum de vraisemblance et la distance minimale apprennent sur des polygones d’entraînement. K-moyennes s’en passe : lancez-le une fois, regardez ses classes, puis relancez-le avec celles qui sont bâties. Les classes restent les mêmes.</translation></message>
<message><source>Rasters with any bands, or one layer for each band.</source><translation>Des rasters à bandes quelconques, ou une couche par bande.</translation></message>
<message><source>How pixels get their class.</source><translation>Comment les pixels reçoivent leur classe.</translation></message>
<message><source>Training polygons</source><translation>Polygones d’entraînement</translation></message>
<message><source>Examples of built land and of all the other kinds.</source><translation>Des exemples de bâti et de tous les autres types de terrain.</translation></message>
<message><source>Class field</source><translation>Champ de classe</translation></message>
<message><source>Each polygon's class, as a name or a number.</source><translation>La classe de chaque polygone, par nom ou numéro.</translation></message>
<message><source>How many classes K-means looks for.</source><translation>Combien de classes K-moyennes cherche.</translation></message>
<message><source>Built classes</source><translation>Classes bâties</translation></message>
<message><source>Such as: town, village. To count buildings, give each its number a hectare: town=40, village=12</source><translation>Par exemple : ville, village. Pour compter les bâtiments, donnez à chacune son nombre par hectare : ville=40, village=12</translation></message>
<message><source>Radar</source><translation>Radar</translation></message>
<message><source>Terrain-corrected Sentinel-1 backscatter, linear or in decibels.</source><translation>Rétrodiffusion Sentinel-1 corrigée du relief, linéaire ou en décibels.</translation></message>
<message><source>Radar's part</source><translation>Rôle du radar</translation></message>
<message><source>What radar does beside other imagery.</source><translation>Ce que fait le radar à côté d’autres images.</translation></message>
<message><source>Built from, dB</source><translation>Bâti à partir de, dB</translation></message>
<message><source>Where radar decides: the least VV backscatter of built land. For VH, 7 dB less is taken.</source><translation>Quand le radar décide : la plus faible rétrodiffusion VV du bâti. Pour VH, on prend 7 dB de moins.</translation></message>
<message><source>Area</source><translation>Secteur</translation></message>
<message><source>Only cells that these polygons touch are read. The rest is unseen.</source><translation>Seules les cellules que touchent ces polygones sont lues. Le reste est non vu.</translation></message>
<message><source>Buildings</source><translation>Bâtiments</translation></message>
<message><source>The building grid.</source><translation>La grille de bâtiments.</translation></message>
<message><source>Classes</source><translation>Classes</translation></message>
<message><source>Each pixel's class, numbered from 1.</source><translation>La classe de chaque pixel, numérotée à partir de 1.</translation></message>
<message><source>Name the built classes, or ask for the map of classes to choose them from.</source><translation>Nommez les classes bâties, ou demandez la carte des classes pour les choisir.</translation></message>
<message><source>Compare population grids</source><translation>Comparer des grilles de population</translation></message>
<message><source>Scores several runs, or other people's grids (WorldPop, GHS-POP), against the same true counts: one table, and an error map for each in the report.
A zone that cannot be scored for one grid is left out for all. Hearth cannot know whether another maker's grid was made from these very counts, which would flatter it.</source><translation>Évalue plusieurs calculs, ou les grilles d’autres auteurs (WorldPop, GHS-POP), sur les mêmes effectifs réels : un tableau, et une carte d’erreur pour chacun dans le rapport.
Une zone qui ne peut pas être évaluée pour une grille est écartée pour toutes. Hearth ne peut pas savoir si la grille d’un autre auteur a été faite avec ces mêmes effectifs, ce qui la flatterait.</translation></message>
<message><source>Polygons with true counts.</source><translation>Polygones avec les effectifs réels.</translation></message>
<message><source>True count field</source><translation>Champ de l’effectif réel</translation></message>
<message><source>People counted in each zone.</source><translation>Personnes dénombrées dans chaque zone.</translation></message>
<message><source>Population grids</source><translation>Grilles de population</translation></message>
<message><source>People per pixel, in any CRS.</source><translation>Personnes par pixel, dans tout SCR.</translation></message>
<message><source>Choose the population grids to compare.</source><translation>Choisissez les grilles de population à comparer.</translation></message>
<message><source>Detect buildings</source><translation>Détecter les bâtiments</translation></message>
<message><source>Finds roofs in imagery of 1.5 m or finer, or built land in Sentinel-2, and sums them on the 1 arc-second grid. Band 1 of the building grid is built m², band 2 is buildings, and band 3 is the share of the cell that was seen.
Detection is the slow step. Give its grid to 'Estimate population' to try other counts or settings in seconds.</source><translation>Trouve les toits dans des images de 1,5 m ou plus fines, ou le bâti dans Sentinel-2, et les totalise sur la grille de 1 seconde d’arc. La bande 1 de la grille donne les m² bâtis, la bande 2 les bâtiments, et la bande 3 la part vue de la cellule.
La détection est l’étape lente. Donnez sa grille à « Estimer la population » pour essayer d’autres effectifs ou réglages en quelques secondes.</translation></message>
<message><source>Distance to points</source><translation>Distance à des points</translation></message>
<message><source>Maps the straight-line distance to the nearest point (clinics, masts), and gives the curve of people by distance, with the distances within which 90, 95 and 99% of them live.</source><translation>Cartographie la distance à vol d’oiseau au point le plus proche (dispensaires, antennes), et donne la courbe des personnes selon la distance, avec les distances en deçà desquelles vivent 90, 95 et 99 % d’entre elles.</translation></message>
<message><source>Population grid</source><translation>Grille de population</translation></message>
<message><source>People per pixel.</source><translation>Personnes par pixel.</translation></message>
<message><source>Points</source><translation>Points</translation></message>
<message><source>Include those outside the mapped area that its people could reach.</source><translation>Incluez ceux qui sont hors du secteur cartographié mais à la portée de ses habitants.</translation></message>
<message><source>Distance to the nearest point</source><translation>Distance au point le plus proche</translation></message>
<message><source>In km.</source><translation>En km.</translation></message>
<message><source>{total:,.0f} people</source><translation>{total:,.0f} personnes</translation></message>
<message><source>point of '{places}'</source><translation>point de « {places} »</translation></message>
<message><source>Turns imagery, or a building grid made earlier, into a population map on the 1 arc-second grid.
A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, from rates learned on the counted zones. With no counts at all, people per dwelling applies. Land that the imagery does not show is unseen, not empty.
The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as predicted from the others.</source><translation>Transforme des images, ou une grille de bâtiments déjà faite, en carte de population sur la grille de 1 seconde d’arc.
Une zone qui a un effectif le garde, réparti sur ses bâtiments. Une zone qui n’en a pas est estimée, avec un intervalle, d’après des taux appris sur les zones dénombrées. Sans aucun effectif, le nombre de personnes par logement s’applique. Le terrain que les images ne montrent pas est non vu, et non vide.
La couche d’erreur contrôle la carte avec une référence d’effectifs réels plus fins. À défaut, elle montre chaque zone telle que prédite d’après les autres.</translation></message>
<message><source>Made earlier; instead of imagery.</source><translation>Déjà faite ; à la place des images.</translation></message>
<message><source>The zones to map. They must not overlap.</source><translation>Les zones à cartographier. Elles ne doivent pas se chevaucher.</translation></message>
<message><source>Reference</source><translation>Référence</translation></message>
<message><source>Polygons with true counts, used only to measure the error.</source><translation>Polygones avec des effectifs réels, servant seulement à mesurer l’erreur.</translation></message>
<message><source>Reference field</source><translation>Champ de référence</translation></message>
<message><source>People counted in each reference polygon.</source><translation>Personnes dénombrées dans chaque polygone de référence.</translation></message>
<message><source>Earlier building grid</source><translation>Grille de bâtiments précédente</translation></message>
<message><source>Saves detecting again, if it was made from the same imagery, area and model.</source><translation>Évite de refaire la détection, si elle vient des mêmes images, du même secteur et du même modèle.</translation></message>
<message><source>People per cell</source><translation>Personnes par cellule</translation></message>
<message><source>Band 1 sums to the counts.</source><translation>La somme de la bande 1 égale les effectifs.</translation></message>
<message><source>Population density</source><translation>Densité de population</translation></message>
<message><source>People per km², for looking at.</source><translation>Personnes par km², pour l’affichage.</translation></message>
<message><source>Estimates per zone</source><translation>Estimations par zone</translation></message>
<message><source>The zones, with people, interval and dwellings.</source><translation>Les zones, avec personnes, intervalle et logements.</translation></message>
<message><source>The building grid, if made from imagery.</source><translation>La grille de bâtiments, si elle est faite à partir d’images.</translation></message>
<message><source>Unseen land</source><translation>Terrain non vu</translation></message>
<message><source>Land in the zones that was not seen, if there is any.</source><translation>Le terrain des zones qui n’a pas été vu, s’il y en a.</translation></message>
<message><source>To score dwellings, choose the field of estimated dwellings too.</source><translation>Pour évaluer les logements, choisissez aussi le champ des logements estimés.</translation></message>
<message><source>Evaluate estimates</source><translation>Évaluer les estimations</translation></message>
<message><source>Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.
A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth was given that very count. A true count of 0 is left out of AvgRelDelta alone.</source><translation>Compare des estimations aux effectifs réels avec les mesures d’ImageCLEF 2017, et cartographie l’erreur relative. Les estimations sont un champ des zones, ou tout raster de personnes par pixel, totalisé avec des fractions exactes de pixel.
Une zone est écartée, et décomptée, si elle n’a pas d’effectif réel, si moins de 90 % de sa surface a une estimation, ou si Hearth a reçu ce même effectif. Un effectif réel de 0 n’est écarté que d’AvgRelDelta.</translation></message>
<message><source>Estimate field</source><translation>Champ d’estimation</translation></message>
<message><source>Give this or a population grid.</source><translation>Indiquez ceci ou une grille de population.</translation></message>
<message><source>People per pixel, not per km².</source><translation>Personnes par pixel, et non par km².</translation></message>
<message><source>Region field</source><translation>Champ de région</translation></message>
<message><source>The report also scores each region apart.</source><translation>Le rapport évalue aussi chaque région à part.</translation></message>
<message><source>Urban or rural field</source><translation>Champ urbain ou rural</translation></message>
<message><source>Without it, a grid's own urban clusters tell them apart.</source><translation>À défaut, les agglomérations de la grille elle-même les distinguent.</translation></message>
<message><source>True dwellings field</source><translation>Champ des logements réels</translation></message>
<message><source>To score dwellings too.</source><translation>Pour évaluer aussi les logements.</translation></message>
<message><source>Estimated dwellings field</source><translation>Champ des logements estimés</translation></message>
<message><source>Not needed with Hearth's grid.</source><translation>Inutile avec la grille de Hearth.</translation></message>
<message><source>Give the estimates as either an estimate field or a population grid.</source><translation>Donnez les estimations soit par un champ, soit par une grille de population.</translation></message>
<message><source>Floors field</source><translation>Champ des étages</translation></message>
<message><source>A blank takes the median of its building type. Found if left empty.</source><translation>Un vide prend la médiane de son type de bâtiment. Trouvé si vide.</translation></message>
<message><source>Height field</source><translation>Champ de hauteur</translation></message>
<message><source>In metres, for buildings with no floors given. Found if left empty.</source><translation>En mètres, pour les bâtiments sans nombre d’étages. Trouvé si vide.</translation></message>
<message><source>Type field</source><translation>Champ de type</translation></message>
<message><source>OpenStreetMap's values: house, garage, school… Found if left empty.</source><translation>Les valeurs d’OpenStreetMap : house, garage, school… Trouvé si vide.</translation></message>
<message><source>Confidence field</source><translation>Champ de confiance</translation></message>
<message><source>From 0 to 1. Found if left empty.</source><translation>De 0 à 1. Trouvé si vide.</translation></message>
<message><source>Roof area field</source><translation>Champ de surface de toit</translation></message>
<message><source>In m², for points, which else get 60. Found if left empty.</source><translation>En m², pour les points, qui reçoivent sinon 60. Trouvé si vide.</translation></message>
<message><source>Buildings in the grid: {count:,}.</source><translation>Bâtiments dans la grille : {count:,}.</translation></message>
<message><source>Features skipped: {reasons}.</source><translation>Entités écartées : {reasons}.</translation></message>
<message><source>Points with no roof area, taken as 60 m²: {count:,}.</source><translation>Points sans surface de toit, comptés pour 60 m² : {count:,}.</translation></message>
<message><source>Building grid from footprints</source><translation>Grille de bâtiments à partir d’emprises</translation></message>
<message><source>Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the layer has them, help 'Estimate population' to tell homes from the rest.
Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped.</source><translation>Crée la même grille que « Détecter les bâtiments » à partir de polygones ou de points déjà cartographiés, comme ceux d’OpenStreetMap, de Google Open Buildings, de Microsoft ou d’Overture. Les étages et les types de bâtiment, si la couche les a, aident « Estimer la population » à distinguer les habitations du reste.
Ces couches ont des trous. « Estimer la population » tient pour non cartographiée une zone dénombrée qui a bien trop peu de toits.</translation></message>
<message><source>Footprints</source><translation>Emprises</translation></message>
<message><source>A polygon or a point for each building: a layer, or a .csv, .csv.gz, .osm or .pbf file as downloaded.</source><translation>Un polygone ou un point par bâtiment : une couche, ou un fichier .csv, .csv.gz, .osm ou .pbf tel que téléchargé.</translation></message>
<message><source>Mapped area</source><translation>Secteur cartographié</translation></message>
<message><source>Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings.</source><translation>Là où les emprises sont complètes. Le reste est non vu. Si vide : le terrain situé parmi les bâtiments.</translation></message>
<message><source>Least confidence</source><translation>Confiance minimale</translation></message>
<message><source>Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept.</source><translation>Les bâtiments plus douteux sont écartés. Si vide : 0,65, mais tous les contours tracés par Hearth sont gardés.</translation></message>
<message><source>Buildings in the grid</source><translation>Bâtiments dans la grille</translation></message>
<message><source>Features skipped</source><translation>Entités écartées</translation></message>
<message><source>Fields used: {names}.</source><translation>Champs utilisés : {names}.</translation></message>
<message><source>Building grid from a settlement raster</source><translation>Grille de bâtiments à partir d’un raster d’habitat</translation></message>
<message><source>Makes a building grid from a raster of built-up land in any CRS, such as GHS-BUILT-S, the World Settlement Footprint or WorldPop's building counts. A yes-or-no raster gives settled land, and the others give roof area.</source><translation>Crée une grille de bâtiments à partir d’un raster du bâti dans tout SCR, comme GHS-BUILT-S, le World Settlement Footprint ou les nombres de bâtiments de WorldPop. Un raster binaire donne du terrain habité, et les autres de la surface de toit.</translation></message>
<message><source>No-data is unseen, unless the raster writes it for empty land.</source><translation>La valeur « sans donnée » compte comme non vue, sauf si le raster l’emploie pour le terrain vide.</translation></message>
<message><source>Units: {units}.</source><translation>Unités : {units}.</translation></message>
<message><source>Percent within 100 m</source><translation>Pourcentage à moins de 100 m</translation></message>
<message><source>Percent within 500 m</source><translation>Pourcentage à moins de 500 m</translation></message>
<message><source>Check against household points</source><translation>Contrôler avec des points de ménages</translation></message>
<message><source>Gives the share of surveyed households within 100 m and 500 m of a settled cell, and a layer of those beyond 100 m. Households on unseen land are left out and counted.
Their positions are confidential: they never enter the report or the log. The layer of missed households does hold them, so guard it as you guard the survey.</source><translation>Donne la part des ménages enquêtés à moins de 100 m et de 500 m d’une cellule habitée, et une couche de ceux qui sont au-delà de 100 m. Les ménages en terrain non vu sont écartés et décomptés.
Leurs positions sont confidentielles : elles n’entrent jamais dans le rapport ni dans le journal. La couche des ménages manqués les contient, protégez-la donc comme l’enquête.</translation></message>
<message><source>Where people are known to live.</source><translation>Là où l’on sait que des gens vivent.</translation></message>
<message><source>Missed households</source><translation>Ménages manqués</translation></message>
<message><source>With distance_m, which is empty beyond 500 m.</source><translation>Avec distance_m, vide au-delà de 500 m.</translation></message>
<message><source>People in the area</source><translation>Personnes dans le secteur</translation></message>
<message><source>People only spread evenly</source><translation>Personnes seulement réparties uniformément</translation></message>
<message><source>Counts who lives in polygons or under a raster mask (a flood, clinic catchments) from a finished population grid, with exact cell fractions: people with a 90% interval, dwellings, each sex and age group that the census had, and how many people were only spread evenly for want of buildings.
Each polygon gets its own figures. The totals count ground under several polygons once.</source><translation>Compte qui vit dans des polygones ou sous un masque raster (une inondation, des aires de santé) d’après une grille de population achevée, avec des fractions exactes de cellule : les personnes avec un intervalle à 90 %, les logements, chaque groupe de sexe et d’âge du recensement, et combien de personnes n’ont été que réparties uniformément faute de bâtiments.
Chaque polygone a ses propres chiffres. Les totaux comptent une seule fois le terrain situé sous plusieurs polygones.</translation></message>
<message><source>'People per cell' from an earlier run.</source><translation>« Personnes par cellule » d’un calcul précédent.</translation></message>
<message><source>Give these or a mask.</source><translation>Indiquez ceux-ci ou un masque.</translation></message>
<message><source>Mask</source><translation>Masque</translation></message>
<message><source>The area is where band 1 is above 0.</source><translation>Le secteur est là où la bande 1 dépasse 0.</translation></message>
<message><source>People by area</source><translation>Personnes par secteur</translation></message>
<message><source>The polygons with their figures.</source><translation>Les polygones avec leurs chiffres.</translation></message>
<message><source>Choose a population grid, and either polygons or a mask.</source><translation>Choisissez une grille de population, et soit des polygones, soit un masque.</translation></message>
<message><source>'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside the mapped zones.</source><translation>« {population} » n’a d’estimation nulle part dans « {layer} » (près de {place}). Choisissez un secteur dans les zones cartographiées.</translation></message>
<message><source>Share of the labelled cells seen</source><translation>Part vue des cellules de référence</translation></message>
<message><source>Score detection against footprints</source><translation>Évaluer la détection avec des emprises</translation></message>
<message><source>Gives the precision, recall and coverage of a building grid, cell by cell, against footprints that are known to be complete in some area. A cell is settled from 10 m² of footprint and empty with none; a detection takes 5 m².</source><translation>Donne la précision, le rappel et la couverture d’une grille de bâtiments, cellule par cellule, par rapport à des emprises que l’on sait complètes dans un secteur. Une cellule est habitée à partir de 10 m² d’emprise et vide sans aucune ; une détection demande 5 m².</translation></message>
<message><source>The grid to score.</source><translation>La grille à évaluer.</translation></message>
<message><source>Labelled footprints</source><translation>Emprises de référence</translation></message>
<message><source>The true buildings.</source><translation>Les bâtiments réels.</translation></message>
<message><source>Labelled area</source><translation>Secteur de référence</translation></message>
<message><source>Where the footprints are complete.</source><translation>Là où les emprises sont complètes.</translation></message>
<message><source>Cell size, arc-seconds</source><translation>Taille de cellule, secondes d’arc</translation></message>
<message><source>The HRSL paper uses 2, to allow for misalignment.</source><translation>L’article HRSL prend 2, pour tolérer les décalages.</translation></message>
<message><source>Urban areas</source><translation>Secteurs urbains</translation></message>
<message><source>To score urban and rural apart; 'Urban clusters' makes them.</source><translation>Pour évaluer l’urbain et le rural à part ; « Agglomérations urbaines » les crée.</translation></message>
<message><source>Precision before, on marks kept back</source><translation>Précision avant, sur les marques mises de côté</translation></message>
<message><source>Precision after</source><translation>Précision après</translation></message>
<message><source>Recall before</source><translation>Rappel avant</translation></message>
<message><source>Recall after</source><translation>Rappel après</translation></message>
<message><source>Teach it my area</source><translation>Lui apprendre mon secteur</translation></message>
<message><source>Adapts the roof model to your imagery from a few marks: about 30 buildings, above all of the kinds that it misses, and some of its false alarms. Footprints for a small part of the scene serve as well.
Each mark is scored by a model that has not seen it. If teaching does not do better on those, the file holds the shipped model. Give the file to 'Model file' in a run, or to a colleague.</source><translation>Adapte le modèle de toits à vos images à partir de quelques marques : une trentaine de bâtiments, surtout des types qu’il manque, et quelques-unes de ses fausses alertes. Des emprises pour une petite partie de la scène conviennent aussi.
Chaque marque est évaluée par un modèle qui ne l’a pas vue. Si l’apprentissage ne fait pas mieux sur elles, le fichier contient le modèle fourni. Donnez le fichier à « Fichier de modèle » lors d’un calcul, ou à un collègue.</translation></message>
<message><source>Imagery</source><translation>Images</translation></message>
<message><source>The imagery that the marks are on.</source><translation>Les images sur lesquelles sont les marques.</translation></message>
<message><source>A point on each roof, or its outline.</source><translation>Un point sur chaque toit, ou son contour.</translation></message>
<message><source>False alarms</source><translation>Fausses alertes</translation></message>
<message><source>Things that are no buildings.</source><translation>Ce qui n’est pas un bâtiment.</translation></message>
<message><source>Land in which every building is marked.</source><translation>Terrain où chaque bâtiment est marqué.</translation></message>
<message><source>Taught model</source><translation>Modèle entraîné</translation></message>
<message><source>Where marks would teach the most.</source><translation>Là où des marques apprendraient le plus.</translation></message>
<message><source>Whether teaching helped</source><translation>Si l’apprentissage a aidé</translation></message>
<message><source>Urban clusters</source><translation>Agglomérations urbaines</translation></message>
<message><source>Finds urban clusters: touching 1 km cells of equal area, each with 300 people or more, that together hold 5,000. Gives the urban share, a layer of the distance to the nearest cluster, and the distances within which 90, 95 and 99% of people live.
A town outside the grid is unknown to it, so distances near the edge can be too long.</source><translation>Trouve les agglomérations urbaines : des cellules contiguës de 1 km de même surface, d’au moins 300 personnes chacune, qui en réunissent 5 000. Donne la part urbaine, une couche de la distance à l’agglomération la plus proche, et les distances en deçà desquelles vivent 90, 95 et 99 % des personnes.
Une ville hors de la grille lui est inconnue, les distances près du bord peuvent donc être trop longues.</translation></message>
<message><source>Least people per km²</source><translation>Minimum de personnes par km²</translation></message>
<message><source>In each cell of a cluster.</source><translation>Dans chaque cellule d’une agglomération.</translation></message>
<message><source>Least people in a cluster</source><translation>Minimum de personnes par agglomération</translation></message>
<message><source>In all its cells together.</source><translation>Dans toutes ses cellules réunies.</translation></message>
<message><source>Largest first.</source><translation>Les plus grandes d’abord.</translation></message>
<message><source>Distance to the nearest cluster</source><translation>Distance à l’agglomération la plus proche</translation></message>
<message><source>Percent of people in clusters</source><translation>Pourcentage de personnes en agglomération</translation></message>
<message><source>Total the verdicts on disagreements</source><translation>Totaliser les verdicts sur les désaccords</translation></message>
<message><source>Adds up the reviewed disagreements as the HRSL paper does: false positives, false negatives, valid and undetermined, as shares of the land compared and of the land that Hearth calls settled.</source><translation>Totalise les désaccords examinés comme le fait l’article HRSL : faux positifs, faux négatifs, valides et indéterminés, en parts du terrain comparé et du terrain que Hearth dit habité.</translation></message>
<message><source>From 'Agreement with other settlement layers'.</source><translation>Issus de « Accord avec d’autres couches d’habitat ».</translation></message>
<message><source>'{features}' has no scored zone.</source><translation>« {features} » n’a aucune zone évaluée.</translation></message>
<message><source>'{name}' has no points. Choose another layer, or clear its filter or selection.</source><translation>« {name} » n’a pas de points. Choisissez une autre couche, ou effacez son filtre ou sa sélection.</translation></message>
<message><source>filtered</source><translation>filtrée</translation></message>
<message><source>Cannot open the layer for '{label}'. Check that its file is there and whole.</source><translation>Impossible d’ouvrir la couche de « {label} ». Vérifiez que son fichier est présent et complet.</translation></message>
<message><source>, selected features</source><translation>, entités sélectionnées</translation></message>
<message><source>'{name}' does not reach the boundaries. Choose imagery of the same place.</source><translation>« {name} » n’atteint pas les limites. Choisissez des images du même lieu.</translation></message>
<message><source>This would download {area:,.0f} km² of '{name}', and one run takes {largest_km2:,} km² of an online layer at most. Choose a smaller area or fewer zones.</source><translation>Il faudrait télécharger {area:,.0f} km² de « {name} », et un calcul accepte au plus {largest_km2:,} km² d’une couche en ligne. Choisissez un secteur plus petit ou moins de zones.</translation></message>
<message><source>'{name}' has no imagery of {limit_m:g} m or finer here: zoomed in so far, it sends the same blank tile everywhere that Hearth tried. Choose another layer, Sentinel-2 or footprints.</source><translation>« {name} » n’a pas ici d’images de {limit_m:g} m ou plus fines : à ce niveau de zoom, la couche renvoie la même tuile vide partout où Hearth a essayé. Choisissez une autre couche, Sentinel-2 ou des emprises.</translation></message>
<message><source>Nothing of '{name}' could be loaded at the places that Hearth tried. Check the connection, and that the layer shows imagery when you zoom in. If it covers only a small part, choose an area there.</source><translation>Rien de « {name} » n’a pu être chargé aux endroits que Hearth a essayés. Vérifiez la connexion, et que la couche montre des images quand vous zoomez. Si elle ne couvre qu’une petite partie, choisissez-y un secteur.</translation></message>
<message><source>'{label}' would overwrite {other}, {path}. Choose another file name.</source><translation>« {label} » écraserait {other}, {path}. Choisissez un autre nom de fichier.</translation></message>
<message><source>an input</source><translation>une donnée d’entrée</translation></message>
<message><source>another output</source><translation>un autre résultat</translation></message>
<message><source>'{label}' is a GeoTIFF. Give it a name that ends in .tif.</source><translation>« {label} » est un GeoTIFF. Donnez-lui un nom qui finit par .tif.</translation></message>
<message><source>Cannot write {target} ({cause}). Check that the disk has room, or save as .gpkg.</source><translation>Impossible d’écrire {target} ({cause}). Vérifiez que le disque a de la place, ou enregistrez en .gpkg.</translation></message>
<message><source>it came out incomplete</source><translation>il est resté incomplet</translation></message>
<message><source>m² built</source><translation>m² bâtis</translation></message>
<message><source>people/km²</source><translation>personnes/km²</translation></message>
<message><source>Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</source><translation>Tableaux (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</translation></message>
<message><source>Found if left empty.</source><translation>Trouvé si vide.</translation></message>
<message><source>Table of counts</source><translation>Tableau d’effectifs</translation></message>
<message><source>A CSV file or workbook to join on a code, instead of a population field.</source><translation>Un fichier CSV ou un classeur à joindre par un code, à la place d’un champ de population.</translation></message>
<message><source>Sheet</source><translation>Feuille</translation></message>
<message><source>Code column</source><translation>Colonne de code</translation></message>
<message><source>Boundaries' code field</source><translation>Champ de code des limites</translation></message>
<message><source>Population column</source><translation>Colonne de population</translation></message>
<message><source>Accept unusual counts</source><translation>Accepter des effectifs inhabituels</translation></message>
<message><source>Go on with counts that do not look like people, such as codes or percentages. Check them first.</source><translation>Continuer avec des effectifs qui ne ressemblent pas à des personnes, comme des codes ou des pourcentages. Vérifiez-les d’abord.</translation></message>
<message><source>Surveyed areas</source><translation>Secteurs enquêtés</translation></message>
<message><source>A micro-census: counted areas that teach rates for zones with no count.</source><translation>Un micro-recensement : des secteurs dénombrés qui donnent des taux pour les zones sans effectif.</translation></message>
<message><source>Survey field</source><translation>Champ de l’enquête</translation></message>
<message><source>People counted in each surveyed area.</source><translation>Personnes dénombrées dans chaque secteur enquêté.</translation></message>
<message><source>Dwelling field</source><translation>Champ des logements</translation></message>
<message><source>Dwellings counted. Other zones get the same household size.</source><translation>Logements dénombrés. Les autres zones reçoivent la même taille de ménage.</translation></message>
<message><source>Sex and age fields</source><translation>Champs de sexe et d’âge</translation></message>
<message><source>Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…</source><translation>Effectifs à reporter. Si vide, les noms de HDX sont trouvés : F_TL, T_00_04…</translation></message>
<message><source>Census year</source><translation>Année du recensement</translation></message>
<message><source>The year of the counts.</source><translation>L’année des effectifs.</translation></message>
<message><source>Target year</source><translation>Année cible</translation></message>
<message><source>The year to bring the counts to.</source><translation>L’année à laquelle projeter les effectifs.</translation></message>
<message><source>Growth, % a year</source><translation>Croissance, % par an</translation></message>
<message><source>For all zones, or for blanks in the growth field.</source><translation>Pour toutes les zones, ou pour les vides du champ de croissance.</translation></message>
<message><source>Growth field</source><translation>Champ de croissance</translation></message>
<message><source>Each zone's growth in percent a year.</source><translation>La croissance de chaque zone, en pourcentage annuel.</translation></message>
<message><source>Other censuses</source><translation>Autres recensements</translation></message>
<message><source>Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85</source><translation>À la place d’un taux, des paires année=champ : 2004=pop04, 1985=pop85</translation></message>
<message><source>Learned occupancy gives way to the better of the other two unless it beats them on your counts.</source><translation>L’occupation apprise cède la place à la meilleure des deux autres, sauf si elle les bat sur vos effectifs.</translation></message>
<message><source>Nobody is placed here, unless a counted zone has no other land.</source><translation>Personne n’est placé ici, sauf si une zone dénombrée n’a pas d’autre terrain.</translation></message>
<message><source>Covariates</source><translation>Covariables</translation></message>
<message><source>Rasters for occupancy to learn from, such as building height or night lights.</source><translation>Des rasters dont l’occupation peut apprendre, comme la hauteur du bâti ou les lumières nocturnes.</translation></message>
<message><source>Coastal buffer, m</source><translation>Marge côtière, m</translation></message>
<message><source>Buildings this far outside every zone go to the nearest. The HRSL paper uses 100.</source><translation>Les bâtiments jusqu’à cette distance hors de toute zone vont à la plus proche. L’article HRSL prend 100.</translation></message>
<message><source>Assumed when no count can give a rate.</source><translation>Supposé quand aucun effectif ne donne de taux.</translation></message>
<message><source>Buildings inhabited, %</source><translation>Bâtiments habités, %</translation></message>
<message><source>The share of buildings that are lived in.</source><translation>La part des bâtiments qui sont habités.</translation></message>
<message><source>Roof m² a person</source><translation>m² de toit par personne</translation></message>
<message><source>Replaces people per dwelling, as suits camps.</source><translation>Remplace les personnes par logement, ce qui convient aux camps.</translation></message>
<message><source>Smallest dwelling, m²</source><translation>Plus petit logement, m²</translation></message>
<message><source>Smaller roofs are taken for latrines and kitchens.</source><translation>Les toits plus petits sont pris pour des latrines et des cuisines.</translation></message>
<message><source>Built m² a dwelling</source><translation>m² bâtis par logement</translation></message>
<message><source>For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land.</source><translation>Pour les grilles qui ne comptent pas les bâtiments. Si vide : 60 de toit, ou 300 de terrain habité.</translation></message>
<message><source>Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once.</source><translation>Images à pixels de 1,5 m ou plus fins, couches en ligne ou Sentinel-2, dans tout SCR. Les recouvrements comptent une fois.</translation></message>
<message><source>Quality</source><translation>Qualité</translation></message>
<message><source>Careful takes a second look, with a stronger network, wherever the first is in doubt. Fast does not.</source><translation>« Soignée » fait un second examen, avec un réseau plus puissant, partout où le premier laisse un doute. « Rapide » ne le fait pas.</translation></message>
<message><source>Auto takes a GPU if one works and is faster, else the CPU.</source><translation>Auto prend un GPU s’il fonctionne et va plus vite, sinon le CPU.</translation></message>
<message><source>Model file</source><translation>Fichier de modèle</translation></message>
<message><source>A taught model, or a segmentation model in the Deepness convention. Left empty, it suits the imagery.</source><translation>Un modèle entraîné, ou un modèle de segmentation à la convention Deepness. Si vide, il est choisi d’après les images.</translation></message>
<message><source>Cascade</source><translation>Cascade</translation></message>
<message><source>Which stages run. The default screens ground for the shipped model only.</source><translation>Les étapes exécutées. Par défaut, le terrain n’est trié que pour le modèle fourni.</translation></message>
<message><source>Enlarge with a network first</source><translation>Agrandir d’abord par un réseau</translation></message>
<message><source>Doubles coarse imagery, at five times the cost.</source><translation>Double la finesse des images grossières, pour un coût cinq fois plus élevé.</translation></message>
<message><source>Roof threshold</source><translation>Seuil de toit</translation></message>
<message><source>The probability from which a pixel is roof.</source><translation>La probabilité à partir de laquelle un pixel est du toit.</translation></message>
<message><source>Model's pixel, cm</source><translation>Pixel du modèle, cm</translation></message>
<message><source>For a model from elsewhere whose file does not say. Left empty: about 50.</source><translation>Pour un modèle venu d’ailleurs dont le fichier ne le dit pas. Si vide : environ 50.</translation></message>
<message><source>Building class</source><translation>Classe des bâtiments</translation></message>
<message><source>Its name or number. Found if left empty.</source><translation>Son nom ou son numéro. Trouvée si vide.</translation></message>
<message><source>Model's input</source><translation>Entrée du modèle</translation></message>
<message><source>How a model from elsewhere wants its pixels.</source><translation>Comment un modèle venu d’ailleurs veut ses pixels.</translation></message>
<message><source>Dask scheduler</source><translation>Ordonnanceur Dask</translation></message>
<message><source>Such as tcp://10.0.0.5:8786. Left empty, this machine does the work.</source><translation>Par exemple tcp://10.0.0.5:8786. Si vide, cette machine fait le travail.</translation></message>
<message><source>Building outlines</source><translation>Contours des bâtiments</translation></message>
<message><source>A polygon for each building. Slower.</source><translation>Un polygone par bâtiment. Plus lent.</translation></message>
<message><source>The device that ran</source><translation>Le processeur utilisé</translation></message>
<message><source>Km within which {percent}% live</source><translation>Km en deçà desquels vivent {percent} %</translation></message>
<message><source>Sentinel-2 folder</source><translation>Dossier Sentinel-2</translation></message>
<message><source>A SAFE folder, or any folder that holds products, their zips, or files named for their bands.</source><translation>Un dossier SAFE, ou tout dossier contenant des produits, leurs zips, ou des fichiers nommés d’après leurs bandes.</translation></message>
<message><source>For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8</source><translation>Pour une image Sentinel-2 dont les bandes n’ont pas de nom. Par exemple : B2, B3, B4, B8</translation></message>
<message><source>Band order</source><translation>Ordre des bandes</translation></message>
<message><source>Sentinel-2 offset</source><translation>Décalage Sentinel-2</translation></message>
<message><source>Products since 2022 have 1,000 added to their numbers, and some services take it off again.</source><translation>Depuis 2022, 1 000 est ajouté aux valeurs des produits, et certains services le retranchent ensuite.</translation></message>
<message><source>Choose the imagery: one or more raster layers, or a Sentinel-2 folder.</source><translation>Choisissez les images : une ou plusieurs couches raster, ou un dossier Sentinel-2.</translation></message>
<message><source>ONNX models (*.onnx)</source><translation>Modèles ONNX (*.onnx)</translation></message>
<message><source>Sum of absolute differences</source><translation>Somme des écarts absolus</translation></message>
<message><source>Root mean square error</source><translation>Racine de l’erreur quadratique moyenne</translation></message>
<message><source>Mean absolute relative error, %</source><translation>Erreur relative absolue moyenne, %</translation></message>
<message><source>R², as 1 - SSE/SST</source><translation>R², soit 1 - SSE/SST</translation></message>
<message><source>R² of the regression of true on estimated</source><translation>R² de la régression du réel sur l’estimé</translation></message>
<message><source>The HRSL paper's error factor</source><translation>Le facteur d’erreur de l’article HRSL</translation></message>
<message><source>Relative error</source><translation>Erreur relative</translation></message>
<message><source>rel_delta is 100 × (true − estimate) / true.</source><translation>rel_delta vaut 100 × (réel − estimation) / réel.</translation></message>
<message><source>No zone of '{zones}' can be scored: {left_out}. Use true counts for the same place that the estimates were not made from.</source><translation>Aucune zone de « {zones} » ne peut être évaluée : {left_out}. Utilisez des effectifs réels du même lieu qui n’ont pas servi aux estimations.</translation></message>
<message><source>People in all zones</source><translation>Personnes dans toutes les zones</translation></message>
<message><source>Its 90% interval's low end</source><translation>Borne basse de son intervalle à 90 %</translation></message>
<message><source>Its high end</source><translation>Sa borne haute</translation></message>
<message><source>What the raster's values are. Where they leave that open, Hearth asks.</source><translation>Ce que sont les valeurs du raster. Si elles laissent un doute, Hearth le demande.</translation></message>
<message><source>The chosen building grid is used, so nothing needs detecting.</source><translation>La grille de bâtiments choisie sert, il n’y a donc rien à détecter.</translation></message>
<message><source>Choose the imagery: add it to the project, then tick it above.</source><translation>Choisissez les images : ajoutez-les au projet, puis cochez-les ci-dessus.</translation></message>
<message><source>With no population field, Hearth assumes {assumption} (see More options).</source><translation>Sans champ de population, Hearth suppose {assumption} (voir Plus d’options).</translation></message>
</context></TS>
