<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en"><!-- Machine-translated, and not yet checked by a native speaker. --><context><name>Hearth</name><message><source>Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.</source><translation>{count} shapefiles trouvés dans des dossiers nommés shp. Indiquez le dossier d’une seule région, ou --zones.</translation></message>
<message><source>Cancelled.</source><translation>Annulé.</translation></message>
<message><source>Saved in {folder}</source><translation>Enregistré dans {folder}</translation></message>
<message><source>Parts of {names} lie far apart, near {place} and near {other_place}, so the map would be vast and nearly empty. Give boundaries around the place that you need, or remove what is out of place.</source><translation>Des parties de {names} sont très éloignées, près de {place} et près de {other_place} : la carte serait immense et presque vide. Indiquez des limites autour du lieu voulu, ou retirez ce qui est mal placé.</translation></message>
<message><source>'{layer}' (near {place}) has no buildings in the land of {names} (near {other_place}). Choose buildings of the same place, correct the coordinate reference system of the layer that is out of place, or use the imagery alone.</source><translation>« {layer} » (près de {place}) n’a aucun bâtiment sur le terrain de {names} (près de {other_place}). Choisissez des bâtiments du même lieu, corrigez le système de coordonnées de la couche mal placée, ou n’utilisez que les images.</translation></message>
<message><source>Fields used: {names}.</source><translation>Champs utilisés : {names}.</translation></message>
<message><source>Buildings in the grid: {count:,}.</source><translation>Bâtiments dans la grille : {count:,}.</translation></message>
<message><source>Units: {units}.</source><translation>Unités : {units}.</translation></message>
<message><source>'{image}' is a colour picture, not a raster of buildings. Give it as the imagery.</source><translation>« {image} » est une image en couleur, et non un raster de bâtiments. Indiquez-la dans « Images ».</translation></message>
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
<message><source>In 'Built classes', '{rate}' is not a number of buildings a hectare. Write: town=40</source><translation>Dans « Classes bâties », « {rate} » n’est pas un nombre de bâtiments par hectare. Écrivez : ville=40</translation></message>
<message><source>In 'Built classes', give buildings a hectare for every class or for none.</source><translation>Dans « Classes bâties », indiquez les bâtiments par hectare pour toutes les classes ou pour aucune.</translation></message>
<message><source>{name}, because you chose it</source><translation>{name}, selon votre choix</translation></message>
<message><source>'{stack}' and '{name}' have different bands. Classify one at a time.</source><translation>« {stack} » et « {name} » n’ont pas les mêmes bandes. Classez-les séparément.</translation></message>
<message><source>'{stack}' has {max:,.0f} m pixels, and classifying takes {coarsest_gsd_m} m at most. Use finer imagery, or correct its coordinate reference system.</source><translation>« {stack} » a des pixels de {max:,.0f} m, et la classification accepte {coarsest_gsd_m} m au plus. Utilisez des images plus fines, ou corrigez son système de coordonnées.</translation></message>
<message><source>This method learns from training polygons. Choose them and their class field, or choose K-means.</source><translation>Cette méthode apprend sur des polygones d’entraînement. Choisissez-les avec leur champ de classe, ou choisissez K-moyennes.</translation></message>
<message><source>No polygon of '{layer}' lies on the imagery. Draw them there.</source><translation>Aucun polygone de « {layer} » ne se trouve sur l’image. Dessinez-les dessus.</translation></message>
<message><source>Choose imagery, radar, or both.</source><translation>Choisissez des images, du radar, ou les deux.</translation></message>
<message><source>This method needs radar. Choose a Sentinel-1 layer, or another method.</source><translation>Cette méthode demande du radar. Choisissez une couche Sentinel-1, ou une autre méthode.</translation></message>
<message><source>'{image}' does not look like calibrated backscatter: its middle value is {middle:g}. Use a terrain-corrected product, linear or in decibels.</source><translation>« {image} » ne ressemble pas à une rétrodiffusion calibrée : sa valeur médiane est {middle:g}. Utilisez un produit corrigé du relief, linéaire ou en décibels.</translation></message>
<message><source>Maximum likelihood</source><translation>Maximum de vraisemblance</translation></message>
<message><source>Minimum distance</source><translation>Distance minimale</translation></message>
<message><source>K-means</source><translation>K-moyennes</translation></message>
<message><source>Radar backscatter alone</source><translation>Rétrodiffusion radar seule</translation></message>
<message><source>Device: {device_name}.</source><translation>Processeur : {device_name}.</translation></message>
<message><source>Going on from an earlier run, which had done {done:.0%}.</source><translation>Reprise d’un calcul précédent, fait à {done:.0%}.</translation></message>
<message><source>A cluster cannot read online layers. Use files, or leave the scheduler's address empty.</source><translation>Une grappe ne peut pas lire de couches en ligne. Utilisez des fichiers, ou laissez vide l’adresse de l’ordonnanceur.</translation></message>
<message><source>Dask cluster at {address}</source><translation>Cluster Dask à l’adresse {address}</translation></message>
<message><source>'{image}' holds only no-data there. Choose a raster of this place.</source><translation>« {image} » ne contient aucune donnée à cet endroit. Choisissez un raster de ce lieu.</translation></message>
<message><source>Only the Sentinel-2 network adapts to totals. For sharper imagery, use 'Teach it my area'.</source><translation>Seul le réseau Sentinel-2 s’adapte à des totaux. Pour des images plus fines, utilisez « Lui apprendre mon secteur ».</translation></message>
<message><source>Adapting needs {fewest_totals} counted zones, or settled blocks of 300 m, on the imagery, and there are {count}. Give finer zones or a settlement layer of this place.</source><translation>L’adaptation demande {fewest_totals} zones dénombrées, ou blocs habités de 300 m, sur les images, et il y en a {count}. Indiquez des zones plus fines ou une couche d’habitat de ce lieu.</translation></message>
<message><source>Marks teach the model for imagery that shows roofs. For Sentinel-2, use 'Adapt to a Sentinel-2 scene'.</source><translation>Les marques entraînent le modèle pour les images qui montrent les toits. Pour Sentinel-2, utilisez « Adapter à une scène Sentinel-2 ».</translation></message>
<message><source>Teaching needs {fewest_marks} marks on the imagery, at least {fewest_buildings} of them buildings, and there are {buildings} on buildings and {alarms} on false alarms. Mark more: 30 buildings is a good start.</source><translation>L’apprentissage demande {fewest_marks} marques sur les images, dont au moins {fewest_buildings} bâtiments, et il y en a {buildings} sur des bâtiments et {alarms} sur des fausses alertes. Marquez-en plus : 30 bâtiments sont un bon début.</translation></message>
<message><source>No footprint of '{layer}' (near {place}) lies in '{other_layer}' (near {other_place}). Choose layers of the same place.</source><translation>Aucune emprise de « {layer} » (près de {place}) ne se trouve dans « {other_layer} » (près de {other_place}). Choisissez des couches du même lieu.</translation></message>
<message><source>tagged as something other than a building</source><translation>dont l’attribut désigne autre chose qu’un bâtiment</translation></message>
<message><source>below the least confidence</source><translation>sous la confiance minimale</translation></message>
<message><source>with a missing or broken shape</source><translation>à la géométrie absente ou invalide</translation></message>
<message><source>too large to be a building</source><translation>de taille excessive pour un bâtiment</translation></message>
<message><source>outside the mapped area</source><translation>hors du secteur cartographié</translation></message>
<message><source>'{layer}' has no buildings. Choose another layer, or clear its filter or selection.</source><translation>« {layer} » n’a pas de bâtiments. Choisissez une autre couche, ou effacez son filtre ou sa sélection.</translation></message>
<message><source>Features skipped: {reasons}.</source><translation>Entités écartées : {reasons}.</translation></message>
<message><source>Points with no roof area, taken as 60 m²: {count:,}.</source><translation>Points sans surface de toit, comptés pour 60 m² : {count:,}.</translation></message>
<message><source>{count:,} of the {features:,} features of '{layer}' have no polygon or point that can be read. Check its coordinates and their reference system, or filter those features out.</source><translation>{count:,} des {features:,} entités de « {layer} » n’ont ni polygone ni point lisible. Vérifiez ses coordonnées et leur système, ou écartez ces entités par un filtre.</translation></message>
<message><source>{count:,} polygons of '{layer}' are too large to be buildings. Choose a layer with a polygon for each building, or correct its coordinate reference system.</source><translation>{count:,} polygones de « {layer} » sont trop grands pour être des bâtiments. Choisissez une couche avec un polygone par bâtiment, ou corrigez son système de coordonnées.</translation></message>
<message><source>No feature of '{layer}' counts as a building ({reasons}). Choose a layer of buildings, such as an OpenStreetMap file's multipolygons, or a lower least confidence.</source><translation>Aucune entité de « {layer} » ne compte comme bâtiment ({reasons}). Choisissez une couche de bâtiments, comme la couche multipolygons d’un fichier OpenStreetMap, ou une confiance minimale plus basse.</translation></message>
<message><source>'{name}' is damaged or cut short ({error}). Copy or download it again.</source><translation>« {name} » est endommagé ou tronqué ({error}). Copiez-le ou téléchargez-le à nouveau.</translation></message>
<message><source>Nothing in '{name}' has the tag '{tag}'. Correct it, or leave that field empty.</source><translation>Rien dans « {name} » n’a l’attribut « {tag} ». Corrigez-le, ou laissez ce champ vide.</translation></message>
<message><source>Field '{field}' of '{layer}' holds '{value}', which is not a number. Write a roof's area in m² there, or leave it empty.</source><translation>Le champ « {field} » de « {layer} » contient « {value} », qui n’est pas un nombre. Écrivez-y la surface du toit en m², ou laissez-le vide.</translation></message>
<message><source>'{layer}' has no shapes, and its columns are {names}. Name those that hold positions 'longitude' and 'latitude', or 'geometry' for WKT.</source><translation>« {layer} » n’a pas de géométries, et ses colonnes sont {names}. Nommez celles des positions « longitude » et « latitude », ou « geometry » pour du WKT.</translation></message>
<message><source>'{name}' ends in the middle of a row, so it was cut short. Copy or download it again. If you typed it yourself, finish its last row and close every quotation mark.</source><translation>« {name} » s’arrête au milieu d’une ligne : il a donc été tronqué. Copiez-le ou téléchargez-le à nouveau. Si vous l’avez saisi vous-même, terminez sa dernière ligne et fermez tous les guillemets.</translation></message>
<message><source>'{name}' has no row of column names. Add one, with 'longitude' and 'latitude' among them.</source><translation>« {name} » n’a pas de ligne de noms de colonnes. Ajoutez-en une, avec « longitude » et « latitude » parmi ces noms.</translation></message>
<message><source>'{name}' has exactly as many rows as a spreadsheet holds, so one has probably cut it off. Use the file as it was downloaded.</source><translation>« {name} » a exactement le nombre maximal de lignes d’un tableur, qui l’a donc sans doute tronqué. Utilisez le fichier tel qu’il a été téléchargé.</translation></message>
<message><source>'{name}' is empty. Export or download it again.</source><translation>« {name} » est vide. Exportez-le ou téléchargez-le à nouveau.</translation></message>
<message><source>One run takes from a square metre to {largest_run_px:.0f} trillion pixels of imagery, and {imagery_names} is outside that. Check its coordinate reference system, or clip it.</source><translation>Un calcul accepte d’un mètre carré à {largest_run_px:.0f} billions de pixels d’image, et {imagery_names} sort de ces bornes. Vérifiez son système de coordonnées, ou découpez-la.</translation></message>
<message><source> and {count} more</source><translation> et {count} de plus</translation></message>
<message><source>Nothing of {imagery_names} could be loaded there. Check the connection, and that the layer shows imagery when you zoom in on the place.</source><translation>Rien de {imagery_names} n’a pu être chargé à cet endroit. Vérifiez la connexion, et que la couche montre des images quand vous zoomez sur le lieu.</translation></message>
<message><source>{imagery_names} holds only no-data. Choose imagery that shows the ground.</source><translation>{imagery_names} ne contient aucune donnée. Choisissez des images qui montrent le sol.</translation></message>
<message><source>The imagery ({imagery_names}, near {place}) does not cover any part of '{layer}' (near {other_place}). Choose imagery of the same place, or correct the coordinate reference system of the layer that is out of place.</source><translation>Les images ({imagery_names}, près de {place}) ne couvrent aucune partie de « {layer} » (près de {other_place}). Choisissez des images du même lieu, ou corrigez le système de coordonnées de la couche mal placée.</translation></message>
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
<message><source>both</source><translation>les deux</translation></message>
<message><source>imagery</source><translation>images</translation></message>
<message><source>footprints</source><translation>emprises</translation></message>
<message><source>The buildings of '{layer}' lie about {distance_m:,.0f} m from their roofs in '{image}', so each would be counted twice. Correct the coordinate reference system or the datum of the one that is out of place, or use either alone.</source><translation>Les bâtiments de « {layer} » sont à environ {distance_m:,.0f} m de leurs toits dans « {image} » : chacun serait compté deux fois. Corrigez le système de coordonnées ou le datum de la couche mal placée, ou n’utilisez que l’une des deux.</translation></message>
<message><source>The buildings of '{layer}' do not match the roofs in '{image}' at any shift of up to {furthest_m} m, so each could be counted twice. Correct the coordinate reference system of the one that is out of place, or use either alone.</source><translation>Les bâtiments de « {layer} » ne coïncident avec les toits de « {image} » pour aucun décalage jusqu’à {furthest_m} m : chacun risquerait d’être compté deux fois. Corrigez le système de coordonnées de la couche mal placée, ou n’utilisez que l’une des deux.</translation></message>
<message><source>'{path}' has no sheet '{sheet}'. Choose one of {names}.</source><translation>« {path} » n’a pas de feuille « {sheet} ». Choisissez parmi {names}.</translation></message>
<message><source> The file was read as Windows-1252; if its names look wrong, save it as CSV (UTF-8).</source><translation> Le fichier a été lu en Windows-1252 ; si ses noms semblent incorrects, enregistrez-le en CSV (UTF-8).</translation></message>
<message><source>No value of '{table_key}'</source><translation>Aucune valeur de « {table_key} »</translation></message>
<message><source>No column</source><translation>Aucune colonne</translation></message>
<message><source>the field '{zone_key}'</source><translation>au champ « {zone_key} »</translation></message>
<message><source>a field</source><translation>à un champ</translation></message>
<message><source>{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of zones, and choose the table's code column and the boundaries' code field. The table has {columns}, and the boundaries have {fields}.</source><translation>{theirs} dans {names} ne correspond {ours} des limites. Vérifiez que les deux portent sur le même niveau de zones, et choisissez la colonne de code du tableau et le champ de code des limites. Le tableau a {columns}, et les limites ont {fields}.</translation></message>
<message><source>The codes {keys} match in '{sheet}', but the names do not: {names}. Check that the table is for these boundaries, and choose the table's code column and the boundaries' code field.</source><translation>Les codes {keys} correspondent dans « {sheet} », mais pas les noms : {names}. Vérifiez que le tableau porte sur ces limites, et choisissez la colonne de code du tableau et le champ de code des limites.</translation></message>
<message><source>Only {keys} matches in '{sheet}', and these may be mere row numbers. If they do mean the same zones, choose them as the table's code column and the boundaries' code field.</source><translation>Seul {keys} correspond dans « {sheet} », et ce ne sont peut-être que des numéros de ligne. S’ils désignent bien les mêmes zones, choisissez-les comme colonne de code du tableau et champ de code des limites.</translation></message>
<message><source>The sheets {names} all match the boundaries. Choose the sheet.</source><translation>Les feuilles {names} correspondent toutes aux limites. Choisissez la feuille.</translation></message>
<message><source>'{sheet}' matches the boundaries in ways that disagree: {keys}. Choose the table's code column and the boundaries' code field.</source><translation>« {sheet} » correspond aux limites de plusieurs façons contradictoires : {keys}. Choisissez la colonne de code du tableau et le champ de code des limites.</translation></message>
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
<message><source>A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.</source><translation>Une croissance de {worst:g} % par an n’est pas crédible. Indiquez un pourcentage annuel, par exemple 2,7.</translation></message>
<message><source>No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.</source><translation>Aucune zone n’a d’effectifs à la fois pour {years:g} et {other_years:g}. Vérifiez les champs, ou indiquez un taux de croissance.</translation></message>
<message><source>Bringing counts to another year takes both the census year and the target year.</source><translation>Pour projeter les effectifs à une autre année, il faut l’année du recensement et l’année cible.</translation></message>
<message><source>To reach the target year, give either a growth rate or other censuses.</source><translation>Pour atteindre l’année cible, indiquez soit un taux de croissance, soit d’autres recensements.</translation></message>
<message><source>Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.</source><translation>Le champ « {growth_field} » a des valeurs vides. Remplissez-les, ou indiquez pour elles un taux de croissance.</translation></message>
<message><source>the rates in {growth_field}</source><translation>les taux de {growth_field}</translation></message>
<message><source>{growth_percent:g}% a year</source><translation>un taux de {growth_percent:g} % par an</translation></message>
<message><source>Cannot use '{entry}'. Write each other census once, as year=field: 2004=pop04.</source><translation>Impossible d’utiliser « {entry} ». Écrivez chaque autre recensement une fois, sous la forme année=champ : 2004=pop04.</translation></message>
<message><source>each zone's growth between censuses</source><translation>la croissance de chaque zone entre les recensements</translation></message>
<message><source>keep one row for each zone, adding up any finer ones, or choose a key of two columns</source><translation>gardez une seule ligne par zone, en additionnant les lignes plus fines, ou choisissez un code sur deux colonnes</translation></message>
<message><source>the boundaries</source><translation>les limites</translation></message>
<message><source>dissolve them by that field, or correct the codes</source><translation>regroupez-les selon ce champ, ou corrigez les codes</translation></message>
<message><source>Codes repeat in {side}: {names}; {way_out}.</source><translation>Des codes se répètent dans {side} : {names} ; {way_out}.</translation></message>
<message><source>'{sheet}' speaks of thousands or millions ('{phrase}'), and the header of '{column}' does not. Add (thousands) or (millions) to that header, or take those words out.</source><translation>« {sheet} » parle de milliers ou de millions (« {phrase} »), mais pas l’en-tête de « {column} ». Ajoutez (milliers) ou (millions) à cet en-tête, ou retirez ces mots.</translation></message>
<message><source>Every row of '{sheet}' is for {column} '{text}', so it holds only some of the people. Add the other rows, or choose '{count_column}' as the population column to map only these.</source><translation>Toutes les lignes de « {sheet} » portent sur {column} « {text} » : elles ne comptent donc qu’une partie des habitants. Ajoutez les autres lignes, ou choisissez « {count_column} » comme colonne de population pour ne cartographier que ceux-ci.</translation></message>
<message><source>'{sheet}' is headed '{title}', so it may hold only some of the people. Use a table of everybody, or choose '{count_column}' as the population column if it is the one to map.</source><translation>« {sheet} » a pour titre « {title} », et ne compte donc peut-être qu’une partie des habitants. Utilisez un tableau de toute la population, ou choisissez « {count_column} » comme colonne de population si c’est celle à cartographier.</translation></message>
<message><source>Joining '{sheet}' on {zone_key} = {table_key} leaves too much unmatched.</source><translation>La jointure de « {sheet} » sur {zone_key} = {table_key} laisse trop d’éléments sans correspondance.</translation></message>
<message><source>{count:,} of {zones:,} zones have no row: {names}.</source><translation>Zones sans ligne, {count:,} sur {zones:,} : {names}.</translation></message>
<message><source>{share:.0%} of the people are in rows with no zone: {names}.</source><translation>{share:.0%} des personnes sont dans des lignes sans zone : {names}.</translation></message>
<message><source>Correct the codes or names, or choose the table's code column and the boundaries' code field to accept this join.</source><translation>Corrigez les codes ou les noms, ou choisissez la colonne de code du tableau et le champ de code des limites pour accepter cette jointure.</translation></message>
<message><source>Joined {count:,} of {other_count:,} zones to '{sheet}', {zone_key} = {table_key}, with the population from {count_column}.</source><translation>{count:,} zones sur {other_count:,} jointes à « {sheet} », {zone_key} = {table_key}, avec la population de {count_column}.</translation></message>
<message><source>The chosen keys join zones to rows of other names: {names}.</source><translation>Les codes choisis joignent des zones à des lignes d’un autre nom : {names}.</translation></message>
<message><source>Zones with no row in the table, estimated instead: {names}.</source><translation>Zones sans ligne dans le tableau, donc estimées : {names}.</translation></message>
<message><source>Left out as totals: rows {names}.</source><translation>Écartées comme totaux : lignes {names}.</translation></message>
<message><source>Rows with no zone, whose {count:,.0f} people are not on the map: {names}.</source><translation>Lignes sans zone, dont les {count:,.0f} personnes ne sont pas sur la carte : {names}.</translation></message>
<message><source>feature {number}</source><translation>entité {number}</translation></message>
<message><source>If the counts are right, tick 'Accept unusual counts' (CONFIRM_COUNTS, or --confirm-counts in the command).</source><translation>Si les effectifs sont justes, cochez « Accepter des effectifs inhabituels » (CONFIRM_COUNTS, ou --confirm-counts dans la commande).</translation></message>
<message><source>looks like codes or row numbers, from {low:.0f} to {high:.0f}. Choose the field that holds people.</source><translation>semble contenir des codes ou des numéros de ligne, de {low:.0f} à {high:.0f}. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>is named as a percentage, a rate, a size or a date. Choose the field that holds people.</source><translation>porte un nom de pourcentage, de taux, de taille ou de date. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>looks like shares, which add up to {total:.4g}. Choose the field that holds people.</source><translation>semble contenir des proportions, dont la somme est de {total:.4g}. Choisissez le champ qui contient les effectifs.</translation></message>
<message><source>holds {code:.0f} in {names}, which looks like a code for 'unknown'. Leave unknown counts empty.</source><translation>contient {code:.0f} dans {names}, ce qui ressemble à un code pour « inconnu ». Laissez vides les effectifs inconnus.</translation></message>
<message><source>repeats one count on each part of {names}, so those people would be counted again and again. Dissolve the boundaries by '{label}'.</source><translation>répète un même effectif sur chaque partie de {names} : ces personnes seraient comptées plusieurs fois. Regroupez les limites selon « {label} ».</translation></message>
<message><source>holds {count:,.0f} in {times} zones, as if one zone's count were repeated on each of its parts. Dissolve the boundaries into the zones that were counted.</source><translation>contient {count:,.0f} dans {times} zones, comme si l’effectif d’une zone était répété sur chacune de ses parties. Regroupez les limites pour former les zones qui ont été dénombrées.</translation></message>
<message><source>gives {names} more people than could stand there: {count:,.0f} on {km2:.3g} km². Check the field, and the boundaries' level and coordinate reference system.</source><translation>donne à {names} plus de personnes qu’il ne pourrait y en tenir debout : {count:,.0f} sur {km2:.3g} km². Vérifiez le champ, ainsi que le niveau et le système de coordonnées des limites.</translation></message>
<message><source>In '{layer}', field '{field}' {doubt}</source><translation>Dans « {layer} », le champ « {field} » {doubt}</translation></message>
<message><source>The known total puts {people:,.0f} people in {dwellings:,.0f} dwellings. Check its digits, and that it is for this area.</source><translation>Le total connu place {people:,.0f} personnes dans {dwellings:,.0f} logements. Vérifiez ses chiffres, et qu’il vaut bien pour ce secteur.</translation></message>
<message><source>The counts of '{layer}' put {people:,.0f} people in {dwellings:,.0f} dwellings. Check that they are people, not codes, percentages or thousands, and that they are for these zones.</source><translation>Les effectifs de « {layer} » mettent {people:,.0f} personnes dans {dwellings:,.0f} logements. Vérifiez que ce sont des personnes, et non des codes, des pourcentages ou des milliers, et qu’ils portent sur ces zones.</translation></message>
<message><source>The sex and age fields {names} cannot be used without counts of all the people. Choose a population field or a table too.</source><translation>Les champs de sexe et d’âge {names} sont inutilisables sans les effectifs de toute la population. Choisissez aussi un champ de population ou un tableau.</translation></message>
<message><source>{reasons} Correct that, or take it out of the sex and age fields.</source><translation>{reasons} Corrigez cela, ou retirez ce qui est en cause des champs de sexe et d’âge.</translation></message>
<message><source>Left out of the sexes and ages: {names}. {reasons}</source><translation>Champs écartés des sexes et des âges : {names}. {reasons}</translation></message>
<message><source>{names} may be counts by age. To carry them through, choose them as sex and age fields.</source><translation>Effectifs par âge possibles : {names}. Pour les reporter dans les résultats, choisissez-les comme champs de sexe et d’âge.</translation></message>
<message><source>Counts come from the population field or from a table, not both. Clear one of them.</source><translation>Les effectifs viennent du champ de population ou d’un tableau, pas des deux. Videz l’un des deux.</translation></message>
<message><source>Field '{count_field}' of '{source}' is empty in every zone.</source><translation>Le champ « {count_field} » de « {source} » est vide dans toutes les zones.</translation></message>
<message><source>{empty} Fill it in, or choose another population column.</source><translation>{empty} Remplissez-le, ou choisissez une autre colonne de population.</translation></message>
<message><source>'{field}' was multiplied by {scale:,}, as its name says.</source><translation>« {field} » a été multiplié par {scale:,}, comme son nom l’indique.</translation></message>
<message><source>Counts were brought from {census_year:g} to {target_year:g} by {how}.</source><translation>Les effectifs ont été projetés de {census_year:g} à {target_year:g} selon {how}.</translation></message>
<message><source>'{table}' has no column '{name}'. Choose one of {names}.</source><translation>« {table} » n’a pas de colonne « {name} ». Choisissez parmi {names}.</translation></message>
<message><source>row {row_numbers}</source><translation>ligne {row_numbers}</translation></message>
<message><source>Row {number} of '{name}' has more values than the header has names. Put quotes around any value with a comma in it.</source><translation>La ligne {number} de « {name} » a plus de valeurs que l’en-tête n’a de noms. Mettez entre guillemets toute valeur contenant une virgule.</translation></message>
<message><source>'{name}' is cut short: its last row is unfinished, or a quote is never closed. Download or save it again.</source><translation>« {name} » est tronqué : sa dernière ligne est inachevée, ou un guillemet n’est jamais fermé. Téléchargez-le ou enregistrez-le à nouveau.</translation></message>
<message><source>'{path}' is over {largest_table_mb} MB. Keep only the rows and columns you need.</source><translation>« {path} » dépasse {largest_table_mb} Mo. Ne gardez que les lignes et colonnes utiles.</translation></message>
<message><source>Cannot read the table '{path}' ({error}). Save it as CSV (UTF-8) or XLSX.</source><translation>Impossible de lire le tableau « {path} » ({error}). Enregistrez-le en CSV (UTF-8) ou XLSX.</translation></message>
<message><source>'{path}' has no row of column names with rows of counts under it. Add what is missing.</source><translation>« {path} » n’a pas de ligne de noms de colonnes suivie de lignes d’effectifs. Ajoutez ce qui manque.</translation></message>
<message><source>Cannot read the target group '{text}'. Give each group a name and its share of all the people, such as: under five: 17%; pregnant women: 4%</source><translation>Impossible de lire le groupe cible « {text} ». Donnez à chaque groupe un nom et sa part de la population totale, par exemple : moins de cinq ans : 17 % ; femmes enceintes : 4 %</translation></message>
<message><source>'{name}' cannot name a target group. Use from 1 to {most} letters and digits.</source><translation>« {name} » ne peut pas nommer un groupe cible. Utilisez de 1 à {most} lettres et chiffres.</translation></message>
<message><source>In '{text}', the share must be above 0% and at most 100%.</source><translation>Dans « {text} », la part doit être supérieure à 0 % et ne pas dépasser 100 %.</translation></message>
<message><source>'{text}' could mean {small:g}% or {large:g}%. Write the share with a percent sign.</source><translation>« {text} » peut signifier {small:g} % ou {large:g} %. Écrivez la part avec le signe pour cent.</translation></message>
<message><source>The target group '{name}' is given twice. Keep one, or rename it.</source><translation>Le groupe cible « {name} » figure deux fois. Gardez-en un, ou renommez-le.</translation></message>
<message><source>The census already counts '{name}', zone by zone. Leave that target group out, or rename it.</source><translation>Le recensement dénombre déjà « {name} », zone par zone. Retirez ce groupe cible, ou renommez-le.</translation></message>
<message><source>These target groups are assumed to be the same share everywhere: {groups}.</source><translation>La part de ces groupes cibles est supposée la même partout : {groups}.</translation></message>
<message><source>'{name}' is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark, so its characters cannot be read. Save it as CSV (UTF-8) or XLSX.</source><translation>« {name} » n’est pas du texte en UTF-8, en Windows-1252 ou en UTF-16 avec marque d’ordre des octets (BOM) : ses caractères sont donc illisibles. Enregistrez-le en CSV (UTF-8) ou XLSX.</translation></message>
<message><source>Field '{field}' holds '{word}'. Use urban and rural, U and R, or 1 and 0.</source><translation>Le champ « {field} » contient « {word} ». Utilisez urban et rural, U et R, ou 1 et 0.</translation></message>
<message><source>Imagery</source><translation>Images</translation></message>
<message><source>Buildings</source><translation>Bâtiments</translation></message>
<message><source>Boundaries</source><translation>Limites</translation></message>
<message><source>Counts</source><translation>Effectifs</translation></message>
<message><source>Reference</source><translation>Référence</translation></message>
<message><source>Surveyed areas</source><translation>Secteurs enquêtés</translation></message>
<message><source>Covariates</source><translation>Covariables</translation></message>
<message><source>Non-residential land</source><translation>Terrain non résidentiel</translation></message>
<message><source>Work areas</source><translation>Secteurs de travail</translation></message>
<message><source>Settlements</source><translation>Localités</translation></message>
<message><source>Catchments</source><translation>Aires de desserte</translation></message>
<message><source>New sites</source><translation>Nouveaux sites</translation></message>
<message><source>Facilities</source><translation>Structures</translation></message>
<message><source>Zones</source><translation>Zones</translation></message>
<message><source>Roads</source><translation>Routes</translation></message>
<message><source>Rivers</source><translation>Cours d’eau</translation></message>
<message><source>Some of '{layer}' lies far from the rest of the plan. Select what belongs to it, or correct the layer's coordinate reference system.</source><translation>Une partie de « {layer} » est loin du reste du plan. Sélectionnez ce qui appartient au plan, ou corrigez le système de coordonnées de la couche.</translation></message>
<message><source>People</source><translation>Personnes</translation></message>
<message><source>no estimate</source><translation>pas d’estimation</translation></message>
<message><source>{low:,.0f} to {high:,.0f}</source><translation>{low:,.0f} à {high:,.0f}</translation></message>
<message><source>90% interval</source><translation>Intervalle à 90 %</translation></message>
<message><source>Not placed in a building</source><translation>Non localisées dans un bâtiment</translation></message>
<message><source>Land with an estimate</source><translation>Terrain avec estimation</translation></message>
<message><source>Buildings found</source><translation>Bâtiments trouvés</translation></message>
<message><source>Inhabited buildings</source><translation>Bâtiments habités</translation></message>
<message><source>Dwellings</source><translation>Logements</translation></message>
<message><source>Supplies</source><translation>Intrants</translation></message>
<message><source>Team-days</source><translation>Jours-équipe</translation></message>
<message><source>Land, km²</source><translation>Surface, km²</translation></message>
<message><source>Land, hectares</source><translation>Surface, hectares</translation></message>
<message><source>Spare for: {stratum}</source><translation>Réserve pour : {stratum}</translation></message>
<message><source>Stratum: {stratum}</source><translation>Strate : {stratum}</translation></message>
<message><source>Households counted</source><translation>Ménages dénombrés</translation></message>
<message><source>People in them</source><translation>Personnes qui y vivent</translation></message>
<message><source>Households refusing</source><translation>Ménages ayant refusé</translation></message>
<message><source>Households absent</source><translation>Ménages absents</translation></message>
<message><source>Empty dwellings</source><translation>Logements vides</translation></message>
<message><source>Team and date</source><translation>Équipe et date</translation></message>
<message><source>Latitude, longitude</source><translation>Latitude, longitude</translation></message>
<message><source>A4</source><translation>A4</translation></message>
<message><source>A3</source><translation>A3</translation></message>
<message><source>US Letter</source><translation>Lettre US</translation></message>
<message><source>Page</source><translation>Page</translation></message>
<message><source>{label}: {value}</source><translation>{label} : {value}</translation></message>
<message><source>No name ({code})</source><translation>Sans nom ({code})</translation></message>
<message><source>Outlines</source><translation>Contours</translation></message>
<message><source>'{layer}' has {count:,} areas, and one pack takes {most:,}. Select those of one district at a time.</source><translation>« {layer} » a {count:,} secteurs, et un kit en accepte {most:,}. Sélectionnez ceux d’un seul district à la fois.</translation></message>
<message><source>'{layer}' spans over {most}° of longitude, too much for one map. Select one region at a time.</source><translation>« {layer} » s’étend sur plus de {most}° de longitude, trop pour une seule carte. Sélectionnez une région à la fois.</translation></message>
<message><source>'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside the mapped zones.</source><translation>« {population} » n’a d’estimation nulle part dans « {layer} » (près de {place}). Choisissez un secteur dans les zones cartographiées.</translation></message>
<message><source>The pages give the areas' own figures, but the population grid has others for {names}. If you have redrawn them, or changed the estimate or its groups, make the areas again.</source><translation>Les pages donnent les chiffres propres aux secteurs, mais la grille de population en a d’autres pour {names}. Si vous les avez redessinés, ou si vous avez changé l’estimation ou ses groupes, refaites les secteurs.</translation></message>
<message><source>Areas</source><translation>Secteurs</translation></message>
<message><source>Overview</source><translation>Vue d’ensemble</translation></message>
<message><source>None of the buildings lies on the pages.</source><translation>Aucun des bâtiments ne se trouve sur les pages.</translation></message>
<message><source>Area {number}</source><translation>Secteur {number}</translation></message>
<message><source>{names} have no shape, and so no page.</source><translation>Sans géométrie, donc sans page : {names}.</translation></message>
<message><source>Made with Hearth on {date}. People are estimates, and homes may be missing.</source><translation>Réalisé avec Hearth le {date}. La population est estimée, et des habitations peuvent manquer.</translation></message>
<message><source>Made with Hearth on {date}. Homes may be missing from the map.</source><translation>Fait avec Hearth le {date}. Des habitations peuvent manquer sur la carte.</translation></message>
<message><source>Folder</source><translation>Dossier</translation></message>
<message><source>Maps to print</source><translation>Cartes à imprimer</translation></message>
<message><source>For map apps and GPS</source><translation>Pour applis de cartes et GPS</translation></message>
<message><source>Folder to copy to QField</source><translation>Dossier à copier dans QField</translation></message>
<message><source>Workbook</source><translation>Classeur</translation></message>
<message><source>An atlas of {pages:,} pages</source><translation>Un atlas de {pages:,} pages</translation></message>
<message><source>Files</source><translation>Fichiers</translation></message>
<message><source>The folder has files of the usual names that are yours, changed or open, so this pack's are numbered.</source><translation>Le dossier contient, sous les noms habituels, des fichiers à vous, modifiés ou ouverts : ceux de ce kit sont donc numérotés.</translation></message>
<message><source>Totals</source><translation>Totaux</translation></message>
<message><source>Model: {reason}.</source><translation>Modèle : {reason}.</translation></message>
<message><source>Seeing what the footprints can teach the model.</source><translation>Recherche de ce que les emprises peuvent apprendre au modèle.</translation></message>
<message><source>Lining the footprints up with the imagery.</source><translation>Calage des emprises sur les images.</translation></message>
<message><source>Model: taught from the footprints, because it then found more of those kept back.</source><translation>Modèle : entraîné sur les emprises, car il a ensuite trouvé davantage de celles mises de côté.</translation></message>
<message><source>The run would overwrite an input, {name}. Choose another folder for --out.</source><translation>Le calcul écraserait une donnée d’entrée, {name}. Choisissez un autre dossier pour --out.</translation></message>
<message><source>{folder} holds {names}, which this run would replace, and which is not as an earlier run left it. Move that away, or choose another folder.</source><translation>{folder} contient des fichiers que ce calcul remplacerait, et qui ne sont pas tels qu’un calcul précédent les a laissés : {names}. Déplacez-les, ou choisissez un autre dossier.</translation></message>
<message><source>Estimate population</source><translation>Estimer la population</translation></message>
<message><source>One layer lies outside the area that another's coordinate reference system covers. Choose layers of the same place, or correct the system of the one that is out of place.</source><translation>Une couche sort du domaine que couvre le système de coordonnées d’une autre. Choisissez des couches du même lieu, ou corrigez le système de celle qui est mal placée.</translation></message>
<message><source>'{layer}' has no coordinate reference system. Set the right one in Layer Properties &gt; Source.</source><translation>« {layer} » n’a pas de système de coordonnées. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>{angle:.3f}°S</source><translation>{angle:.3f}° S</translation></message>
<message><source>{angle:.3f}°N</source><translation>{angle:.3f}° N</translation></message>
<message><source>{angle:.3f}°W</source><translation>{angle:.3f}° O</translation></message>
<message><source>{angle:.3f}°E</source><translation>{angle:.3f}° E</translation></message>
<message><source>'{layer}' has no lines. Choose another layer, or clear its filter or selection.</source><translation>« {layer} » n’a aucune ligne. Choisissez une autre couche, ou effacez son filtre ou sa sélection.</translation></message>
<message><source>'{layer}' has no polygons. Draw one, or clear the layer's filter or selection.</source><translation>« {layer} » n’a pas de polygones. Dessinez-en un, ou effacez le filtre ou la sélection de la couche.</translation></message>
<message><source>The coordinates of '{layer}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Les coordonnées de « {layer} » ne correspondent pas à son système, {getname}. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>'{layer}' reaches more than half way around the world. Select, filter or draw only the place that you need.</source><translation>« {layer} » s’étend sur plus de la moitié du tour du monde. Sélectionnez, filtrez ou dessinez seulement le lieu utile.</translation></message>
<message><source>The polygons of '{layer}' enclose no land. Draw them again.</source><translation>Les polygones de « {layer} » n’entourent aucun terrain. Redessinez-les.</translation></message>
<message><source>'{layer}' covers {count:,.0f} km², and one run takes {largest_area_km2:,} km² at most. Select or filter the zones that you need.</source><translation>« {layer} » couvre {count:,.0f} km², et un calcul accepte {largest_area_km2:,} km² au plus. Sélectionnez ou filtrez les zones utiles.</translation></message>
<message><source>building</source><translation>bâtiments</translation></message>
<message><source>'{name}' is not a building grid (three bands or more on the 1 arc-second grid in EPSG:4326). Make one with 'Detect buildings', and do not reproject it.</source><translation>« {name} » n’est pas une grille de bâtiments (au moins trois bandes sur la grille de 1 seconde d’arc en EPSG:4326). Créez-en une avec « Détecter les bâtiments », sans la reprojeter.</translation></message>
<message><source>The inputs span {width:.0f}° by {height:.0f}°, too much for one grid. Run far-apart places one at a time.</source><translation>Les données s’étendent sur {width:.0f}° par {height:.0f}°, trop pour une seule grille. Traitez séparément les lieux éloignés.</translation></message>
<message><source>'{name}' is a {hearth_kind} grid. Choose the {kind} grid instead.</source><translation>« {name} » est une grille de {hearth_kind}. Choisissez plutôt la grille de {kind}.</translation></message>
<message><source>'{name}' was written by a newer Hearth. Update the plugin to open it.</source><translation>« {name} » a été écrit par un Hearth plus récent. Mettez l’extension à jour pour l’ouvrir.</translation></message>
<message><source>Cannot open '{name}' ({error}). Choose a {kind} grid file.</source><translation>Impossible d’ouvrir « {name} » ({error}). Choisissez un fichier de grille de {kind}.</translation></message>
<message><source>'{name}' is damaged ({error}). Copy or make it again.</source><translation>« {name} » est endommagé ({error}). Copiez-le ou recréez-le.</translation></message>
<message><source>population</source><translation>population</translation></message>
<message><source>'{name}' is a copy of a population grid with other pixels, and resampling does not keep the number of people. Choose the original, which serves layers in any coordinate reference system.</source><translation>« {name} » est une copie d’une grille de population avec d’autres pixels, et le rééchantillonnage ne conserve pas le nombre de personnes. Choisissez l’original, qui convient aux couches de tout système de coordonnées.</translation></message>
<message><source>'{name}' holds {min:g}, which cannot be people. If that marks empty land, declare it as the file's no-data value.</source><translation>« {name} » contient {min:g}, qui ne peut pas être un nombre de personnes. Si cela marque le vide, déclarez-le comme valeur « sans donnée » du fichier.</translation></message>
<message><source>Another maker's grid has no zones</source><translation>Une grille d’un autre producteur n’a pas de zones</translation></message>
<message><source>'{name}' is a drawn map, made of flat colours, and Hearth finds buildings in photographs. Choose aerial or satellite imagery, or use 'Building grid from footprints' on the map's own data.</source><translation>« {name} » est une carte dessinée, faite d’aplats de couleur, et Hearth trouve les bâtiments dans des photographies. Choisissez des images aériennes ou satellitaires, ou utilisez « Grille de bâtiments à partir d’emprises » sur les données de cette carte.</translation></message>
<message><source>'{name}' is a hillshade, which shows the slope of the land and not its buildings. Choose aerial or satellite imagery.</source><translation>« {name} » est un ombrage, qui montre la pente du terrain et non ses bâtiments. Choisissez des images aériennes ou satellitaires.</translation></message>
<message><source>'{layer}' is an online or virtual layer, and this input must be a file. Save the part that you need as a GeoTIFF with Export &gt; Save As.</source><translation>« {layer} » est une couche en ligne ou virtuelle, et cette entrée doit être un fichier. Enregistrez la partie utile en GeoTIFF avec Exporter &gt; Enregistrer sous.</translation></message>
<message><source>Cannot open '{name}' ({error}). Check that the file is there and whole.</source><translation>Impossible d’ouvrir « {name} » ({error}). Vérifiez que le fichier est présent et complet.</translation></message>
<message><source>'{name}' holds several rasters. Add the one that you want as a layer of its own.</source><translation>« {name} » contient plusieurs rasters. Ajoutez celui que vous voulez comme couche à part.</translation></message>
<message><source>'{name}' is not placed on a map grid. Georeference it, or run Raster &gt; Projections &gt; Warp on it.</source><translation>« {name} » n’est pas placé sur une grille cartographique. Géoréférencez-le, ou lancez Raster &gt; Projections &gt; Projection (warp).</translation></message>
<message><source>The coordinates of '{name}' do not fit its coordinate reference system, {getname}. Set the right one in Layer Properties &gt; Source.</source><translation>Les coordonnées de « {name} » ne correspondent pas à son système, {getname}. Définissez le bon dans Propriétés de la couche &gt; Source.</translation></message>
<message><source>'{first}' and '{second}' show the same ground ({share:.0%} of the smaller). One run takes each place from only one of them, so two dates would be mixed. To see what changed, use 'Change between two dates'.</source><translation>« {first} » et « {second} » montrent le même terrain ({share:.0%} de la plus petite). Un calcul ne prend chaque lieu que dans l’une des deux : deux dates seraient donc mêlées. Pour voir ce qui a changé, utilisez « Évolution entre deux dates ».</translation></message>
<message><source>'{name}' holds more than {most_files:,} files. Choose the folder of the scenes themselves.</source><translation>« {name} » contient plus de {most_files:,} fichiers. Choisissez le dossier des scènes elles-mêmes.</translation></message>
<message><source>Found no Sentinel-2 scene in '{source}'. It needs files named for the bands B02, B03 and B04. If the download was cut short, fetch it again.</source><translation>Aucune scène Sentinel-2 trouvée dans « {source} ». Il faut des fichiers nommés d’après les bandes B02, B03 et B04. Si le téléchargement a été interrompu, recommencez-le.</translation></message>
<message><source>'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An example: B2, B3, B4, B8</source><translation>« Ordre des bandes » doit nommer les {count} bandes de « {image} », dont B2, B3 et B4. Par exemple : B2, B3, B4, B8</translation></message>
<message><source>'{image}' is one band of 10 m imagery. Choose its bands B2, B3 and B4 together.</source><translation>« {image} » est une seule bande d’une image à 10 m. Choisissez ensemble ses bandes B2, B3 et B4.</translation></message>
<message><source>The bands of '{image}' have no names, so their order cannot be known. Give it in 'Band order', such as: B2, B3, B4, B8</source><translation>Les bandes de « {image} » n’ont pas de nom, leur ordre est donc inconnu. Indiquez-le dans « Ordre des bandes », par exemple : B2, B3, B4, B8</translation></message>
<message><source>From the metadata and the darkest ground</source><translation>D’après les métadonnées et le sol le plus sombre</translation></message>
<message><source>1,000 has been added</source><translation>1 000 a été ajouté</translation></message>
<message><source>Nothing has been added</source><translation>Rien n’a été ajouté</translation></message>
<message><source>The numbers in '{image}' are neither reflectance from 0 to 1 nor reflectance times 10,000, so their scale cannot be known. Use the original product, download the raw bands as 32-bit floats, or rescale them with the Raster Calculator.</source><translation>Les valeurs de « {image} » ne sont ni une réflectance de 0 à 1 ni une réflectance multipliée par 10 000, leur échelle est donc inconnue. Utilisez le produit d’origine, téléchargez les bandes brutes en flottants 32 bits, ou remettez-les à l’échelle dans la calculatrice raster.</translation></message>
<message><source>The bands of '{name}' do not fit together ({error}). Warp them to one grid.</source><translation>Les bandes de « {name} » ne s’accordent pas ({error}). Reprojetez-les sur une même grille.</translation></message>
<message><source>The bands of '{name}' differ in coordinate reference system. Warp them to one grid.</source><translation>Les bandes de « {name} » diffèrent par leur système de coordonnées. Reprojetez-les sur une même grille.</translation></message>
<message><source>{names} is too coarse to show single buildings here: its pixels are small, but it has been enlarged from imagery of about 2 m or more. Use sharper imagery, Sentinel-2 at its own 10 m, or footprints.</source><translation>L’image de {names} est trop grossière pour montrer chaque bâtiment ici : ses pixels sont petits, mais elle a été agrandie à partir d’images d’environ 2 m ou plus. Utilisez des images plus nettes, Sentinel-2 à ses 10 m d’origine, ou des emprises.</translation></message>
<message><source>The radar has no data where '{name}' has. Choose radar of the same place.</source><translation>Le radar n’a pas de données là où « {name} » en a. Choisissez du radar du même lieu.</translation></message>
<message><source>Cloud, its shadow or snow hides all the ground asked for in {names}. Choose or add imagery of another day.</source><translation>Des nuages, leur ombre ou la neige cachent tout le terrain demandé dans {names}. Choisissez ou ajoutez des images d’un autre jour.</translation></message>
<message><source>{names} holds only no-data or a blank border over the ground asked for. Choose imagery that shows the ground there.</source><translation>{names} ne contient aucune donnée, ou seulement une bordure vide, sur le terrain demandé. Choisissez des images qui y montrent le sol.</translation></message>
<message><source>Cannot read '{image}' ({error}). Replace it or leave it out.</source><translation>Impossible de lire « {image} » ({error}). Remplacez-le ou retirez-le.</translation></message>
<message><source>Auto</source><translation>Auto</translation></message>
<message><source>No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or install GPU support under Tools &gt; Installation in Hearth's dock.</source><translation>Aucun GPU n’est utilisable : l’onnxruntime installé est prévu pour le CPU seul. Choisissez Auto ou CPU, ou installez la prise en charge du GPU sous Outils &gt; Installation dans le panneau de Hearth.</translation></message>
<message><source>onnxruntime {version} is too old for it</source><translation>onnxruntime {version} est trop ancien pour cela</translation></message>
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
<message><source>Cannot use the model '{path}': {cause}. Choose another, or leave the model empty.</source><translation>Impossible d’utiliser le modèle « {path} » : {cause}. Choisissez-en un autre, ou laissez le modèle vide.</translation></message>
<message><source>onnxruntime {version} cannot load a model ({error}). Hearth needs {oldest} or later. If it has that, install Hearth again.</source><translation>onnxruntime {version} ne peut pas charger un modèle ({error}). Hearth demande la version {oldest} ou plus récente. Si c’est déjà le cas, réinstallez Hearth.</translation></message>
<message><source>The model stopped on the {names}: {error}. Close other programs, or choose another device.</source><translation>Le modèle s’est arrêté sur le {names} : {error}. Fermez d’autres programmes, ou choisissez un autre processeur.</translation></message>
<message><source>{names}: its answers differ from the CPU's</source><translation>{names} : ses réponses diffèrent de celles du CPU</translation></message>
<message><source>No GPU works here. {names}. Update its driver, or choose Auto or CPU.</source><translation>Aucun GPU ne fonctionne ici. {names}. Mettez son pilote à jour, ou choisissez Auto ou CPU.</translation></message>
<message><source>'{layer}' is damaged or cut short. Copy or download it again, with all its files.</source><translation>« {layer} » est endommagée ou tronquée. Copiez-la ou téléchargez-la à nouveau, avec tous ses fichiers.</translation></message>
<message><source>Choose the field of '{features}' that holds its counts, or leave that layer out.</source><translation>Choisissez le champ de « {features} » qui contient ses effectifs, ou retirez cette couche.</translation></message>
<message><source>'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.</source><translation>« {path} » contient les couches {names}. Nommez-en une : « {path}|layername=NOM ».</translation></message>
<message><source>Cannot open '{path}' ({error}). Check that the file is there and whole.</source><translation>Impossible d’ouvrir « {path} » ({error}). Vérifiez que le fichier est présent et complet.</translation></message>
<message><source>Open data is switched off on this machine, by {name}.</source><translation>Les données ouvertes sont désactivées sur cet ordinateur, par {name}.</translation></message>
<message><source>Hearth does not follow the link '{link}', which is neither on the public web nor under 'Addresses'.</source><translation>Hearth ne suit pas le lien « {link} », qui n’est ni sur le web public ni dans « Adresses ».</translation></message>
<message><source>There are counts only for zones larger than {place}. Choose one of those to use them.</source><translation>Il n’y a d’effectifs que pour des zones plus grandes que {place}. Choisissez l’une d’elles pour les utiliser.</translation></message>
<message><source>None of the country's zones lies in the area.</source><translation>Aucune zone du pays ne se trouve dans le secteur.</translation></message>
<message><source>A file of buildings arrived damaged ({error}). Fetch it again.</source><translation>Un fichier de bâtiments est arrivé endommagé ({error}). Téléchargez-le à nouveau.</translation></message>
<message><source>{source} has no building in the area.</source><translation>{source} n’a aucun bâtiment dans le secteur.</translation></message>
<message><source>It covers {share:.0%} of the area. The rest is unseen, not empty.</source><translation>Cette source couvre {share:.0%} du secteur. Le reste est non vu, et non pas vide.</translation></message>
<message><source>already fetched</source><translation>déjà téléchargé</translation></message>
<message><source>{share:.0%} of the area</source><translation>{share:.0%} du secteur</translation></message>
<message><source>under 1% of the area</source><translation>moins de 1 % du secteur</translation></message>
<message><source>HDX and geoBoundaries have no boundaries for {country}. Draw a shape, or use your own boundary layer.</source><translation>HDX et geoBoundaries n’ont pas de limites pour ce pays : {country}. Dessinez une forme, ou utilisez votre propre couche de limites.</translation></message>
<message><source>They are of the whole of each counted zone that meets the area.</source><translation>Ils couvrent en entier chaque zone dénombrée qui touche le secteur.</translation></message>
<message><source>The counted zones reach beyond the area, and their buildings there are unseen. To have those too ({size}), get data again with the zones as the area.</source><translation>Les zones dénombrées dépassent du secteur, et leurs bâtiments y sont non vus. Pour les avoir aussi ({size}), obtenez à nouveau les données en prenant les zones comme secteur.</translation></message>
<message><source>Fetching: {dataset}</source><translation>Téléchargement : {dataset}</translation></message>
<message><source>{host} is busy (HTTP {status}). Try again later.</source><translation>{host} est occupé (HTTP {status}). Réessayez plus tard.</translation></message>
<message><source>{host} refused the request (HTTP {status}). The service may have moved: check it under 'Addresses'.</source><translation>{host} a refusé la requête (HTTP {status}). Le service a peut-être changé d’adresse : vérifiez-la dans « Adresses ».</translation></message>
<message><source>{host} redirects without end. Check it under 'Addresses'.</source><translation>{host} redirige sans fin. Vérifiez-le dans « Adresses ».</translation></message>
<message><source>It asks for a pause of {minutes:,.0f} minutes.</source><translation>Il demande une pause de {minutes:,.0f} minutes.</translation></message>
<message><source>The server is busy or out of reach. Trying again in {seconds:.0f} s.</source><translation>Le serveur est occupé ou injoignable. Nouvel essai dans {seconds:.0f} s.</translation></message>
<message><source>The file at {host} keeps changing. Try again later.</source><translation>Le fichier sur {host} ne cesse de changer. Réessayez plus tard.</translation></message>
<message><source>The file at {host} has changed or is cut short. List what exists again.</source><translation>Le fichier sur {host} a changé ou est tronqué. Listez à nouveau ce qui existe.</translation></message>
<message><source>The reply from {service} is not in the form that Hearth knows. If this network has a sign-in page, sign in. Else the service may have moved: check it under 'Addresses'.</source><translation>La réponse de {service} n’a pas la forme que Hearth connaît. Si ce réseau a une page de connexion, connectez-vous. Sinon, le service a peut-être changé d’adresse : vérifiez-la dans « Adresses ».</translation></message>
<message><source>geoBoundaries has no boundaries for {country}.</source><translation>geoBoundaries n’a pas de limites pour ce pays : {country}.</translation></message>
<message><source>{country}, no counts</source><translation>{country}, sans effectifs</translation></message>
<message><source>{source} does not cover this area.</source><translation>{source} ne couvre pas ce secteur.</translation></message>
<message><source>'{table}' does not fit the boundaries, and was left out.</source><translation>Le tableau « {table} » ne correspond pas aux limites, et a été écarté.</translation></message>
<message><source>HDX has no counts that fit these boundaries.</source><translation>HDX n’a pas d’effectifs qui correspondent à ces limites.</translation></message>
<message><source>HDX has no boundaries for {country}.</source><translation>HDX n’a pas de limites pour ce pays : {country}.</translation></message>
<message><source>its lines are not GeoJSON</source><translation>ses lignes ne sont pas du GeoJSON</translation></message>
<message><source>from older imagery</source><translation>d’après des images plus anciennes</translation></message>
<message><source>Boundaries and counts (HDX)</source><translation>Limites et effectifs (HDX)</translation></message>
<message><source>Boundaries (geoBoundaries)</source><translation>Limites (geoBoundaries)</translation></message>
<message><source>Buildings as points (Google)</source><translation>Bâtiments en points (Google)</translation></message>
<message><source>Building outlines (Google)</source><translation>Contours des bâtiments (Google)</translation></message>
<message><source>Building outlines (Microsoft)</source><translation>Contours des bâtiments (Microsoft)</translation></message>
<message><source>Sharp imagery (OpenAerialMap)</source><translation>Images fines (OpenAerialMap)</translation></message>
<message><source>10 m imagery (Sentinel-2)</source><translation>Images à 10 m (Sentinel-2)</translation></message>
<message><source>Place names (OpenStreetMap)</source><translation>Noms de lieux (OpenStreetMap)</translation></message>
<message><source>Health facilities (OpenStreetMap)</source><translation>Structures de santé (OpenStreetMap)</translation></message>
<message><source>Roads (OpenStreetMap)</source><translation>Routes (OpenStreetMap)</translation></message>
<message><source>Rivers (OpenStreetMap)</source><translation>Cours d’eau (OpenStreetMap)</translation></message>
<message><source>The area lies in no country on QGIS's world map. Choose the country yourself.</source><translation>Le secteur n’est dans aucun pays de la carte du monde de QGIS. Choisissez le pays vous-même.</translation></message>
<message><source>size unknown</source><translation>taille inconnue</translation></message>
<message><source>{size:,.1f} GB</source><translation>{size:,.1f} Go</translation></message>
<message><source>{size:,.0f} MB</source><translation>{size:,.0f} Mo</translation></message>
<message><source>{size:.1f} MB</source><translation>{size:.1f} Mo</translation></message>
<message><source>OpenAerialMap has no sharp imagery of this area.</source><translation>OpenAerialMap n’a pas d’images fines de ce secteur.</translation></message>
<message><source>Overpass is too busy to answer for this area. Try again later.</source><translation>Overpass est trop occupé pour répondre sur ce secteur. Réessayez plus tard.</translation></message>
<message><source>The area is too large for Overpass. Fetch it province by province.</source><translation>Le secteur est trop grand pour Overpass. Téléchargez-le province par province.</translation></message>
<message><source>OpenStreetMap has none of these in the area.</source><translation>OpenStreetMap n’a rien de tel dans le secteur.</translation></message>
<message><source>An image at {host} is damaged, or is not a GeoTIFF that can be read in parts.</source><translation>Une image sur {host} est endommagée, ou n’est pas un GeoTIFF lisible par parties.</translation></message>
<message><source>The area is too large for Sentinel-2 at one go. Fetch it province by province.</source><translation>Le secteur est trop grand pour obtenir Sentinel-2 en une fois. Téléchargez-le province par province.</translation></message>
<message><source>Earth Search has no Sentinel-2 scene of this area from the last year.</source><translation>Earth Search n’a aucune scène Sentinel-2 de ce secteur depuis un an.</translation></message>
<message><source>{share:.0%} cloud</source><translation>{share:.0%} de nuages</translation></message>
<message><source>Nobody in '{grid}' lives in '{layer}'. Choose settlements of the same place, or leave them out.</source><translation>Personne de « {grid} » ne vit dans « {layer} ». Choisissez des localités du même lieu, ou n’en indiquez pas.</translation></message>
<message><source>'{grid}' holds nobody. Choose a grid of people per pixel.</source><translation>« {grid} » ne contient personne. Choisissez une grille de personnes par pixel.</translation></message>
<message><source>No part of '{layer}' (near {place}) was seen on both dates (near {other_place}). Choose zones of the same place, or leave them out.</source><translation>Aucune partie de « {layer} » (près de {place}) n’a été vue aux deux dates (près de {other_place}). Choisissez des zones du même lieu, ou retirez-les.</translation></message>
<message><source>change</source><translation>changements</translation></message>
<message><source>'{after}' shows the buildings of '{before}' about {distance_m:,.0f} m away, and Hearth lines up only about {furthest_m} m. Correct the position or the coordinate reference system of one source, and make its building grid again.</source><translation>« {after} » montre les bâtiments de « {before} » à environ {distance_m:,.0f} m de là, et Hearth ne recale que d’environ {furthest_m} m. Corrigez la position ou le système de coordonnées d’une source, et refaites sa grille de bâtiments.</translation></message>
<message><source>No ground was seen in both '{before}' (near {place}) and '{after}' (near {other_place}). Choose two dates of the same place.</source><translation>Aucun terrain n’a été vu à la fois dans « {before} » (près de {place}) et « {after} » (près de {other_place}). Choisissez deux dates du même lieu.</translation></message>
<message><source>The first date, '{before}', is of {first}, and the second, '{after}', of {second}. Swap them.</source><translation>La première date, « {before} », est {first}, et la seconde, « {after} », {second}. Inversez-les.</translation></message>
<message><source>'{before}' and '{after}' measure buildings in different ways, as Sentinel-2 and sharp imagery do, so their differences would not be change. Use the same kind of source for both dates.</source><translation>« {before} » et « {after} » mesurent les bâtiments différemment, comme Sentinel-2 et les images fines : leurs écarts ne seraient donc pas des changements. Utilisez le même type de source aux deux dates.</translation></message>
<message><source>'{name}' is not a whole population grid of Hearth's, so it does not say who lived in which buildings. Run 'Estimate population' on the first date and use its 'People per cell', or leave it out.</source><translation>« {name} » n’est pas une grille de population complète de Hearth, et ne dit donc pas qui vivait dans quels bâtiments. Lancez « Estimer la population » sur la première date et utilisez sa couche « Personnes par cellule », ou retirez cette grille.</translation></message>
<message><source>'{name}' maps none of the ground that the two dates share (near {place}). Choose the population grid of this place, or leave it out.</source><translation>« {name} » ne couvre rien du terrain commun aux deux dates (près de {place}). Choisissez la grille de population de ce lieu, ou retirez-la.</translation></message>
<message><source>'{name}' has its people in the second date's buildings, so the change would count twice. Choose the population grid of the first date or leave it out, and check the order of the dates.</source><translation>« {name} » place sa population dans les bâtiments de la seconde date : l’évolution compterait donc deux fois. Choisissez la grille de population de la première date ou retirez-la, et vérifiez l’ordre des dates.</translation></message>
<message><source>lost</source><translation>disparu</translation></message>
<message><source>gained</source><translation>nouveau</translation></message>
<message><source>'{grid}' spans over {most_cells:.0f} million km². Clip it to one country.</source><translation>« {grid} » s’étend sur plus de {most_cells:.0f} millions de km². Limitez-la à un pays.</translation></message>
<message><source>The export would be {width:,} by {height:,} pixels, too many for one file. Choose larger cells, or a coordinate reference system that is made for this place.</source><translation>L’export ferait {width:,} sur {height:,} pixels, trop pour un seul fichier. Choisissez des cellules plus grandes, ou un système de coordonnées conçu pour ce lieu.</translation></message>
<message><source>{name} is not a system for maps. Choose a projected or geographic one.</source><translation>{name} n’est pas un système pour les cartes. Choisissez un système projeté ou géographique.</translation></message>
<message><source>{name} is not made for {place}, where its pixels would be far from {cell:g} m. Choose another system, or none.</source><translation>{name} n’est pas conçu pour {place}, où ses pixels seraient loin de faire {cell:g} m. Choisissez un autre système, ou aucun.</translation></message>
<message><source>The pixels of '{name}' are {side:.2g} m wide, and an export needs {least} m or more. Choose a coarser raster, or give a cell size instead.</source><translation>Les pixels de « {name} » font {side:.2g} m de large, et un export demande au moins {least} m. Choisissez un raster plus grossier, ou indiquez plutôt une taille de cellule.</translation></message>
<message><source>The pixels of '{grid}' are {metres:,.0f} m wide, too coarse to tell one village from the next. Choose a grid with pixels of {most} m or less.</source><translation>Les pixels de « {grid} » font {metres:,.0f} m de large, trop pour distinguer un village du suivant. Choisissez une grille à pixels de {most} m ou moins.</translation></message>
<message><source>No barrier lies near '{grid}'. Choose a layer of the same place, or none.</source><translation>Aucun obstacle ne se trouve près de « {grid} ». Choisissez une couche du même lieu, ou aucune.</translation></message>
<message><source>No road lies near '{grid}'. Choose a layer of the same place, or none.</source><translation>Aucune route ne passe près de « {grid} ». Choisissez une couche du même lieu, ou aucune.</translation></message>
<message><source>Cannot read the bands '{bands}'. Give up to {count} whole numbers of {unit} from {least:,.0f} to {most:,.0f}, such as: {example}</source><translation>Impossible de lire les tranches « {bands} ». Indiquez jusqu’à {count} nombres entiers de {unit}, de {least:,.0f} à {most:,.0f}, par exemple : {example}</translation></message>
<message><source>minutes</source><translation>minutes</translation></message>
<message><source>metres</source><translation>mètres</translation></message>
<message><source>The pixels of '{grid}' are {pixel_m:,.0f} m wide, too coarse to tell who lives within {edge_m:,.0f} m. Choose a finer grid or a longer distance.</source><translation>Les pixels de « {grid} » font {pixel_m:,.0f} m de large, trop pour savoir qui vit à moins de {edge_m:,.0f} m. Choisissez une grille plus fine ou une distance plus longue.</translation></message>
<message><source>The nearest point of '{layer}' is {km:,.0f} km from '{grid}' (near {place}). Choose points of the same place, or check their coordinate reference system and the order of x and y.</source><translation>Le point le plus proche de « {layer} » est à {km:,.0f} km de « {grid} » (près de {place}). Choisissez des points du même lieu, ou vérifiez leur système de coordonnées et l’ordre de x et y.</translation></message>
<message><source>town</source><translation>ville</translation></message>
<message><source>village</source><translation>village</translation></message>
<message><source>hamlet</source><translation>hameau</translation></message>
<message><source>no name</source><translation>sans nom</translation></message>
<message><source>no settlement</source><translation>aucune localité</translation></message>
<message><source>people only spread evenly</source><translation>personnes seulement réparties uniformément</translation></message>
<message><source>unseen land</source><translation>terrain non vu</translation></message>
<message><source>That share would take more than {most:,} new sites. Ask for a smaller share or a longer distance.</source><translation>Cette part demanderait plus de {most:,} nouveaux sites. Demandez une part plus faible ou une distance plus longue.</translation></message>
<message><source>One run keeps {most:,} sites at most. Select fewer candidates.</source><translation>Un calcul garde au plus {most:,} sites. Sélectionnez moins de sites candidats.</translation></message>
<message><source>'{grid}' spans {km2:,.0f} km², and walking is worked out over {most_km2:,.0f} km² at most. Clip the grid to one region, or leave out the roads and barriers.</source><translation>« {grid} » couvre {km2:,.0f} km², et la marche se calcule sur {most_km2:,.0f} km² au plus. Découpez la grille sur une région, ou retirez les routes et les obstacles.</translation></message>
<message><source>under the target</source><translation>sous la cible</translation></message>
<message><source>over the target</source><translation>au-dessus de la cible</translation></message>
<message><source>most people only spread evenly</source><translation>la plupart des personnes seulement réparties uniformément</translation></message>
<message><source>'{grid}' has nobody in '{layer}' (near {place}). Choose zones of the place that it maps.</source><translation>« {grid} » n’a personne dans « {layer} » (près de {place}). Choisissez des zones du lieu qu’elle couvre.</translation></message>
<message><source>{people:,.0f} people at {target:,.0f} to an area would make over {most:,} work areas. Raise the target, or choose the zones of one region at a time.</source><translation>{people:,.0f} personnes, à {target:,.0f} par secteur, feraient plus de {most:,} secteurs de travail. Augmentez la cible, ou choisissez les zones d’une seule région à la fois.</translation></message>
<message><source>'{grid}' has no group called '{group}' (it has {groups}). Choose one that it has, add this one as a target group, or leave the group empty to serve everybody.</source><translation>« {grid} » n’a pas de groupe nommé « {group} » (ses groupes : {groups}). Choisissez-en un qu’elle contient, ajoutez celui-ci comme groupe cible, ou laissez le groupe vide pour servir tout le monde.</translation></message>
<message><source>none</source><translation>aucun</translation></message>
<message><source>'{source}' (near {source_place}) does not cover any part of '{layer}' (near {place}). Choose buildings of the same place, or correct the coordinate reference system of the layer that is out of place. In a table, check that longitude and latitude are not swapped.</source><translation>« {source} » (près de {source_place}) ne couvre aucune partie de « {layer} » (près de {place}). Choisissez des bâtiments du même lieu, ou corrigez le système de coordonnées de la couche mal placée. Dans un tableau, vérifiez que longitude et latitude ne sont pas inversées.</translation></message>
<message><source>The known total is {total:,.0f}, but the counts of '{layer}' add up to {counted:,.0f}. Correct or clear the total, which is for all these zones together.</source><translation>Le total connu est de {total:,.0f}, mais les effectifs de « {layer} » totalisent {counted:,.0f}. Corrigez ou effacez le total, qui vaut pour toutes ces zones réunies.</translation></message>
<message><source>In '{layer}', {names} has a count but no area, so its people would be lost. Draw its boundary, or add its count to a neighbour's.</source><translation>Dans « {layer} », {names} a un effectif mais pas de surface : ses habitants seraient perdus. Dessinez sa limite, ou ajoutez son effectif à celui d’une voisine.</translation></message>
<message><source>In '{layer}', zones overlap or repeat: {names}. Their people would count twice. Filter the layer to one level of boundaries, or remove the overlaps.</source><translation>Dans « {layer} », des zones se chevauchent ou se répètent : {names}. Leurs habitants compteraient double. Filtrez la couche sur un seul niveau de limites, ou supprimez les chevauchements.</translation></message>
<message><source>The mask '{mask}' marks nothing. Choose a raster that is above 0 inside the area.</source><translation>Le masque « {mask} » ne marque rien. Choisissez un raster supérieur à 0 dans le secteur.</translation></message>
<message><source>Sentinel-2 misses most lone homes. From your counts, the land on which it found none holds about {density:,.1f} people a km². They are spread evenly, and not placed.</source><translation>Sentinel-2 manque la plupart des habitations isolées. D’après vos effectifs, le terrain où il n’en a trouvé aucune compte environ {density:,.1f} personnes par km². Elles sont réparties uniformément, et non localisées.</translation></message>
<message><source>Sentinel-2 misses most lone homes. With no count to learn from, Hearth assumed {density:,.1f} people a km² on the land where it found none. They are spread evenly, and not placed.</source><translation>Sentinel-2 manque la plupart des habitations isolées. Faute d’effectif sur lequel s’appuyer, Hearth a supposé {density:,.1f} personnes par km² sur le terrain où aucune n’a été trouvée. Elles sont réparties uniformément, et non localisées.</translation></message>
<message><source>No building was found in {examples:,} counted zones, yet people live there. So {zones:,} uncounted zones with none were estimated from those. Their people are spread evenly, and not placed.</source><translation>Aucun bâtiment n’a été trouvé dans {examples:,} zones dénombrées, pourtant habitées. Elles ont donc servi à estimer {zones:,} zones sans effectif ni bâtiment. Les habitants de celles-ci sont répartis uniformément, et non localisés.</translation></message>
<message><source>People by building size and density</source><translation>Personnes selon la taille et la densité des bâtiments</translation></message>
<message><source>People by shelter size</source><translation>Personnes selon la taille des abris</translation></message>
<message><source>By living space</source><translation>Selon la surface habitable</translation></message>
<message><source>learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}</source><translation>apprendre l’occupation demande {fewest_to_learn} zones dénombrées et bâties, et non {count}</translation></message>
<message><source>People per dwelling</source><translation>Personnes par logement</translation></message>
<message><source>These buildings come with no roof sizes. Clear the roof m² a person, and give people per dwelling or choose 'A camp of shelters'.</source><translation>Ces bâtiments n’ont pas de surface de toit. Effacez les m² de toit par personne, et indiquez les personnes par logement ou choisissez « Un camp d’abris ».</translation></message>
<message><source>People per roof area</source><translation>Personnes par surface de toit</translation></message>
<message><source>This building grid measures settled land, not roofs. Clear the roof m² a person.</source><translation>Cette grille mesure le terrain habité, pas les toits. Videz les m² de toit par personne.</translation></message>
<message><source>no count gives a rate, so Hearth assumes {assumption}</source><translation>aucun effectif ne donne de taux, Hearth suppose donc {assumption}</translation></message>
<message><source>you chose it</source><translation>selon votre choix</translation></message>
<message><source>learned occupancy did not beat it on your counts</source><translation>l’occupation apprise n’a pas fait mieux sur vos effectifs</translation></message>
<message><source>it beat both of the HRSL paper's methods on your counts</source><translation>elle a battu les deux méthodes de l’article HRSL sur vos effectifs</translation></message>
<message><source>Learned occupancy</source><translation>Occupation apprise</translation></message>
<message><source>Equal shares for settled cells</source><translation>Parts égales entre cellules habitées</translation></message>
<message><source>By built area</source><translation>Selon la surface bâtie</translation></message>
<message><source>{roof_m2_per_person:g} m² of roof a person</source><translation>{roof_m2_per_person:g} m² de toit par personne</translation></message>
<message><source>{people_per_dwelling:g} people per dwelling</source><translation>{people_per_dwelling:g} personnes par logement</translation></message>
<message><source>that shelters are as full as camps are planned to be</source><translation>que les abris sont occupés selon les normes de planification des camps</translation></message>
<message><source>that buildings hold as many people as similar ones in other countries</source><translation>que les bâtiments abritent autant de personnes que des bâtiments semblables d’autres pays</translation></message>
<message><source>{rate}, with {share:.0%} of buildings inhabited</source><translation>{rate}, avec {share:.0%} de bâtiments habités</translation></message>
<message><source>density</source><translation>densité</translation></message>
<message><source>'{name}' holds only people, and has no place for groups. Choose a population grid as Hearth wrote it.</source><translation>« {name} » ne contient que des personnes, sans place pour des groupes. Choisissez une grille de population telle que Hearth l’a écrite.</translation></message>
<message><source>People were shared among cells of about 30 m by a model, fitted to the counts, of how many people each kind of roof and neighbourhood holds. It predicted counts that it had not seen better than simpler rules did.</source><translation>La population a été répartie entre des cellules d’environ 30 m par un modèle, ajusté aux effectifs, du nombre de personnes qu’abrite chaque type de toit et de voisinage. Il a mieux prédit que des règles plus simples les effectifs qu’il n’avait pas vus.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their built area.</source><translation>La population a été répartie entre des cellules d’environ 30 m en proportion de leur surface bâtie.</translation></message>
<message><source>People were shared equally among the cells of about 30 m that hold a building.</source><translation>La population a été répartie à parts égales entre les cellules d’environ 30 m qui contiennent un bâtiment.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their living space.</source><translation>La population a été répartie entre des cellules d’environ 30 m en proportion de leur surface habitable.</translation></message>
<message><source>People were shared among cells of about 30 m by the number of buildings in the countryside, and by their floor area where roofs cover more of the square kilometre around.</source><translation>La population a été répartie entre des cellules d’environ 30 m selon le nombre de bâtiments à la campagne, et selon leur surface de plancher là où les toits couvrent davantage le kilomètre carré alentour.</translation></message>
<message><source>People were shared among cells of about 30 m by the number and size of their shelters.</source><translation>La population a été répartie entre des cellules d’environ 30 m selon le nombre et la taille de leurs abris.</translation></message>
<message><source>People were shared among cells of about 30 m in proportion to their dwellings.</source><translation>La population a été répartie entre des cellules d’environ 30 m en proportion de leurs logements.</translation></message>
<message><source>Roofs under trees or cloud, and thatch, are often missed. Rocks and walls can be taken for roofs, and buildings that touch for one.</source><translation>Les toits sous les arbres ou les nuages, et ceux de chaume, sont souvent manqués. Des rochers et des murs peuvent être pris pour des toits, et des bâtiments accolés pour un seul.</translation></message>
<message><source>Sentinel-2 misses most scattered homes, so the map is a poor guide to rural settlement.</source><translation>Sentinel-2 manque la plupart des habitations dispersées : la carte renseigne donc mal sur l’habitat rural.</translation></message>
<message><source>Classes of land show neither single buildings nor most lone homes.</source><translation>Les classes de terrain ne montrent ni les bâtiments un à un, ni la plupart des habitations isolées.</translation></message>
<message><source>Buildings that the footprints lack, such as newer ones, get nobody.</source><translation>Les bâtiments absents des emprises, comme les plus récents, ne reçoivent personne.</translation></message>
<message><source>Buildings that the raster lacks get nobody, and the map is no finer than the raster's pixels.</source><translation>Les bâtiments absents du raster ne reçoivent personne, et la carte n’est pas plus fine que les pixels du raster.</translation></message>
<message><source>Buildings that the building grid lacks get nobody.</source><translation>Les bâtiments absents de la grille de bâtiments ne reçoivent personne.</translation></message>
<message><source>Roofs under {size:g} m² were not taken for homes.</source><translation>Les toits de moins de {size:g} m² n’ont pas été considérés comme des habitations.</translation></message>
<message><source>Each {area:g} m² that is built was taken for a dwelling.</source><translation>Un logement a été compté pour {area:g} m² bâtis.</translation></message>
<message><source>The land in {layers} was taken to have no homes.</source><translation>Le terrain de {layers} a été considéré comme sans habitations.</translation></message>
<message><source>Buildings up to {width:g} m outside the zones went to the nearest.</source><translation>Les bâtiments situés jusqu’à {width:g} m hors des zones ont été rattachés à la plus proche.</translation></message>
<message><source>Each zone with a count ({counted:,} of {zones:,}) kept it.</source><translation>Chaque zone dotée d’un effectif ({counted:,} sur {zones:,}) l’a conservé.</translation></message>
<message><source>The counts are of {census_year:g}, projected to {target_year:g}.</source><translation>Les effectifs datent de {census_year:g} et sont projetés à {target_year:g}.</translation></message>
<message><source>The counts are of {census_year:g}.</source><translation>Les effectifs datent de {census_year:g}.</translation></message>
<message><source>The counts come from data of {year}, and were not projected.</source><translation>Les effectifs proviennent de données de {year}, et n’ont pas été projetés.</translation></message>
<message><source>Counts in {areas:,} surveyed areas taught the rates.</source><translation>Les taux ont été tirés des effectifs de {areas:,} secteurs enquêtés.</translation></message>
<message><source>The people counted in them stayed there.</source><translation>Les personnes qui y ont été dénombrées y sont maintenues.</translation></message>
<message><source>The areas were plots drawn by chance within kinds of settlement, and were weighted by those chances.</source><translation>Ces secteurs étaient des parcelles tirées au sort par type d’habitat, pondérées selon leur probabilité de tirage.</translation></message>
<message><source>One total was given for all the zones, and those with no count shared what it left.</source><translation>Un seul total a été donné pour toutes les zones, et celles sans effectif se sont partagé le reste.</translation></message>
<message><source>Zones with no count were estimated from their buildings, at the rates of counted land.</source><translation>Les zones sans effectif ont été estimées d’après leurs bâtiments, aux taux du terrain dénombré.</translation></message>
<message><source>It also drew on {rasters}.</source><translation>Il s’est aussi appuyé sur {rasters}.</translation></message>
<message><source>Intervals come from the survey's design, and from how its plots differed from the rates.</source><translation>Les intervalles viennent du plan de sondage, et des écarts entre les parcelles et les taux.</translation></message>
<message><source>Intervals come from the errors on {zones:,} counts that were held out in turn.</source><translation>Les intervalles viennent des erreurs sur {zones:,} effectifs mis de côté tour à tour.</translation></message>
<message><source>Intervals blend an assumed factor of 2 with the errors on {zones} held-out counts.</source><translation>Les intervalles combinent un facteur supposé de 2 et les erreurs sur {zones} effectifs mis de côté.</translation></message>
<message><source>The map was checked against other true counts, which it was not made from.</source><translation>La carte a été contrôlée avec d’autres effectifs réels, qui n’ont pas servi à la produire.</translation></message>
<message><source>The method was checked by predicting each surveyed area from the others.</source><translation>La méthode a été contrôlée en prédisant chaque secteur enquêté à partir des autres.</translation></message>
<message><source>The method was checked by predicting each counted zone from the others.</source><translation>La méthode a été contrôlée en prédisant chaque zone dénombrée à partir des autres.</translation></message>
<message><source>This is part of one map of {place}, which was made as follows.</source><translation>Ceci fait partie d’une carte d’ensemble ({place}), réalisée comme suit.</translation></message>
<message><source>People who crowded into standing buildings since the earlier date, or left them, are not seen.</source><translation>Les personnes qui, depuis la date précédente, se sont entassées dans les bâtiments existants ou les ont quittés ne sont pas vues.</translation></message>
<message><source>If the assumed rate is wrong, every estimate is wrong by as much: it does not average out.</source><translation>Si le taux supposé est faux, toutes les estimations le sont d’autant : l’erreur ne se compense pas.</translation></message>
<message><source>The counts were taken as exact. Any error in them, or change since, is not in the intervals.</source><translation>Les effectifs ont été tenus pour exacts. Ni leurs erreurs ni leur évolution depuis ne figurent dans les intervalles.</translation></message>
<message><source>This is a model, not a census. Sums over many cells are far surer than any one cell.</source><translation>Ceci est un modèle, et non un recensement. Les sommes sur de nombreuses cellules sont bien plus sûres qu’une cellule seule.</translation></message>
<message><source>Flats and dormitories tend to get too few people, and shops, offices and empty houses too many.</source><translation>Les immeubles et les dortoirs reçoivent en général trop peu de personnes ; les commerces, les bureaux et les maisons vides, trop.</translation></message>
<message><source>Dwellings that were not counted are inhabited buildings, so a block of flats is one.</source><translation>Les logements non dénombrés sont des bâtiments habités : un immeuble compte donc pour un seul.</translation></message>
<message><source>The map shows homes as they stood at the date of the building data.</source><translation>La carte montre les habitations telles qu’elles étaient à la date des données sur les bâtiments.</translation></message>
<message><source>not stated</source><translation>non précisé</translation></message>
<message><source>Boundaries and counts</source><translation>Limites et effectifs</translation></message>
<message><source>{title}. Made on {date} with Hearth {version}, a QGIS plugin, after {paper}.</source><translation>{title}. Réalisé le {date} avec Hearth {version}, une extension de QGIS, d’après {paper}.</translation></message>
<message><source>Data: {makers}.</source><translation>Données : {makers}.</translation></message>
<message><source>Population of {place}</source><translation>Population : {place}</translation></message>
<message><source>Population of {place}, {year:g}</source><translation>Population : {place}, {year:g}</translation></message>
<message><source>Near {position}</source><translation>Près de {position}</translation></message>
<message><source>For zones with no count, Hearth assumes {assumption}.</source><translation>Pour les zones sans effectif, Hearth suppose {assumption}.</translation></message>
<message><source>No count sets this total. It follows from the buildings, and assumes {assumption}.</source><translation>Aucun effectif ne fixe ce total. Il découle des bâtiments, et suppose {assumption}.</translation></message>
<message><source>Here that comes to {rate:,.1f} people a building.</source><translation>Ici, cela fait {rate:,.1f} personnes par bâtiment.</translation></message>
<message><source>Intervals allow only for how the known total divides. No count has checked them here.</source><translation>Les intervalles ne portent que sur la répartition du total connu. Aucun effectif ne les a contrôlés ici.</translation></message>
<message><source>Intervals rest on an assumed factor of 2.</source><translation>Les intervalles reposent sur un facteur supposé de 2.</translation></message>
<message><source>Intervals allow a factor of {factor:.1f} that the whole camp shares, and more for small areas. That is a judgement: the rates are published planning figures, and have not been checked against a counted camp.</source><translation>Les intervalles admettent un facteur de {factor:.1f} commun à tout le camp, et davantage pour les petits secteurs. C’est une appréciation : les taux sont des normes de planification publiées, non contrôlées sur un camp dénombré.</translation></message>
<message><source>Intervals allow a factor of {factor:.1f} that all zones share, and more for small areas. That comes from how far off the same model was in a few counted places, which may be unlike this one.</source><translation>Les intervalles admettent un facteur de {factor:.1f} commun à toutes les zones, et davantage pour les petits secteurs. Il vient des erreurs du même modèle dans quelques lieux dénombrés, qui peuvent différer de celui-ci.</translation></message>
<message><source>If you know how many people live in the whole area, give it as the known total. If not, a survey of a few dozen small plots would replace the assumption.</source><translation>Si vous savez combien de personnes vivent dans tout le secteur, indiquez-le comme total connu. Sinon, une enquête sur quelques dizaines de petites parcelles remplacerait l’hypothèse.</translation></message>
<message><source>Some of the roofs are as small and close as a camp's, which would hold about three times as many people. The interval allows for that. If this is a camp, choose 'A camp of shelters'.</source><translation>Certains toits sont petits et serrés comme ceux d’un camp, qui abriterait environ trois fois plus de personnes. L’intervalle en tient compte. Si c’est un camp, choisissez « Un camp d’abris ».</translation></message>
<message><source>It is this area's share of one known total for {place}, by its buildings.</source><translation>C’est la part de ce secteur, d’après ses bâtiments, dans un total connu pour {place}.</translation></message>
<message><source>It is the total that was given. Hearth worked out only where the people live.</source><translation>C’est le total qui a été donné. Hearth a seulement calculé où vivent les gens.</translation></message>
<message><source>It is the total that was given. How it divides among the zones with no count is estimated.</source><translation>C’est le total qui a été donné. Sa répartition entre les zones sans effectif est estimée.</translation></message>
<message><source>Where there was no count, these people are an assumption. If it is too high or too low, it is so in every area: the error does not average out.</source><translation>Là où il n’y avait pas d’effectif, cette population est une hypothèse. Si elle est trop haute ou trop basse, elle l’est dans chaque secteur : les erreurs ne se compensent pas.</translation></message>
<message><source>{names} (pixels of {sizes} m)</source><translation>{names} (pixels de {sizes} m)</translation></message>
<message><source>Roofs were found in the imagery {imagery} by the HRSL paper's cascade.</source><translation>Les toits ont été détectés dans les images {imagery} par la cascade de l’article HRSL.</translation></message>
<message><source>Roofs were found in the imagery {imagery} by a neural network.</source><translation>Les toits ont été détectés dans les images {imagery} par un réseau de neurones.</translation></message>
<message><source>Roofs were found in the imagery {imagery} by the model '{model}'.</source><translation>Les toits ont été détectés dans les images {imagery} par le modèle « {model} ».</translation></message>
<message><source>The imagery was first enlarged by another network.</source><translation>Les images ont d’abord été agrandies par un autre réseau.</translation></message>
<message><source>Stronger networks redrew those roofs, and looked again at the doubtful ones.</source><translation>Des réseaux plus puissants ont retracé ces toits, et réexaminé les cas douteux.</translation></message>
<message><source>A pixel counted as roof from a probability of {least:g}.</source><translation>Un pixel a été compté comme toit à partir d’une probabilité de {least:g}.</translation></message>
<message><source>Built land was found in the Sentinel-2 imagery {imagery} by a neural network.</source><translation>Le bâti a été détecté dans les images Sentinel-2 {imagery} par un réseau de neurones.</translation></message>
<message><source>Its weights were those of the file '{model}'.</source><translation>Ses poids étaient ceux du fichier « {model} ».</translation></message>
<message><source>Built land was found by classifying the imagery {imagery} ({rule}).</source><translation>Le bâti a été détecté par classification des images {imagery} ({rule}).</translation></message>
<message><source>Buildings were taken from the mapped footprints or points '{layer}'.</source><translation>Les bâtiments proviennent des emprises ou points cartographiés « {layer} ».</translation></message>
<message><source>Buildings were taken from the raster '{layer}' ({units}).</source><translation>Les bâtiments proviennent du raster « {layer} » ({units}).</translation></message>
<message><source>Buildings were taken from a building grid that does not say how it was made.</source><translation>Les bâtiments proviennent d’une grille de bâtiments qui n’indique pas comment elle a été faite.</translation></message>
<message><source>Of {total:,.0f} buildings, {both:,.0f} were in both, {imagery:,.0f} only in the imagery, and {footprints:,.0f} only in the footprints. Those that are too small, or outside the zones, are not dwellings.</source><translation>Sur {total:,.0f} bâtiments, {both:,.0f} figuraient dans les deux sources, {imagery:,.0f} seulement dans les images et {footprints:,.0f} seulement dans les emprises. Ceux qui sont trop petits, ou hors des zones, ne sont pas des logements.</translation></message>
<message><source>No building was in both sources, so nothing shows that they line up.</source><translation>Aucun bâtiment ne figurait dans les deux sources : rien ne montre donc qu’elles se superposent.</translation></message>
<message><source>The roofs were joined with the footprints '{layer}', keeping each building once.</source><translation>Les toits ont été réunis aux emprises « {layer} », chaque bâtiment n’étant gardé qu’une fois.</translation></message>
<message><source>The footprints were moved by up to {shift:.1f} m to lie on the roofs.</source><translation>Les emprises ont été décalées d’au plus {shift:.1f} m pour se caler sur les toits.</translation></message>
<message><source>The network was first taught on the buildings where the two agree.</source><translation>Le réseau a d’abord été entraîné sur les bâtiments où les deux sources concordent.</translation></message>
<message><source>Of those only in the footprints, {beyond:,.0f} lie on land that the imagery does not show.</source><translation>Parmi ceux qui ne sont que dans les emprises, {beyond:,.0f} sont sur un terrain que les images ne montrent pas.</translation></message>
<message><source>'{first}' gave {first_m2:,.0f} m² of buildings, and '{second}' added {second_m2:,.0f} m².</source><translation>« {first} » a donné {first_m2:,.0f} m² de bâtiments, et « {second} » en a ajouté {second_m2:,.0f} m².</translation></message>
<message><source>'{first}' and '{second}' show the same ground, and each place was taken from only one of them.</source><translation>« {first} » et « {second} » montrent le même terrain, et chaque lieu n’a été pris que dans l’une des deux.</translation></message>
<message><source>Footprints also change when mappers catch up or correct themselves. The intervals do not allow for that: check some of the changed buildings on imagery.</source><translation>Les emprises changent aussi quand les cartographes les complètent ou les corrigent. Les intervalles n’en tiennent pas compte : vérifiez quelques bâtiments changés sur des images.</translation></message>
<message><source>A roof that trees now hide looks lost, and one that was rebuilt in its place looks unchanged. Check some of the changed buildings on both images.</source><translation>Un toit désormais caché par des arbres semble disparu, et un toit reconstruit sur place semble inchangé. Vérifiez quelques bâtiments changés sur les deux images.</translation></message>
<message><source>The two dates' buildings were found in different ways, or in imagery of different sharpness. Many differences are then only buildings that one source missed, so the intervals are wide. Like sources give a closer answer.</source><translation>Les bâtiments des deux dates ont été trouvés de façons différentes, ou dans des images de finesse différente. Bien des écarts ne sont alors que des bâtiments manqués par une source, d’où de larges intervalles. Des sources semblables donnent une réponse plus précise.</translation></message>
<message><source>One building grid does not say where in a cell its roofs are, so only 30 m cells were compared. That misses single houses in a town. For a closer answer, give the images or the footprints themselves.</source><translation>Une des grilles de bâtiments ne dit pas où sont les toits dans la cellule : seules des cellules de 30 m ont donc été comparées. En ville, des maisons isolées échappent ainsi à la comparaison. Pour plus de précision, indiquez les images ou les emprises elles-mêmes.</translation></message>
<message><source>These sources show built land and not single buildings, so only new or vanished quarters are found, and the buildings are worked out from their area.</source><translation>Ces sources montrent le bâti et non chaque bâtiment : seuls les quartiers nouveaux ou disparus sont trouvés, et les bâtiments sont déduits de leur surface.</translation></message>
<message><source>{value:,} ({low:,} to {high:,})</source><translation>{value:,} ({low:,} à {high:,})</translation></message>
<message><source>{value:+,} ({low:+,} to {high:+,})</source><translation>{value:+,} ({low:+,} à {high:+,})</translation></message>
<message><source>Yes, it has grown.</source><translation>Oui, il a grandi.</translation></message>
<message><source>The part that was seen both times has grown.</source><translation>La partie vue aux deux dates a grandi.</translation></message>
<message><source>Yes, it has shrunk.</source><translation>Oui, il a diminué.</translation></message>
<message><source>The part that was seen both times has shrunk.</source><translation>La partie vue aux deux dates a diminué.</translation></message>
<message><source>That cannot be told until the mapped area is given.</source><translation>Impossible de le dire sans le secteur cartographié.</translation></message>
<message><source>Some buildings have, but the whole has not clearly grown or shrunk.</source><translation>Certains bâtiments, oui, mais l’ensemble n’a pas nettement grandi ni diminué.</translation></message>
<message><source>Not on the ground that was seen both times, beyond the method's own error.</source><translation>Pas sur le terrain vu aux deux dates, au-delà de l’erreur de la méthode.</translation></message>
<message><source>They follow the buildings: those who lived in lost ones are taken to have left, and new ones to be as full as the old ones of their zone. People who crowd into standing buildings, or leave them, are not seen.</source><translation>Elles suivent les bâtiments : les habitants des bâtiments disparus sont supposés partis, et les nouveaux bâtiments aussi peuplés que les anciens de leur zone. Les personnes qui s’entassent dans les bâtiments existants, ou les quittent, ne sont pas vues.</translation></message>
<message><source>That assumes {assumption}. Give a population grid of the first date, made with counts or a survey, for figures that rest on those.</source><translation>Cela suppose {assumption}. Pour des chiffres fondés sur des effectifs ou une enquête, indiquez une grille de population de la première date faite avec eux.</translation></message>
<message><source>Has the place changed?</source><translation>Le lieu a-t-il changé ?</translation></message>
<message><source>How many people?</source><translation>Combien de personnes ?</translation></message>
<message><source>Gained: {gained}. Lost: {lost}.</source><translation>En plus : {gained}. En moins : {lost}.</translation></message>
<message><source>{after}, from {before:,.0f}.</source><translation>{after}, contre {before:,.0f} auparavant.</translation></message>
<message><source>Plan on the layer 'People per cell, second date'.</source><translation>Planifiez sur la couche « Personnes par cellule, seconde date ».</translation></message>
<message><source>Who lives there at the second date?</source><translation>Qui y vit à la seconde date ?</translation></message>
<message><source>What is left out?</source><translation>Qu’est-ce qui est exclu ?</translation></message>
<message><source>Changed buildings where one image shows little contrast: {count:,.0f}. Haze or a cloud's shadow may only hide them, and the intervals allow for that.</source><translation>Bâtiments changés là où une image est peu contrastée : {count:,.0f}. La brume ou l’ombre d’un nuage ne fait peut-être que les cacher, et les intervalles en tiennent compte.</translation></message>
<message><source>What to check?</source><translation>Que vérifier ?</translation></message>
<message><source>First date</source><translation>Première date</translation></message>
<message><source>Second date</source><translation>Seconde date</translation></message>
<message><source>Ground seen both times</source><translation>Terrain vu aux deux dates</translation></message>
<message><source>{km2:,.2f} km²</source><translation>{km2:,.2f} km²</translation></message>
<message><source>Buildings there at first</source><translation>Bâtiments présents au départ</translation></message>
<message><source>{count:,.0f}</source><translation>{count:,.0f}</translation></message>
<message><source>Buildings gained</source><translation>Bâtiments nouveaux</translation></message>
<message><source>Buildings lost</source><translation>Bâtiments disparus</translation></message>
<message><source>Net buildings</source><translation>Solde de bâtiments</translation></message>
<message><source>Net people</source><translation>Solde de personnes</translation></message>
<message><source>Shift taken out</source><translation>Décalage corrigé</translation></message>
<message><source>{metres:.1f} m</source><translation>{metres:.1f} m</translation></message>
<message><source>Buildings of the first date on ground that the second did not see: {count:,.0f}.</source><translation>Bâtiments de la première date sur un terrain non vu à la seconde : {count:,.0f}.</translation></message>
<message><source>Buildings of the second date on ground that the first did not see: {count:,.0f}.</source><translation>Bâtiments de la seconde date sur un terrain non vu à la première : {count:,.0f}.</translation></message>
<message><source>They were not compared, and count as neither gained nor lost.</source><translation>Ils n’ont pas été comparés, et ne comptent ni comme nouveaux ni comme disparus.</translation></message>
<message><source>They may well have changed, so the intervals reach that far. If the footprints are complete in an area, such as your zones, give it as the mapped area, and run again.</source><translation>Ils ont très bien pu changer, et les intervalles vont donc jusque-là. Si les emprises sont complètes dans un secteur, comme vos zones, indiquez-le comme secteur cartographié, et relancez.</translation></message>
<message><source>Of the people gained, {people:,.0f} live beyond the first date's population map, and so are not in the second date's. To include them, make the first with wider boundaries.</source><translation>Parmi les personnes en plus, {people:,.0f} vivent hors de la carte de population de la première date, et manquent donc à celle de la seconde. Pour les inclure, refaites la première avec des limites plus larges.</translation></message>
<message><source>Buildings at first</source><translation>Bâtiments au départ</translation></message>
<message><source>People gained</source><translation>Personnes en plus</translation></message>
<message><source>People lost</source><translation>Personnes en moins</translation></message>
<message><source>Net, low</source><translation>Solde, bas</translation></message>
<message><source>Net, high</source><translation>Solde, haut</translation></message>
<message><source>People at first</source><translation>Personnes au départ</translation></message>
<message><source>People at the second date</source><translation>Personnes à la seconde date</translation></message>
<message><source>Low</source><translation>Bas</translation></message>
<message><source>High</source><translation>Haut</translation></message>
<message><source>Zone</source><translation>Zone</translation></message>
<message><source>Share seen both times</source><translation>Part vue aux deux dates</translation></message>
<message><source>Buildings gained: {gained:,.0f}. Buildings lost: {lost:,.0f}.</source><translation>Bâtiments nouveaux : {gained:,.0f}. Bâtiments disparus : {lost:,.0f}.</translation></message>
<message><source>Only part could be compared. {headline}</source><translation>Seule une partie a pu être comparée. {headline}</translation></message>
<message><source>Figures, with 90% intervals</source><translation>Chiffres, avec intervalles à 90 %</translation></message>
<message><source>Change</source><translation>Évolution</translation></message>
<message><source>Net people, where most changed</source><translation>Solde de personnes, aux plus forts changements</translation></message>
<message><source>Both</source><translation>Les deux</translation></message>
<message><source>Not seen both times</source><translation>Non vu aux deux dates</translation></message>
<message><source>Change between the two dates</source><translation>Évolution entre les deux dates</translation></message>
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
<message><source>Left out: on unseen land or with no position</source><translation>Écartés : en terrain non vu ou sans position</translation></message>
<message><source>{within_100_m:.1f}% of households are within 100 m of a settled cell</source><translation>{within_100_m:.1f} % des ménages sont à moins de 100 m d’une cellule habitée</translation></message>
<message><source>Households</source><translation>Ménages</translation></message>
<message><source>{area:,.2f} km² ({other_area:.1%})</source><translation>{area:,.2f} km² ({other_area:.1%})</translation></message>
<message><source>All agree on {km2:.1%} of the land compared</source><translation>Toutes s’accordent sur {km2:.1%} du terrain comparé</translation></message>
<message><source>Settled in</source><translation>Habité selon</translation></message>
<message><source>Hearth stands alone in {patch_count:,} areas of two cells or more.</source><translation>Hearth est seul de son avis dans {patch_count:,} secteurs d’au moins deux cellules.</translation></message>
<message><source>The largest {count:,} are in the layer to review.</source><translation>Les {count:,} plus grands sont dans la couche à examiner.</translation></message>
<message><source>Combinations</source><translation>Combinaisons</translation></message>
<message><source>% of the land</source><translation>% du terrain</translation></message>
<message><source>{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land</source><translation>{areas:,.0f} : {land:.2f} % du terrain, {settled:.2f} % du terrain habité</translation></message>
<message><source>% of the settled land</source><translation>% du terrain habité</translation></message>
<message><source>Disagreements</source><translation>Désaccords</translation></message>
<message><source>Areas by verdict</source><translation>Secteurs par verdict</translation></message>
<message><source>Verdicts</source><translation>Verdicts</translation></message>
<message><source>Verdict</source><translation>Verdict</translation></message>
<message><source>With nothing to measure to, there are no distances.</source><translation>Sans rien vers quoi mesurer, il n’y a pas de distances.</translation></message>
<message><source>{percent}% live within</source><translation>{percent} % vivent à moins de</translation></message>
<message><source>{km_holding:,.2f} km</source><translation>{km_holding:,.2f} km</translation></message>
<message><source>Distance to the nearest {target}</source><translation>Distance au plus proche : {target}</translation></message>
<message><source>People by distance to the nearest {target}</source><translation>Personnes selon la distance au plus proche : {target}</translation></message>
<message><source>Distances</source><translation>Distances</translation></message>
<message><source>People, %</source><translation>Personnes, %</translation></message>
<message><source>Within, km</source><translation>À moins de, km</translation></message>
<message><source>{urban_percent:.1f}% of people live in urban clusters</source><translation>{urban_percent:.1f} % des personnes vivent en agglomération urbaine</translation></message>
<message><source>urban cluster</source><translation>agglomération urbaine</translation></message>
<message><source>Clusters</source><translation>Groupes</translation></message>
<message><source>Urban share, %</source><translation>Part urbaine, %</translation></message>
<message><source>Urban</source><translation>Urbain</translation></message>
<message><source>(blank)</source><translation>(vide)</translation></message>
<message><source>Errors</source><translation>Erreurs</translation></message>
<message><source>counted</source><translation>dénombrée</translation></message>
<message><source>estimated</source><translation>estimée</translation></message>
<message><source>Basis</source><translation>Base</translation></message>
<message><source>Reports written: {count:,}</source><translation>Rapports écrits : {count:,}</translation></message>
<message><source>Districts</source><translation>Districts</translation></message>
<message><source>The grid has no estimate for {names}, so they have no report.</source><translation>Pas d’estimation dans la grille, donc pas de rapport, pour : {names}.</translation></message>
<message><source>District</source><translation>District</translation></message>
<message><source>File</source><translation>Fichier</translation></message>
<message><source>'{name}' does not say how it was made. Choose 'People per cell' from a run.</source><translation>« {name} » n’indique pas comment elle a été faite. Choisissez « Personnes par cellule » d’un calcul.</translation></message>
<message><source>That would be {count:,} reports, and one run writes {most:,} at most. Choose the field that names each polygon's district, or select fewer.</source><translation>Cela ferait {count:,} rapports, et un calcul en écrit {most:,} au plus. Choisissez le champ qui nomme le district de chaque polygone, ou sélectionnez-en moins.</translation></message>
<message><source>Population grid</source><translation>Grille de population</translation></message>
<message><source>Districts or zones</source><translation>Districts ou zones</translation></message>
<message><source>District field</source><translation>Champ de district</translation></message>
<message><source>'{grid}' has no estimate in '{layer}'. Choose districts of the same place.</source><translation>« {grid} » n’a aucune estimation dans « {layer} ». Choisissez des districts du même lieu.</translation></message>
<message><source>Zones scored</source><translation>Zones évaluées</translation></message>
<message><source>Sum of differences</source><translation>Somme des écarts</translation></message>
<message><source>{sum_delta} {what} (all the zones' misses added up)</source><translation>{sum_delta} {what} (les écarts de toutes les zones additionnés)</translation></message>
<message><source>RMSE</source><translation>REQM</translation></message>
<message><source>{rmse} {what} (a zone's typical miss, with large ones weighing more)</source><translation>{rmse} {what} (l’écart typique d’une zone, les grands pesant davantage)</translation></message>
<message><source>Pearson correlation</source><translation>Corrélation de Pearson</translation></message>
<message><source>{pearson} (1 if estimates rise exactly with the counts)</source><translation>{pearson} (1 si les estimations croissent exactement avec les effectifs)</translation></message>
<message><source>AvgRelDelta</source><translation>Écart rel. moyen</translation></message>
<message><source>{avg_rel_delta} (a zone's mean miss as a share of its count)</source><translation>{avg_rel_delta} (l’écart moyen d’une zone, en part de son effectif)</translation></message>
<message><source>{r2} (1 is perfect, and 0 no better than the mean)</source><translation>{r2} (1 est parfait, et 0 pas mieux que la moyenne)</translation></message>
<message><source>Pearson</source><translation>Pearson</translation></message>
<message><source>Zones not scored: {reasons}.</source><translation>Zones non évaluées : {reasons}.</translation></message>
<message><source>Error against zone size</source><translation>Erreur selon la taille de la zone</translation></message>
<message><source>True against estimated</source><translation>Réel et estimé</translation></message>
<message><source>{miss}: {cause}</source><translation>{miss} : {cause}</translation></message>
<message><source>The largest errors, and their likeliest causes</source><translation>Les plus grandes erreurs et leurs causes les plus probables</translation></message>
<message><source>people</source><translation>personnes</translation></message>
<message><source>{people:,.0f}, in {names}</source><translation>{people:,.0f}, dans {names}</translation></message>
<message><source>People placed where none live</source><translation>Personnes localisées là où nul ne vit</translation></message>
<message><source>too many</source><translation>de trop</translation></message>
<message><source>too few</source><translation>de moins</translation></message>
<message><source>True</source><translation>Réel</translation></message>
<message><source>Estimate</source><translation>Estimation</translation></message>
<message><source>Error, %</source><translation>Erreur, %</translation></message>
<message><source>Not scored because</source><translation>Non évaluée car</translation></message>
<message><source>Likeliest cause</source><translation>Cause la plus probable</translation></message>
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
<message><source>dwellings</source><translation>logements</translation></message>
<message><source>Overall</source><translation>Ensemble</translation></message>
<message><source>Region</source><translation>Région</translation></message>
<message><source>Of</source><translation>Mesure</translation></message>
<message><source>By region</source><translation>Par région</translation></message>
<message><source>True regressed on estimated</source><translation>Régression du réel sur l’estimé</translation></message>
<message><source>By zone size</source><translation>Par taille de zone</translation></message>
<message><source>{count} grids on the same {zones:,} zones</source><translation>{count} grilles sur les mêmes {zones:,} zones</translation></message>
<message><source>Grids</source><translation>Grilles</translation></message>
<message><source>Grid</source><translation>Grille</translation></message>
<message><source>Coordinate reference system</source><translation>Système de coordonnées de référence</translation></message>
<message><source>Pixels</source><translation>Pixels</translation></message>
<message><source>{width:,} by {height:,}</source><translation>{width:,} sur {height:,}</translation></message>
<message><source>{total:,.0f} people</source><translation>{total:,.0f} personnes</translation></message>
<message><source>In the export</source><translation>Dans l’export</translation></message>
<message><source>{people:,.1f} people live outside the raster whose grid was taken. So that nobody is lost, the export has the same pixels but another extent.</source><translation>{people:,.1f} personnes vivent hors du raster dont la grille a été reprise. Pour ne perdre personne, l’export a les mêmes pixels mais une autre étendue.</translation></message>
<message><source>This system cuts the place in two on the date line, so the export is as wide as the world. Leave the system empty to keep it in one piece.</source><translation>Ce système coupe le lieu en deux sur la ligne de changement de date : l’export est donc aussi large que le monde. Laissez le système vide pour le garder d’un seul tenant.</translation></message>
<message><source>Bands</source><translation>Bandes</translation></message>
<message><source>Band</source><translation>Bande</translation></message>
<message><source>Total</source><translation>Total</translation></message>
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
<message><source>Too many, by over 100%</source><translation>Surestimé de plus de 100 %</translation></message>
<message><source>Too many, by 50 to 100%</source><translation>Surestimé de 50 à 100 %</translation></message>
<message><source>Within 50%</source><translation>À 50 % près</translation></message>
<message><source>Too few, by over 50%</source><translation>Sous-estimé de plus de 50 %</translation></message>
<message><source>Too many: nobody lives there</source><translation>Surestimé : personne n’y vit</translation></message>
<message><source>Not scored</source><translation>Non évalué</translation></message>
<message><source>Up to {limit}</source><translation>Jusqu’à {limit}</translation></message>
<message><source>{low} to {high}</source><translation>{low} à {high}</translation></message>
<message><source>Over {limit}</source><translation>Plus de {limit}</translation></message>
<message><source>{km:,.10g} km</source><translation>{km:,.10g} km</translation></message>
<message><source>{m:g} m</source><translation>{m:g} m</translation></message>
<message><source>N</source><translation>N</translation></message>
<message><source>No estimate</source><translation>Pas d’estimation</translation></message>
<message><source>Unseen (striped)</source><translation>Non vu (hachuré)</translation></message>
<message><source>People per km²</source><translation>Personnes par km²</translation></message>
<message><source>Too many or too few</source><translation>De trop ou de moins</translation></message>
<message><source>Name</source><translation>Nom</translation></message>
<message><source>Not placed</source><translation>Non localisées</translation></message>
<message><source>Share with an estimate</source><translation>Part avec estimation</translation></message>
<message><source>People beyond reach</source><translation>Personnes hors de portée</translation></message>
<message><source>Beyond reach, %</source><translation>Hors de portée, %</translation></message>
<message><source>Nearest facility</source><translation>Structure la plus proche</translation></message>
<message><source>Distance, m</source><translation>Distance, m</translation></message>
<message><source>Rank</source><translation>Rang</translation></message>
<message><source>Settlement</source><translation>Localité</translation></message>
<message><source>People added</source><translation>Personnes ajoutées</translation></message>
<message><source>People reached</source><translation>Personnes desservies</translation></message>
<message><source>Reached, %</source><translation>Desservies, %</translation></message>
<message><source>Reach, m</source><translation>Portée, m</translation></message>
<message><source>Longitude</source><translation>Longitude</translation></message>
<message><source>Latitude</source><translation>Latitude</translation></message>
<message><source>Note</source><translation>Remarque</translation></message>
<message><source>Kind</source><translation>Type</translation></message>
<message><source>Everybody</source><translation>Tout le monde</translation></message>
<message><source>not defined</source><translation>non défini</translation></message>
<message><source>Id</source><translation>Id</translation></message>
<message><source>Other names</source><translation>Autres noms</translation></message>
<message><source>Places</source><translation>Lieux</translation></message>
<message><source>Longest walk, m</source><translation>Plus long trajet, m</translation></message>
<message><source>{count:,}, with {people:,.0f} people</source><translation>{count:,}, avec {people:,.0f} personnes</translation></message>
<message><source>Check these on the ground</source><translation>À vérifier sur le terrain</translation></message>
<message><source>Settlements with no name</source><translation>Localités sans nom</translation></message>
<message><source>Names with no settlement</source><translation>Noms sans localité</translation></message>
<message><source>No settlement was found at {names}. Each may have been missed, have moved, or be misplaced in the layer.</source><translation>Aucune localité n’a été trouvée à : {names}. Chacune a pu être manquée, s’être déplacée, ou être mal placée dans la couche.</translation></message>
<message><source>To the nearest settlement, m</source><translation>Jusqu’à la localité la plus proche, m</translation></message>
<message><source>Places left out, for lying beyond the mapped zones or having no name or position: {count:,}.</source><translation>Lieux écartés, car hors des zones cartographiées ou sans nom ou position : {count:,}.</translation></message>
<message><source>Towns, from {people:,} people</source><translation>Villes, dès {people:,} personnes</translation></message>
<message><source>Villages, from {people:,} people</source><translation>Villages, dès {people:,} personnes</translation></message>
<message><source>Hamlets</source><translation>Hameaux</translation></message>
<message><source>Settlements: {count:,}, with {people}</source><translation>Localités : {count:,}, avec {people}</translation></message>
<message><source>In settlements</source><translation>Dans les localités</translation></message>
<message><source>In no settlement: {people}. They are spread evenly, over land that was unseen or where no building was found.</source><translation>Hors de toute localité : {people}. Elles sont réparties uniformément, sur un terrain non vu ou sans bâtiment trouvé.</translation></message>
<message><source>About {km2:,.1f} km² was neither seen nor counted. Any settlements there are missing from these.</source><translation>Environ {km2:,.1f} km² n’ont été ni vus ni dénombrés. Les localités qui s’y trouveraient manquent ici.</translation></message>
<message><source>Within {share:.0%} of {target:,.0f} people</source><translation>{target:,.0f} personnes à {share:.0%} près</translation></message>
<message><source>Smaller</source><translation>Plus petits</translation></message>
<message><source>Larger</source><translation>Plus grands</translation></message>
<message><source>Work areas: {count:,}, with {people}</source><translation>Secteurs de travail : {count:,}, avec {people}</translation></message>
<message><source>Sizes</source><translation>Tailles</translation></message>
<message><source>everybody</source><translation>tout le monde</translation></message>
<message><source>Doses or kits ({served})</source><translation>Doses ou kits ({served})</translation></message>
<message><source>Team-days ({served})</source><translation>Jours-équipe ({served})</translation></message>
<message><source>In all areas</source><translation>Dans tous les secteurs</translation></message>
<message><source>An area is smaller where more people would live over {metres:,.0f} m apart, or where they do not divide evenly.</source><translation>Un secteur est plus petit là où, avec plus d’habitants, certains vivraient à plus de {metres:,.0f} m les uns des autres, ou là où la population ne se divise pas en parts égales.</translation></message>
<message><source>An area is larger where two would fit the target worse, or where one cell holds more.</source><translation>Un secteur est plus grand là où deux s’écarteraient davantage de la cible, ou là où une seule cellule la dépasse.</translation></message>
<message><source>{people:,.0f} people of the grid live outside the zones, and are in no area.</source><translation>{people:,.0f} personnes de la grille vivent hors des zones, et ne sont dans aucun secteur.</translation></message>
<message><source>True people (shaded: within 50%)</source><translation>Personnes réelles (grisé : à 50 % près)</translation></message>
<message><source>Estimated people</source><translation>Personnes estimées</translation></message>
<message><source>Too many</source><translation>Surestimé</translation></message>
<message><source>Too few</source><translation>Sous-estimé</translation></message>
<message><source>Zone area, km²</source><translation>Surface de la zone, km²</translation></message>
<message><source>Off by, % (200 or more at the top)</source><translation>Écart, % (200 ou plus en haut)</translation></message>
<message><source>Distance, km</source><translation>Distance, km</translation></message>
<message><source>People within it, %</source><translation>Personnes en deçà, %</translation></message>
<message><source>People spread evenly, for want of buildings</source><translation>Personnes réparties uniformément, faute de bâtiments</translation></message>
<message><source>In the area</source><translation>Dans le secteur</translation></message>
<message><source>The grid has an estimate for only {covered:.0%} of the area; the rest is not counted.</source><translation>La grille n’a d’estimation que pour {covered:.0%} du secteur ; le reste n’est pas compté.</translation></message>
<message><source>too few footprints for its people, so taken as unmapped: people spread evenly</source><translation>trop peu d’emprises pour ses habitants, donc tenue pour non cartographiée : personnes réparties uniformément</translation></message>
<message><source>no building found: people spread evenly</source><translation>aucun bâtiment trouvé : personnes réparties uniformément</translation></message>
<message><source>less than half seen: the unseen part's people are spread evenly</source><translation>moins de la moitié vue : les habitants de la partie non vue sont répartis uniformément</translation></message>
<message><source>no count and partly unseen: the estimate is for the seen part only</source><translation>pas d’effectif et en partie non vue : l’estimation ne vaut que pour la partie vue</translation></message>
<message><source>no count and no building found</source><translation>pas d’effectif et aucun bâtiment trouvé</translation></message>
<message><source>most people not placed: the source misses small homes</source><translation>la plupart des personnes non localisées : la source manque les petites habitations</translation></message>
<message><source>no count and not seen: no estimate</source><translation>pas d’effectif et non vue : pas d’estimation</translation></message>
<message><source>from the dwelling field</source><translation>d’après le champ des logements</translation></message>
<message><source>{inhabited_share:.0%} of the buildings</source><translation>{inhabited_share:.0%} des bâtiments</translation></message>
<message><source> of {smallest_dwelling_m2:g} m² or more</source><translation> d’au moins {smallest_dwelling_m2:g} m²</translation></message>
<message><source>, at an assumed {m2_per_dwelling:g} m² each</source><translation>, supposés de {m2_per_dwelling:g} m² chacun</translation></message>
<message><source>a factor of {factor:.1f} that all zones share, and more for each</source><translation>un facteur de {factor:.1f} commun à toutes les zones, et davantage pour chacune</translation></message>
<message><source>calibrated on {zones:,} held-out zones</source><translation>calibrés sur {zones:,} zones mises de côté</translation></message>
<message><source>an assumed factor of 2</source><translation>un facteur supposé de 2</translation></message>
<message><source>, adjusted by {zones} held-out zones</source><translation>, ajusté par {zones} zones mises de côté</translation></message>
<message><source>{method}: {reason}</source><translation>{method} : {reason}</translation></message>
<message><source>{method}: no counted zone had enough seen buildings to learn from</source><translation>{method} : aucune zone dénombrée n’avait assez de bâtiments vus pour en tirer un taux</translation></message>
<message><source>{counted:,} counted, {count:,} without a count</source><translation>{counted:,} dénombrées, {count:,} sans effectif</translation></message>
<message><source>Land seen</source><translation>Terrain vu</translation></message>
<message><source>Method</source><translation>Méthode</translation></message>
<message><source>Device</source><translation>Processeur</translation></message>
<message><source>none: an existing building grid was used</source><translation>aucun : une grille de bâtiments existante a servi</translation></message>
<message><source>People not placed</source><translation>Personnes non localisées</translation></message>
<message><source>{people:,.0f} ({share:.0%}), spread evenly</source><translation>{people:,.0f} ({share:.0%}), réparties uniformément</translation></message>
<message><source>Intervals</source><translation>Intervalles</translation></message>
<message><source>from the survey's design</source><translation>d’après le plan de sondage</translation></message>
<message><source>for each zone's share of the known total</source><translation>pour la part de chaque zone dans le total connu</translation></message>
<message><source>Dwellings (buildings, unless counted)</source><translation>Logements (bâtiments, sauf si dénombrés)</translation></message>
<message><source>Area, km²</source><translation>Surface, km²</translation></message>
<message><source>In all</source><translation>Au total</translation></message>
<message><source>By age</source><translation>Par âge</translation></message>
<message><source>The reference gives no independent check. </source><translation>La référence ne donne aucun contrôle indépendant. </translation></message>
<message><source>There is no error map, because nothing independent can check the estimates. A reference layer of true counts would give one, and so would counts for at least {fewest_to_hold_out} well-seen zones.</source><translation>Il n’y a pas de carte d’erreur, car rien d’indépendant ne peut contrôler les estimations. Une couche de référence d’effectifs réels en donnerait une, de même que des effectifs pour au moins {fewest_to_hold_out} zones bien vues.</translation></message>
<message><source>This run</source><translation>Ce calcul</translation></message>
<message><source> people</source><translation> personnes</translation></message>
<message><source>Mean error on counted zones held out</source><translation>Erreur moyenne sur les zones dénombrées mises de côté</translation></message>
<message><source>{flag} in {names}.</source><translation>{flag} dans {names}.</translation></message>
<message><source>Seen, %</source><translation>Vu, %</translation></message>
<message><source>People within reach, %</source><translation>Personnes à portée, %</translation></message>
<message><source>{limit:g} minutes on foot</source><translation>{limit:g} minutes à pied</translation></message>
<message><source>{limit:g} km on foot</source><translation>{limit:g} km à pied</translation></message>
<message><source>{limit:g} km</source><translation>{limit:g} km</translation></message>
<message><source>min</source><translation>min</translation></message>
<message><source>{low:g} to {high:g} {unit}</source><translation>{low:g} à {high:g} {unit}</translation></message>
<message><source>Over {low:g} {unit}</source><translation>Plus de {low:g} {unit}</translation></message>
<message><source>Distances are straight lines. Give roads or barriers to measure on foot.</source><translation>Les distances sont à vol d’oiseau. Indiquez des routes ou des obstacles pour les mesurer à pied.</translation></message>
<message><source>A kilometre off the roads counts as {km:.3g} km on them.</source><translation>Un kilomètre hors route compte pour {km:.3g} km sur route.</translation></message>
<message><source>Barriers are crossed only where a road crosses them.</source><translation>Les obstacles ne se franchissent que là où une route les traverse.</translation></message>
<message><source>With no roads there are no bridges, so barriers are never crossed.</source><translation>Sans routes, il n’y a pas de ponts : les obstacles ne sont donc jamais franchis.</translation></message>
<message><source>Spread evenly</source><translation>Réparties uniformément</translation></message>
<message><source>Everyone</source><translation>Tout le monde</translation></message>
<message><source>Within reach</source><translation>À portée</translation></message>
<message><source>Beyond reach</source><translation>Hors de portée</translation></message>
<message><source>{reached:,.0f} people ({percent:g}%) live within {limit}</source><translation>{reached:,.0f} personnes ({percent:g} %) vivent à moins de {limit}</translation></message>
<message><source>No way on foot</source><translation>Aucun accès à pied</translation></message>
<message><source>Facility</source><translation>Structure</translation></message>
<message><source>Distance to the nearest facility</source><translation>Distance à la structure la plus proche</translation></message>
<message><source>{people:,.0f} ({percent:g}%)</source><translation>{people:,.0f} ({percent:g} %)</translation></message>
<message><source>{count:,}, with {people:,.0f} people beyond reach</source><translation>{count:,}, avec {people:,.0f} personnes hors de portée</translation></message>
<message><source>Not reached</source><translation>Non desservies</translation></message>
<message><source>Partly reached</source><translation>Desservies en partie</translation></message>
<message><source>The facilities that reach most</source><translation>Les structures qui desservent le plus de personnes</translation></message>
<message><source>This grid shows no settlements. Give a layer of them to see which are left out.</source><translation>Cette grille ne montre aucune localité. Indiquez une couche de localités pour voir lesquelles sont laissées de côté.</translation></message>
<message><source>{people:,.0f} people have no way to any facility on foot, and count in the last band.</source><translation>{people:,.0f} personnes n’ont accès à pied à aucune structure, et comptent dans la dernière tranche.</translation></message>
<message><source>These have no catchment, since another facility is at least as near to all the land: {names}.</source><translation>Ces structures n’ont pas d’aire de desserte, car une autre est partout au moins aussi proche : {names}.</translation></message>
<message><source>Unreached settlements</source><translation>Localités non desservies</translation></message>
<message><source>The rest live beyond the reach of every candidate. Add candidates, or give a longer reach.</source><translation>Les autres vivent hors de portée de tous les sites candidats. Ajoutez des candidats, ou augmentez la portée.</translation></message>
<message><source>Sites go only where buildings were found, and the rest are spread evenly over land beyond their reach, or are cut off. To put sites among them, give candidates.</source><translation>Les sites ne vont que là où des bâtiments ont été trouvés ; les autres personnes sont réparties uniformément hors de leur portée, ou sont enclavées. Pour placer des sites parmi elles, indiquez des sites candidats.</translation></message>
<message><source>No choice of sites reaches {percent:g}%.</source><translation>Aucun choix de sites ne dessert {percent:g} %.</translation></message>
<message><source>Sites</source><translation>Sites</translation></message>
<message><source>Reached before</source><translation>Desservies auparavant</translation></message>
<message><source>You asked for {count:,} sites, but no other place that a site may go would add anyone.</source><translation>Vous avez demandé {count:,} sites, mais aucun autre emplacement possible n’ajouterait qui que ce soit.</translation></message>
<message><source>These sites add nobody where they stand: {names}.</source><translation>Ces sites n’ajoutent personne là où ils sont : {names}.</translation></message>
<message><source>People reached against new sites</source><translation>Personnes desservies selon le nombre de nouveaux sites</translation></message>
<message><source>That is as many as before.</source><translation>C’est autant qu’avant.</translation></message>
<message><source>That is {people:,.0f} more than before.</source><translation>C’est {people:,.0f} de plus qu’avant.</translation></message>
<message><source>That is {people:,.0f} fewer than before.</source><translation>C’est {people:,.0f} de moins qu’avant.</translation></message>
<message><source>Model file</source><translation>Fichier de modèle</translation></message>
<message><source>Model's pixel, cm</source><translation>Pixel du modèle, cm</translation></message>
<message><source>Building class</source><translation>Classe des bâtiments</translation></message>
<message><source>Roof threshold</source><translation>Seuil de toit</translation></message>
<message><source>Model's input</source><translation>Entrée du modèle</translation></message>
<message><source>Cascade</source><translation>Cascade</translation></message>
<message><source>Enlarge with a network first</source><translation>Agrandir d’abord par un réseau</translation></message>
<message><source>Band order</source><translation>Ordre des bandes</translation></message>
<message><source>Sentinel-2 offset</source><translation>Décalage Sentinel-2</translation></message>
<message><source>Quality</source><translation>Qualité</translation></message>
<message><source>Dask scheduler</source><translation>Ordonnanceur Dask</translation></message>
<message><source>Building outlines</source><translation>Contours des bâtiments</translation></message>
<message><source>Target groups</source><translation>Groupes cibles</translation></message>
<message><source>Name of the place</source><translation>Nom du lieu</translation></message>
<message><source>Building grid</source><translation>Grille de bâtiments</translation></message>
<message><source>Building data</source><translation>Données sur les bâtiments</translation></message>
<message><source>Mapped area</source><translation>Secteur cartographié</translation></message>
<message><source>Units</source><translation>Unités</translation></message>
<message><source>Least confidence</source><translation>Confiance minimale</translation></message>
<message><source>Population field</source><translation>Champ de population</translation></message>
<message><source>Table of counts</source><translation>Tableau d’effectifs</translation></message>
<message><source>Sheet</source><translation>Feuille</translation></message>
<message><source>Code column</source><translation>Colonne de code</translation></message>
<message><source>Boundaries' code field</source><translation>Champ de code des limites</translation></message>
<message><source>Population column</source><translation>Colonne de population</translation></message>
<message><source>Dwelling field</source><translation>Champ des logements</translation></message>
<message><source>Sex and age fields</source><translation>Champs de sexe et d’âge</translation></message>
<message><source>Accept unusual counts</source><translation>Accepter des effectifs inhabituels</translation></message>
<message><source>Census year</source><translation>Année du recensement</translation></message>
<message><source>Target year</source><translation>Année cible</translation></message>
<message><source>Growth, % a year</source><translation>Croissance, % par an</translation></message>
<message><source>Growth field</source><translation>Champ de croissance</translation></message>
<message><source>Other censuses</source><translation>Autres recensements</translation></message>
<message><source>Known total</source><translation>Total connu</translation></message>
<message><source>Reference field</source><translation>Champ de référence</translation></message>
<message><source>Survey field</source><translation>Champ de l’enquête</translation></message>
<message><source>Household size column</source><translation>Colonne de taille du ménage</translation></message>
<message><source>A camp of shelters</source><translation>Un camp d’abris</translation></message>
<message><source>Share of buildings inhabited</source><translation>Part des bâtiments habités</translation></message>
<message><source>Roof m² a person</source><translation>m² de toit par personne</translation></message>
<message><source>Smallest dwelling, m²</source><translation>Plus petit logement, m²</translation></message>
<message><source>Built m² a dwelling</source><translation>m² bâtis par logement</translation></message>
<message><source>Coastal buffer, m</source><translation>Marge côtière, m</translation></message>
<message><source>yes</source><translation>oui</translation></message>
<message><source>no</source><translation>non</translation></message>
<message><source>Limits</source><translation>Limites de l’estimation</translation></message>
<message><source>Used as</source><translation>Usage</translation></message>
<message><source>Source</source><translation>Source</translation></message>
<message><source>Credit</source><translation>Attribution</translation></message>
<message><source>Licence</source><translation>Licence</translation></message>
<message><source>Sources</source><translation>Sources</translation></message>
<message><source>How to cite</source><translation>Comment citer</translation></message>
<message><source>Checks and statistics</source><translation>Contrôles et statistiques</translation></message>
<message><source>Inputs and settings</source><translation>Données et réglages</translation></message>
<message><source>All {count:,} plots</source><translation>Les {count:,} parcelles</translation></message>
<message><source>{count:,} plots</source><translation>{count:,} parcelles</translation></message>
<message><source>{drawn:,} of {all:,}; spares: {spares:,}</source><translation>{drawn:,} sur {all:,} ; réserves : {spares:,}</translation></message>
<message><source>Buildings to visit</source><translation>Bâtiments à visiter</translation></message>
<message><source>{some:,.0f} of {all:,.0f}</source><translation>{some:,.0f} sur {all:,.0f}</translation></message>
<message><source>Hectares to search on foot</source><translation>Hectares à parcourir à pied</translation></message>
<message><source>Team-hours for both, without travel</source><translation>Heures-équipe pour les deux, hors trajets</translation></message>
<message><source>Largest plot or spare, hectares</source><translation>Plus grande parcelle ou réserve, hectares</translation></message>
<message><source>Longest plot or spare, hours</source><translation>Plus longue parcelle ou réserve, heures</translation></message>
<message><source>How precise?</source><translation>Quelle précision ?</translation></message>
<message><source>These plots cover all the seen land, so this is a full count.</source><translation>Ces parcelles couvrent tout le terrain vu : c’est un dénombrement exhaustif.</translation></message>
<message><source>About {usual} of the total, nine times in ten. That assumes that plots differ by {variation:.0%} in their people for the same buildings. With half that, expect {best}; with half as much again, {worst}.</source><translation>Environ {usual} du total, neuf fois sur dix. Cela suppose qu’à bâtiments égaux, la population des parcelles varie de {variation:.0%}. Avec moitié moins, comptez {best} ; avec moitié plus, {worst}.</translation></message>
<message><source>{share:.0%} of the area was not seen. It has no plots, and the survey will say nothing of its people.</source><translation>{share:.0%} du secteur n’a pas été vu. Cette partie n’a pas de parcelles, et l’enquête ne dira rien de sa population.</translation></message>
<message><source>No building was found anywhere, so plots are drawn by area, and may do much worse than this.</source><translation>Aucun bâtiment n’a été trouvé : les parcelles sont donc tirées selon leur surface, et la précision peut être bien moindre.</translation></message>
<message><source>Every plot of the area has buildings, so none is drawn on land where nothing was found.</source><translation>Toutes les parcelles du secteur ont des bâtiments : aucune n’est donc tirée là où rien n’a été trouvé.</translation></message>
<message><source>With under {count} plots, the survey's own interval will be rough.</source><translation>Avec moins de {count} parcelles, l’intervalle de l’enquête sera lui-même approximatif.</translation></message>
<message><source>If a plot cannot be reached, count the first unused spare of its stratum. Never swap a plot because it is empty, far or crowded.</source><translation>Si une parcelle est inaccessible, dénombrez la première réserve inutilisée de sa strate. Ne remplacez jamais une parcelle parce qu’elle est vide, éloignée ou très peuplée.</translation></message>
<message><source>Plot</source><translation>Parcelle</translation></message>
<message><source>Hectares</source><translation>Hectares</translation></message>
<message><source>Weight</source><translation>Poids</translation></message>
<message><source>Plots to count: {count:,}. Spares: {spares:,}.</source><translation>Parcelles à dénombrer : {count:,}. Réserves : {spares:,}.</translation></message>
<message><source>Precision to expect</source><translation>Précision attendue</translation></message>
<message><source>Plots by kind of settlement</source><translation>Parcelles par type d’habitat</translation></message>
<message><source>Work</source><translation>Travail</translation></message>
<message><source>Plots</source><translation>Parcelles</translation></message>
<message><source>{counted:,} of {all:,}</source><translation>{counted:,} sur {all:,}</translation></message>
<message><source>Plots counted</source><translation>Parcelles dénombrées</translation></message>
<message><source>Spares counted</source><translation>Réserves dénombrées</translation></message>
<message><source>People a household</source><translation>Personnes par ménage</translation></message>
<message><source>{rate:,.1f} people a building (plots: {plots:,})</source><translation>{rate:,.1f} personnes par bâtiment (parcelles : {plots:,})</translation></message>
<message><source>{people:,.0f} counted (plots: {plots:,}), which suggests {others:,.0f} on other such land</source><translation>{people:,.0f} dénombrées (parcelles : {plots:,}), ce qui en suggère {others:,.0f} sur les autres terrains de ce type</translation></message>
<message><source>In the surveyed areas</source><translation>Dans les secteurs enquêtés</translation></message>
<message><source>{rate:,.1f} people a building</source><translation>{rate:,.1f} personnes par bâtiment</translation></message>
<message><source>The survey is not finished. Count the main plots that are left ({plots:,}): {names}.</source><translation>L’enquête n’est pas terminée. Dénombrez les parcelles principales restantes ({plots:,}) : {names}.</translation></message>
<message><source>{plots:,} in '{stratum}'</source><translation>{plots:,} dans « {stratum} »</translation></message>
<message><source>More plots would help most as follows: {where}.</source><translation>Les parcelles supplémentaires les plus utiles seraient : {where}.</translation></message>
<message><source>That would narrow the interval from ±{now:.1%} to about ±{then:.1%}.</source><translation>L’intervalle passerait de ±{now:.1%} à environ ±{then:.1%}.</translation></message>
<message><source>Begin with {names}.</source><translation>Commencez par {names}.</translation></message>
<message><source>Not counted, and so estimated like other land: {names}.</source><translation>Sans dénombrement, donc avec une estimation comme ailleurs : {names}.</translation></message>
<message><source>Kept as counted, but giving no rate for want of seen buildings: {names}.</source><translation>Effectif conservé, mais sans taux faute de bâtiments vus : {names}.</translation></message>
<message><source>Check the count of {names}: it is several times what the other plots suggest, and sways the total.</source><translation>Vérifiez l’effectif de {names} : il vaut plusieurs fois ce que suggèrent les autres parcelles, et pèse sur le total.</translation></message>
<message><source>About {share:.0%} of the estimate is for land that no counted plot stands for, so its interval is wider, and partly assumed.</source><translation>Environ {share:.0%} de l’estimation porte sur un terrain qu’aucune parcelle dénombrée ne représente : son intervalle est donc plus large, et en partie supposé.</translation></message>
<message><source>The survey</source><translation>L’enquête</translation></message>
<message><source>Rates learned</source><translation>Taux appris</translation></message>
<message><source>Of whom supposed</source><translation>Dont imputées</translation></message>
<message><source>Stratum</source><translation>Strate</translation></message>
<message><source>People were placed by the roofs found in the imagery.</source><translation>Les personnes ont été localisées d’après les toits trouvés dans les images.</translation></message>
<message><source>People were placed by Sentinel-2, which shows towns but misses most lone homes.</source><translation>Les personnes ont été localisées d’après Sentinel-2, qui montre les villes mais manque la plupart des habitations isolées.</translation></message>
<message><source>People were placed by the land classed as built, which may leave out lone homes.</source><translation>Les personnes ont été localisées d’après le terrain classé comme bâti, qui peut omettre des habitations isolées.</translation></message>
<message><source>People were placed by the footprints, which may lack newer and smaller homes.</source><translation>Les personnes ont été localisées d’après les emprises, où peuvent manquer des habitations récentes ou petites.</translation></message>
<message><source>People were placed by a raster of buildings, which may lack newer and smaller homes.</source><translation>Les personnes ont été localisées d’après un raster de bâtiments, où peuvent manquer des habitations récentes ou petites.</translation></message>
<message><source>People were placed by the building grid that was given.</source><translation>Les personnes ont été localisées d’après la grille de bâtiments fournie.</translation></message>
<message><source>{people} in {year:g}</source><translation>{people} en {year:g}</translation></message>
<message><source>{people}, from data of {year}</source><translation>{people}, d’après des données de {year}</translation></message>
<message><source>This map shows little of where they live: {people}</source><translation>Cette carte montre mal où elles vivent : {people}</translation></message>
<message><source>Partly an assumption: {people}</source><translation>En partie une hypothèse : {people}</translation></message>
<message><source>An assumption, not a count: {people}</source><translation>Une hypothèse, pas un dénombrement : {people}</translation></message>
<message><source>It takes the counts where there are any, and is estimated from the buildings elsewhere.</source><translation>Ce total reprend les effectifs là où il y en a, et il est estimé d’après les bâtiments ailleurs.</translation></message>
<message><source>{counted:,.0f} people were counted, in zones ({zones:,}) and surveyed areas ({areas:,}).</source><translation>{counted:,.0f} personnes ont été dénombrées, dans des zones ({zones:,}) et des secteurs enquêtés ({areas:,}).</translation></message>
<message><source>{counted:,.0f} people were counted, in one surveyed area.</source><translation>{counted:,.0f} personnes ont été dénombrées, dans un secteur enquêté.</translation></message>
<message><source>{counted:,.0f} people were counted, in {areas:,} surveyed areas.</source><translation>{counted:,.0f} personnes ont été dénombrées, dans {areas:,} secteurs enquêtés.</translation></message>
<message><source>Another {people:,.0f} are supposed, in households there that gave no size.</source><translation>{people:,.0f} autres y sont imputées, pour les ménages de taille inconnue.</translation></message>
<message><source>The other {estimated:,.0f} are estimated from the buildings.</source><translation>Les {estimated:,.0f} autres sont estimées d’après les bâtiments.</translation></message>
<message><source>It is an earlier population map, brought to a later date by the buildings that were gained and lost.</source><translation>C’est une carte de population antérieure, actualisée d’après les bâtiments nouveaux et disparus.</translation></message>
<message><source>It is estimated from the buildings, at the rates of {areas:,} surveyed areas.</source><translation>Ce total est estimé d’après les bâtiments, aux taux de {areas:,} secteurs enquêtés.</translation></message>
<message><source>It is the sum of the counts of its zones.</source><translation>C’est la somme des effectifs de ses zones.</translation></message>
<message><source>It is this area's share of the counts of the zones that it lies in.</source><translation>C’est la part de ce secteur dans les effectifs des zones où il se trouve.</translation></message>
<message><source>It takes the counts where zones have them, and is estimated from the buildings elsewhere.</source><translation>Ce total reprend les effectifs des zones qui en ont, et est estimé ailleurs d’après les bâtiments.</translation></message>
<message><source>It is the sum of the zones' counts. Hearth worked out only where in each zone the people live.</source><translation>C’est la somme des effectifs des zones. Hearth a seulement calculé où vivent les gens dans chaque zone.</translation></message>
<message><source>It is the sum of the counts of {counted:,} of {zones:,} zones. The others add nobody.</source><translation>C’est la somme des effectifs de {counted:,} zones sur {zones:,}. Les autres n’ajoutent personne.</translation></message>
<message><source>{counted:,.0f} people were counted, in {counted_zones:,} of {zones:,} zones. The other {estimated:,.0f} are estimated from the buildings.</source><translation>{counted:,.0f} personnes ont été dénombrées, dans {counted_zones:,} des {zones:,} zones. Les {estimated:,.0f} autres sont estimées d’après les bâtiments.</translation></message>
<message><source>It leaves out {share:.0%} of the land, which has no count and was not seen.</source><translation>Le total omet {share:.0%} du terrain, qui n’a pas d’effectif et n’a pas été vu.</translation></message>
<message><source>The total is as sure as the counts.</source><translation>Le total est aussi sûr que les effectifs.</translation></message>
<message><source>The total stands only if no home was missed.</source><translation>Le total ne vaut que si aucune habitation n’a été manquée.</translation></message>
<message><source>All the buildings were covered. The true total could lie between {low:,.0f} and {high:,.0f}, for households that gave no size or were not found.</source><translation>Tous les bâtiments ont été couverts. Le total réel pourrait se situer entre {low:,.0f} et {high:,.0f}, du fait des ménages de taille inconnue ou non trouvés.</translation></message>
<message><source>Nine times in ten, the true total should lie between {low:,.0f} and {high:,.0f}.</source><translation>Neuf fois sur dix, le total réel devrait se situer entre {low:,.0f} et {high:,.0f}.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}. Few counts stand behind that range.</source><translation>Le total réel pourrait se situer entre {low:,.0f} et {high:,.0f}. Cette fourchette repose sur peu d’effectifs.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}.</source><translation>Le total réel pourrait se situer entre {low:,.0f} et {high:,.0f}.</translation></message>
<message><source>The true total could lie between {low:,.0f} and {high:,.0f}, and that range is itself assumed.</source><translation>Le total réel pourrait se situer entre {low:,.0f} et {high:,.0f}, et cette fourchette est elle-même une hypothèse.</translation></message>
<message><source>The one zone that could be checked is {percent:,.0f}% off.</source><translation>La seule zone qui a pu être contrôlée présente un écart de {percent:,.0f} %.</translation></message>
<message><source>Estimated from the others, the typical plot is {percent:,.0f}% off.</source><translation>Estimée à partir des autres, une parcelle typique s’écarte de {percent:,.0f} %.</translation></message>
<message><source>Larger areas are surer.</source><translation>Les chiffres des grands secteurs sont plus sûrs.</translation></message>
<message><source>Checked against true counts ({zones:,} zones), the typical zone is {percent:,.0f}% off.</source><translation>Par rapport aux effectifs réels ({zones:,} zones), l’écart typique d’une zone est de {percent:,.0f} %.</translation></message>
<message><source>Estimated without its own count ({zones:,} zones), the typical zone is {percent:,.0f}% off.</source><translation>Estimée sans son propre effectif ({zones:,} zones), une zone présente un écart typique de {percent:,.0f} %.</translation></message>
<message><source>Figures for areas of that size are only a rough guide.</source><translation>Pour des secteurs de cette taille, les chiffres ne sont qu’indicatifs.</translation></message>
<message><source>So few zones are little to judge by.</source><translation>C’est trop peu de zones pour bien en juger.</translation></message>
<message><source>Figures for areas of that size are fair.</source><translation>Pour des secteurs de cette taille, les chiffres sont acceptables.</translation></message>
<message><source>Figures for areas of that size are good.</source><translation>Pour des secteurs de cette taille, les chiffres sont bons.</translation></message>
<message><source>Nothing independent has checked where the people were placed.</source><translation>La localisation des personnes n’a fait l’objet d’aucun contrôle indépendant.</translation></message>
<message><source>People were placed by two sources of buildings together.</source><translation>Les personnes ont été localisées d’après deux sources de bâtiments réunies.</translation></message>
<message><source>No home was found for {share:.0%} of the people, so they are spread evenly.</source><translation>Aucune habitation n’a été trouvée pour {share:.0%} des personnes, qui sont donc réparties uniformément.</translation></message>
<message><source>Zones with far too many: {over:,}. With far too few: {under:,}.</source><translation>Zones très surestimées : {over:,}. Très sous-estimées : {under:,}.</translation></message>
<message><source>The likeliest main cause: {cause}.</source><translation>Cause principale la plus probable : {cause}.</translation></message>
<message><source>Count more zones or small areas: {usable} are usable now, and {enough} let Hearth learn which roofs hold most.</source><translation>Dénombrez plus de zones ou de petits secteurs : il y en a {usable} d’utilisables, et {enough} permettent à Hearth d’apprendre quels toits abritent le plus de monde.</translation></message>
<message><source>Count the people in some zones or small areas: {fewest} give a first check, and {enough} let Hearth learn which roofs hold most.</source><translation>Dénombrez les habitants de quelques zones ou petits secteurs : {fewest} donnent un premier contrôle, et {enough} permettent à Hearth d’apprendre quels toits abritent le plus de monde.</translation></message>
<message><source>Add imagery or footprints that cover the unseen land.</source><translation>Ajoutez des images ou des emprises qui couvrent le terrain non vu.</translation></message>
<message><source>If the land beyond the footprints is truly empty, give the boundaries as the Mapped area.</source><translation>Si le terrain au-delà des emprises est vraiment vide, indiquez les limites comme « Secteur cartographié ».</translation></message>
<message><source>These are the people of {year:g}. For today's, give the census year, a target year and a growth rate.</source><translation>Il s’agit de la population de {year:g}. Pour celle d’aujourd’hui, indiquez l’année du recensement, une année cible et un taux de croissance.</translation></message>
<message><source>Use footprints, or imagery of 1.5 m or finer.</source><translation>Utilisez des emprises, ou des images de 1,5 m ou plus fines.</translation></message>
<message><source>True counts for a few smaller areas, given as a reference, would check the map.</source><translation>Des effectifs réels pour quelques secteurs plus petits, donnés comme référence, permettraient de contrôler la carte.</translation></message>
<message><source>Counts for smaller zones would sharpen the map.</source><translation>Des effectifs pour des zones plus petites affineraient la carte.</translation></message>
<message><source>How many?</source><translation>Combien ?</translation></message>
<message><source>How sure?</source><translation>Quelle fiabilité ?</translation></message>
<message><source>Why?</source><translation>Pourquoi ?</translation></message>
<message><source>What would improve it?</source><translation>Comment l’améliorer ?</translation></message>
<message><source> (90% interval {low:,.0f} to {high:,.0f})</source><translation> (intervalle à 90 % : {low:,.0f} à {high:,.0f})</translation></message>
<message><source>{total:,.0f} people{interval}</source><translation>{total:,.0f} personnes{interval}</translation></message>
<message><source>right</source><translation>exact</translation></message>
<message><source>{people:,.0f} too many</source><translation>{people:,.0f} de trop</translation></message>
<message><source>{people:,.0f} too few</source><translation>{people:,.0f} de moins</translation></message>
<message><source>{percent:,.0f}% too many</source><translation>{percent:,.0f} % de trop</translation></message>
<message><source>{percent:,.0f}% too few</source><translation>{percent:,.0f} % de moins</translation></message>
<message><source>Children under five</source><translation>Enfants de moins de cinq ans</translation></message>
<message><source>Women and girls</source><translation>Femmes et filles</translation></message>
<message><source>Men and boys</source><translation>Hommes et garçons</translation></message>
<message><source>{first} to {last}</source><translation>{first} à {last} ans</translation></message>
<message><source>{first} and over</source><translation>{first} ans et plus</translation></message>
<message><source>Female, aged {ages}</source><translation>Sexe féminin, {ages}</translation></message>
<message><source>Male, aged {ages}</source><translation>Sexe masculin, {ages}</translation></message>
<message><source>Aged {ages}</source><translation>{ages}</translation></message>
<message><source>{name} is {value!r}. Give one of {options}.</source><translation>{name} vaut {value!r}. Indiquez une valeur parmi {options}.</translation></message>
<message><source>The known total must be 1 or more. Leave it empty if it is not known.</source><translation>Le total connu doit valoir 1 ou plus. Laissez-le vide s’il n’est pas connu.</translation></message>
<message><source>Buildings inhabited comes to {percent:g}%. It must be from 1% to 100%.</source><translation>La part des bâtiments habités vaut {percent:g} %. Elle doit être de 1 % à 100 %.</translation></message>
<message><source>{name} is {value:g}. Give a value from {least:g} to {most:g}.</source><translation>{name} vaut {value:g}. Indiquez une valeur de {least:g} à {most:g}.</translation></message>
<message><source>Choose a building grid, or imagery and mapped buildings to make one from, but not both.</source><translation>Choisissez une grille de bâtiments, ou bien des images et des bâtiments cartographiés pour en faire une, mais pas les deux.</translation></message>
<message><source>Choose where the buildings come from: imagery, footprints or points, or a building raster.</source><translation>Choisissez d’où viennent les bâtiments : images, emprises ou points, ou raster de bâtiments.</translation></message>
<message><source>A known total and a survey would each set the total. Clear one of them.</source><translation>Un total connu et une enquête fixeraient chacun le total. Retirez l’un des deux.</translation></message>
<message><source>Choose the boundaries: a polygon layer, which you can also draw as a scratch layer.</source><translation>Choisissez les limites : une couche de polygones, que vous pouvez aussi dessiner en couche temporaire.</translation></message>
<message><source>Choose the plots in which the households were counted, as Surveyed areas.</source><translation>Choisissez comme « Secteurs enquêtés » les parcelles où les ménages ont été dénombrés.</translation></message>
<message><source>A scheduler address needs the Python package 'distributed'. Install it, or leave the address empty.</source><translation>Une adresse d’ordonnanceur demande le paquet Python « distributed ». Installez-le, ou laissez l’adresse vide.</translation></message>
<message><source>Cannot reach a Dask scheduler at {scheduler} ({error}). Check the address, or leave it empty.</source><translation>Impossible de joindre un ordonnanceur Dask à {scheduler} ({error}). Vérifiez l’adresse, ou laissez-la vide.</translation></message>
<message><source>A worker has another version of Hearth. Install the same one on every machine.</source><translation>Un nœud a une autre version de Hearth. Installez la même sur chaque machine.</translation></message>
<message><source>The cluster could not do the work ({error!r}). Check that each worker has Hearth and can read the imagery at the same path.</source><translation>La grappe n’a pas pu faire le travail ({error!r}). Vérifiez que chaque nœud a Hearth et peut lire les images au même chemin.</translation></message>
<message><source>{path} already has a raster or table called '{layer}'. Name another: '{path}|layername=NAME'.</source><translation>{path} a déjà un raster ou une table du nom de « {layer} ». Indiquez un autre nom : « {path}|layername=NOM ».</translation></message>
<message><source>{path} holds the layers {names}, which would be lost. Choose another file name.</source><translation>{path} contient les couches {names}, qui seraient perdues. Choisissez un autre nom de fichier.</translation></message>
<message><source>Cannot add a layer to {path} ({error}). Close it wherever it is open, or choose another name.</source><translation>Impossible d’ajouter une couche à {path} ({error}). Fermez-le partout où il est ouvert, ou choisissez un autre nom.</translation></message>
<message><source> and {count:,} more</source><translation> et {count:,} de plus</translation></message>
<message><source>This machine ran out of memory. Close other programs, and run again.</source><translation>Cette machine manque de mémoire. Fermez d’autres programmes, et relancez.</translation></message>
<message><source>Hearth could not finish writing ({error}). Check that the disk has room and can be written to.</source><translation>Hearth n’a pas pu finir d’écrire ({error}). Vérifiez que le disque a de la place et accepte l’écriture.</translation></message>
<message><source>Cannot use '{path}' ({cause}). Check that it is there, and that you may open it.</source><translation>Impossible d’utiliser « {path} » ({cause}). Vérifiez qu’il est présent, et que vous avez le droit de l’ouvrir.</translation></message>
<message><source>Hearth stopped on a fault that it cannot explain ({kind}: {error}). If an input is damaged, replace it. Else report this, with the traceback from 'Copy diagnostics' or the log.</source><translation>Hearth s’est arrêté sur une erreur qu’il ne sait pas expliquer ({kind} : {error}). Si une donnée d’entrée est endommagée, remplacez-la. Sinon, signalez cette erreur, avec la trace fournie par « Copier le diagnostic » ou par le journal.</translation></message>
<message><source>January, February, March, April, May, June, July, August, September, October, November, December</source><translation>janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre</translation></message>
<message><source>{day} {month} {year}</source><translation>{day} {month} {year}</translation></message>
<message><source>Hearth needs {name}, which {cause}. Press Install in Hearth's dock to get it.</source><translation>Hearth a besoin de {name}, qui {cause}. Cliquez sur Installer dans le panneau de Hearth pour l’obtenir.</translation></message>
<message><source>is not installed</source><translation>n’est pas installé</translation></message>
<message><source>is installed but does not load ({error})</source><translation>est installé mais ne se charge pas ({error})</translation></message>
<message><source>Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.</source><translation>Impossible de remplacer {path} ({strerror}). Fermez-le partout où il est ouvert, ou choisissez un autre nom.</translation></message>
<message><source>Cannot write in {parent} ({strerror}). Choose another folder.</source><translation>Impossible d’écrire dans {parent} ({strerror}). Choisissez un autre dossier.</translation></message>
<message><source>Health centre</source><translation>Centre de santé</translation></message>
<message><source>Health post</source><translation>Poste de santé</translation></message>
<message><source>Main road</source><translation>Route principale</translation></message>
<message><source>Lane</source><translation>Chemin</translation></message>
<message><source>Stream</source><translation>Ruisseau</translation></message>
<message><source>Ward</source><translation>Quartier</translation></message>
<message><source>Block</source><translation>Îlot</translation></message>
<message><source>No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that covers the surveyed areas, or leave the survey out.</source><translation>Aucun secteur dénombré de « {layer} » n’est vu au moins à moitié, la couche n’apprend donc rien. Utilisez des images qui couvrent les secteurs enquêtés, ou retirez l’enquête.</translation></message>
<message><source>The survey found more people in {names} than the count of the whole zone, so that count was not used.</source><translation>L’enquête a trouvé plus de personnes dans {names} que l’effectif de toute la zone : cet effectif n’a donc pas été utilisé.</translation></message>
<message><source>rows {rows}</source><translation>lignes {rows}</translation></message>
<message><source>In row {row} of '{file}', '{column}' holds '{value}', which is no number of people. Write a whole number there, or leave it empty if it is unknown.</source><translation>À la ligne {row} de « {file} », « {column} » contient « {value} », qui n’est pas un nombre de personnes. Écrivez un nombre entier, ou laissez vide s’il est inconnu.</translation></message>
<message><source>In row {row} of '{file}', the status '{value}' is not known. Replace it with one of {known}.</source><translation>À la ligne {row} de « {file} », le statut « {value} » est inconnu. Remplacez-le par l’un de ceux-ci : {known}.</translation></message>
<message><source>Cannot read '{path}' ({error}). Download it again, or unpack it.</source><translation>Impossible de lire « {path} » ({error}). Téléchargez-le à nouveau, ou décompressez-le.</translation></message>
<message><source>'{file}' has no column '{column}' of household sizes. Give the export of the survey's form, or name that column as 'Household size column' (HOUSEHOLD_FIELD, or --household-field in the command).</source><translation>« {file} » n’a pas de colonne « {column} » de tailles de ménage. Indiquez l’export du formulaire de l’enquête, ou nommez cette colonne dans « Colonne de taille du ménage » (HOUSEHOLD_FIELD, ou --household-field dans la commande).</translation></message>
<message><source>main</source><translation>principale</translation></message>
<message><source>spare</source><translation>réserve</translation></message>
<message><source>large roofs</source><translation>grands toits</translation></message>
<message><source>dense</source><translation>dense</translation></message>
<message><source>scattered</source><translation>dispersé</translation></message>
<message><source>none found</source><translation>rien trouvé</translation></message>
<message><source>Girls under 5</source><translation>Filles de moins de 5 ans</translation></message>
<message><source>Boys under 5</source><translation>Garçons de moins de 5 ans</translation></message>
<message><source>Girls of 5 to 14</source><translation>Filles de 5 à 14 ans</translation></message>
<message><source>Boys of 5 to 14</source><translation>Garçons de 5 à 14 ans</translation></message>
<message><source>Women of 15 to 49</source><translation>Femmes de 15 à 49 ans</translation></message>
<message><source>Men of 15 to 49</source><translation>Hommes de 15 à 49 ans</translation></message>
<message><source>Women of 50 or more</source><translation>Femmes de 50 ans ou plus</translation></message>
<message><source>Men of 50 or more</source><translation>Hommes de 50 ans ou plus</translation></message>
<message><source>Team</source><translation>Équipe</translation></message>
<message><source>What did you find?</source><translation>Qu’avez-vous trouvé ?</translation></message>
<message><source>Position</source><translation>Position</translation></message>
<message><source>How many people slept here last night?</source><translation>Combien de personnes ont dormi ici la nuit dernière ?</translation></message>
<message><source>Sex and age</source><translation>Sexe et âge</translation></message>
<message><source>Remarks</source><translation>Observations</translation></message>
<message><source>A household that agrees to answer</source><translation>Un ménage qui accepte de répondre</translation></message>
<message><source>A household that refuses</source><translation>Un ménage qui refuse</translation></message>
<message><source>Lived in, but nobody is at home</source><translation>Habité, mais les occupants sont absents</translation></message>
<message><source>An empty dwelling</source><translation>Un logement vide</translation></message>
<message><source>Not a dwelling</source><translation>Pas un logement</translation></message>
<message><source>The whole plot has no dwelling</source><translation>Aucun logement dans toute la parcelle</translation></message>
<message><source>The plot cannot be reached</source><translation>La parcelle est inaccessible</translation></message>
<message><source>Stand at the door.</source><translation>Placez-vous devant la porte.</translation></message>
<message><source>You seem to be outside this plot. Check its number and your map.</source><translation>Vous semblez être hors de cette parcelle. Vérifiez son numéro et votre carte.</translation></message>
<message><source>Count babies too. If the household does not answer, ask a neighbour, or leave this blank.</source><translation>Comptez aussi les bébés. Si le ménage ne répond pas, demandez à un voisin, ou laissez vide.</translation></message>
<message><source>From 1 to {most}. If nobody lives here, it is an empty dwelling.</source><translation>De 1 à {most}. Si personne ne vit ici, c’est un logement vide.</translation></message>
<message><source>The groups must add up to the number of people.</source><translation>La somme des groupes doit égaler le nombre de personnes.</translation></message>
<message><source>Fill in one form for each household whose door is inside the plot, on the map or not.</source><translation>Remplissez un formulaire par ménage dont la porte est dans la parcelle, qu’il figure ou non sur la carte.</translation></message>
<message><source>Write no names.</source><translation>N’écrivez aucun nom.</translation></message>
<message><source>Population survey {code}</source><translation>Enquête de population {code}</translation></message>
<message><source>'{layer}' covers {km2:,.0f} km², and one survey takes {most:,} km² at most. Select one region at a time.</source><translation>« {layer} » couvre {km2:,.0f} km², et une enquête porte sur {most:,} km² au plus. Sélectionnez une région à la fois.</translation></message>
<message><source>'{grid}' (near {there}) has seen no habitable land of '{layer}' (near {here}). Choose the buildings and the boundaries of one place.</source><translation>« {grid} » (près de {there}) n’a vu aucun terrain habitable de « {layer} » (près de {here}). Choisissez les bâtiments et les limites d’un même lieu.</translation></message>
<message><source>'{file}' has people where the status says nobody lives there ({rows}). Correct one of the two.</source><translation>« {file} » a des personnes là où le statut dit que personne ne vit ({rows}). Corrigez l’un des deux.</translation></message>
<message><source>'{file}' has submissions with neither a plot nor a position ({rows}). Write the plot's name in a column 'plot', or delete those rows.</source><translation>« {file} » a des soumissions sans parcelle ni position ({rows}). Écrivez le nom de la parcelle dans une colonne « plot », ou supprimez ces lignes.</translation></message>
<message><source>'{file}' has households so large that they look like a slip or a code for 'unknown' ({rows}). Correct them, or leave unknown sizes empty.</source><translation>« {file} » a des ménages si grands qu’ils évoquent une erreur de saisie ou un code pour « inconnu » ({rows}). Corrigez-les, ou laissez vides les tailles inconnues.</translation></message>
<message><source>'{file}' has submissions with no size and no status ({rows}): empty dwellings, or households that gave no answer. Write 0 for an empty one, or 'refused' or 'absent' in a column 'status'.</source><translation>« {file} » a des soumissions sans taille ni statut ({rows}) : logements vides, ou ménages sans réponse. Écrivez 0 pour un logement vide, ou « refused » ou « absent » dans une colonne « status ».</translation></message>
<message><source>'{file}' names a plot that is not in '{layer}', such as '{name}' ({rows}). Correct the name, or choose the layer with all the plots.</source><translation>« {file} » cite une parcelle absente de « {layer} », comme « {name} » ({rows}). Corrigez le nom, ou choisissez la couche qui a toutes les parcelles.</translation></message>
<message><source>{astray:,} of the {all:,} submissions in '{file}' lie outside their plots in '{layer}' ({rows}). Choose the plots that the teams were sent to, and check that latitude and longitude are not swapped.</source><translation>{astray:,} des {all:,} soumissions de « {file} » sont hors de leur parcelle dans « {layer} » ({rows}). Choisissez les parcelles où les équipes ont été envoyées, et vérifiez que latitude et longitude ne sont pas inversées.</translation></message>
<message><source>'{file}' seems to count {names} twice: another team, or a later visit, has like households at the same doors ({rows}). Delete one of the two counts, or reject it in review.</source><translation>« {file} » semble compter {names} deux fois : une autre équipe, ou une visite ultérieure, a des ménages semblables aux mêmes portes ({rows}). Supprimez l’un des deux dénombrements, ou rejetez-le à la validation.</translation></message>
<message><source>'{file}' comes from the form of another draw ({theirs}) than '{layer}' ({ours}). Choose the plots that were drawn with that form.</source><translation>« {file} » vient du formulaire d’un autre tirage ({theirs}) que « {layer} » ({ours}). Choisissez les parcelles tirées avec ce formulaire.</translation></message>
<message><source>Counted by their size, which their age groups do not add up to: {rows} of '{file}'.</source><translation>Ménages comptés selon leur taille, qui diffère de la somme de leurs groupes d’âge : {rows} de « {file} ».</translation></message>
<message><source>Counted in the plot that they lie in, and not the one that they name: {rows} of '{file}'.</source><translation>Ménages comptés dans la parcelle où ils se trouvent, et non dans celle indiquée : {rows} de « {file} ».</translation></message>
<message><source>Left out, because they lie outside the plots: {rows} of '{file}'.</source><translation>Ménages exclus, car hors des parcelles : {rows} de « {file} ».</translation></message>
<message><source>Counted in the plot that they name, though recorded far from it: {rows} of '{file}'.</source><translation>Ménages comptés dans la parcelle indiquée, bien que relevés loin d’elle : {rows} de « {file} ».</translation></message>
<message><source>'{file}' has no submission that is filled in and not rejected.</source><translation>« {file} » n’a aucune soumission remplie et non rejetée.</translation></message>
<message><source>No household in '{file}' has a size. Check the column of sizes.</source><translation>Aucun ménage de « {file} » n’a de taille. Vérifiez la colonne des tailles.</translation></message>
<message><source>Households with a size</source><translation>Ménages de taille connue</translation></message>
<message><source>Households with no size, taken to be like their neighbours</source><translation>Ménages de taille inconnue, supposés semblables à leurs voisins</translation></message>
<message><source>Empty dwellings and other buildings</source><translation>Logements vides et autres bâtiments</translation></message>
<message><source>Sent twice, and left out</source><translation>Doublons, exclus</translation></message>
<message><source>Rejected in review, and left out</source><translation>Rejetés à la validation, exclus</translation></message>
<message><source>Replaced by a later visit</source><translation>Remplacés par une visite ultérieure</translation></message>
<message><source>Outside the plots, and left out</source><translation>Hors des parcelles, exclus</translation></message>
<message><source>By kind of settlement</source><translation>Par type d’habitat</translation></message>
<message><source>Nobody has been counted yet in any plot of '{layer}' that has buildings, so it gives no rate. Add the counts, and check that the buildings are those of the same place.</source><translation>Personne n’a encore été dénombré dans les parcelles bâties de « {layer} », qui ne donne donc aucun taux. Ajoutez les effectifs, et vérifiez que les bâtiments sont ceux du même lieu.</translation></message>
<message><source>the counts of {plots:,} plots, weighted by their chances of being drawn</source><translation>les effectifs de {plots:,} parcelles, pondérés selon leur probabilité de tirage</translation></message>
<message><source>'{layer}' has more than one plot called {names}. Give each plot a name of its own.</source><translation>« {layer} » a plusieurs parcelles nommées {names}. Donnez à chaque parcelle un nom distinct.</translation></message>
<message><source>A survey takes {most:,} plots at most, which should give ±{best:.1%}. Ask for less precision.</source><translation>Une enquête compte {most:,} parcelles au plus, ce qui devrait donner ±{best:.1%}. Demandez moins de précision.</translation></message>
<message><source>In '{layer}', every spare plot with buildings has 0 people: {names}. Leave the field empty for a plot that was not counted.</source><translation>Dans « {layer} », toutes les parcelles de réserve bâties ont 0 personne : {names}. Laissez le champ vide pour une parcelle non dénombrée.</translation></message>
<message><source>The counts typed on {names} differ from the export, which was used.</source><translation>Les effectifs saisis pour {names} diffèrent de l’export, qui a été retenu.</translation></message>
<message><source>No area of '{layer}' has a count yet. Type the counts in its field '{field}', or choose the KoBo or ODK export as Households.</source><translation>Aucun secteur de « {layer} » n’a encore d’effectif. Saisissez les effectifs dans son champ « {field} », ou choisissez l’export KoBo ou ODK dans « Ménages ».</translation></message>
<message><source>In '{layer}', the fields {fields} of {names} are not as the design wrote them. Restore them, or draw the plots again with the same seed.</source><translation>Dans « {layer} », les champs {fields} de {names} ont changé depuis le tirage. Rétablissez-les, ou refaites le tirage avec la même graine.</translation></message>
<message><source>'{name}' is neither a building grid nor a colour image. Make a building grid of it first, with 'Detect buildings' if it is a picture, or with 'Building grid from a settlement raster'.</source><translation>« {name} » n’est ni une grille de bâtiments ni une image en couleur. Faites-en d’abord une grille de bâtiments, avec « Détecter les bâtiments » si c’est une image, ou avec « Grille de bâtiments à partir d’un raster d’habitat ».</translation></message>
<message><source>A mapped area is for footprints, and neither date is a layer of those. Give the footprints themselves, or leave the mapped area out.</source><translation>Un secteur cartographié sert aux emprises, et aucune des deux dates n’en est une couche. Indiquez les emprises elles-mêmes, ou retirez le secteur cartographié.</translation></message>
<message><source>Finding the first date's buildings.</source><translation>Recherche des bâtiments de la première date.</translation></message>
<message><source>Finding the second date's buildings.</source><translation>Recherche des bâtiments de la seconde date.</translation></message>
<message><source>Comparing the two dates.</source><translation>Comparaison des deux dates.</translation></message>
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
<message><source>'{min}' is not a verdict. Use one of: {names}.</source><translation>« {min} » n’est pas un verdict. Utilisez l’un de ceux-ci : {names}.</translation></message>
<message><source>little seen</source><translation>peu vue</translation></message>
<message><source>homes marked non-residential</source><translation>habitations marquées non résidentielles</translation></message>
<message><source>no buildings found</source><translation>aucun bâtiment trouvé</translation></message>
<message><source>too small for the grid</source><translation>trop petite pour la grille</translation></message>
<message><source>the rate is off in all zones</source><translation>taux faussé dans toutes les zones</translation></message>
<message><source>very large roofs</source><translation>très grands toits</translation></message>
<message><source>buildings that are not homes</source><translation>bâtiments qui ne sont pas des habitations</translation></message>
<message><source>tall or crowded buildings</source><translation>bâtiments hauts ou très peuplés</translation></message>
<message><source>buildings missed</source><translation>bâtiments manqués</translation></message>
<message><source>larger or smaller households</source><translation>ménages plus grands ou plus petits</translation></message>
<message><source>errors in the zones around it</source><translation>erreurs dans les zones voisines</translation></message>
<message><source>a rate borrowed from other zones</source><translation>taux emprunté à d’autres zones</translation></message>
<message><source>no clear cause</source><translation>pas de cause claire</translation></message>
<message><source>Much of it was not seen.</source><translation>Une grande partie n’a pas été vue.</translation></message>
<message><source>Many of its roofs are on non-residential land.</source><translation>Beaucoup de ses toits sont en terrain non résidentiel.</translation></message>
<message><source>Take homes out of the non-residential land.</source><translation>Retirez les habitations du terrain non résidentiel.</translation></message>
<message><source>It has under 5 m² of roof.</source><translation>Elle a moins de 5 m² de toit.</translation></message>
<message><source>Where homes were missed, add newer imagery or footprints, or teach the model.</source><translation>Là où des habitations ont été manquées, ajoutez des images ou des emprises plus récentes, ou entraînez le modèle.</translation></message>
<message><source>It is smaller than four cells.</source><translation>Elle fait moins de quatre cellules.</translation></message>
<message><source>Join the smallest zones to their neighbours.</source><translation>Fusionnez les plus petites zones avec leurs voisines.</translation></message>
<message><source>Most zones err the same way.</source><translation>La plupart des zones s’écartent dans le même sens.</translation></message>
<message><source>Check the people per dwelling, and the years of the counts.</source><translation>Vérifiez le nombre de personnes par logement et les années des effectifs.</translation></message>
<message><source>Over a quarter of its roof area is in roofs of 800 m² or more.</source><translation>Plus du quart de sa surface de toit vient de toits de 800 m² ou plus.</translation></message>
<message><source>Mark factories, markets and warehouses as non-residential.</source><translation>Marquez les usines, les marchés et les entrepôts comme non résidentiels.</translation></message>
<message><source>It has more roof for each person than most zones.</source><translation>Elle a plus de toit par personne que la plupart des zones.</translation></message>
<message><source>Mark shops, offices and sheds as non-residential, or teach the model its false alarms.</source><translation>Marquez les commerces, les bureaux et les hangars comme non résidentiels, ou apprenez au modèle ses fausses alertes.</translation></message>
<message><source>It is as built up as most zones, yet has little roof for each person.</source><translation>Elle est aussi bâtie que la plupart des zones, mais a peu de toit par personne.</translation></message>
<message><source>Give flats and dormitories counts of their own, or add building heights as a covariate.</source><translation>Donnez aux immeubles et aux dortoirs leurs propres effectifs, ou ajoutez la hauteur des bâtiments comme covariable.</translation></message>
<message><source>It has few roofs for so many people, unless some are flats.</source><translation>Elle a peu de toits pour tant de personnes, à moins que certains soient des immeubles.</translation></message>
<message><source>The size of its households explains half the error or more.</source><translation>La taille de ses ménages explique au moins la moitié de l’erreur.</translation></message>
<message><source>Check that the teams count the same people as members. If they do, nothing is wrong.</source><translation>Vérifiez que les équipes ont la même définition des membres du ménage. Si oui, tout va bien.</translation></message>
<message><source>Its own roofs suit its count, but it shares a count or a rate with other zones.</source><translation>Ses toits s’accordent avec son effectif, mais elle partage un effectif ou un taux avec d’autres zones.</translation></message>
<message><source>Counts for smaller zones would keep one zone's error out of the next.</source><translation>Des effectifs pour des zones plus petites empêcheraient l’erreur d’une zone de passer à la suivante.</translation></message>
<message><source>Its roofs explain little of the error.</source><translation>Ses toits n’expliquent guère l’erreur.</translation></message>
<message><source>Check the true counts and the boundaries of the worst zones.</source><translation>Vérifiez les effectifs réels et les limites des zones aux plus grands écarts.</translation></message>
<message><source>Its roofs suit its count, but it was estimated at the rate of other zones. The map keeps its count.</source><translation>Ses toits s’accordent avec son effectif, mais elle a été estimée au taux d’autres zones. La carte conserve son effectif.</translation></message>
<message><source>Rates differ from place to place, so spread the counts over every kind of settlement.</source><translation>Les taux varient d’un lieu à l’autre : répartissez donc les dénombrements sur tous les types d’habitat.</translation></message>
<message><source>no true count</source><translation>pas d’effectif réel</translation></message>
<message><source>no estimate for all of it</source><translation>pas d’estimation pour toute la zone</translation></message>
<message><source>its count was an input</source><translation>son effectif était une donnée d’entrée</translation></message>
<message><source>Relative error against the reference</source><translation>Erreur relative par rapport à la référence</translation></message>
<message><source>Relative error, each zone predicted from the others</source><translation>Erreur relative, chaque zone étant prédite d’après les autres</translation></message>
<message><source>Relative error, each plot predicted from the others</source><translation>Erreur relative, chaque parcelle prédite à partir des autres</translation></message>
<message><source>{count:,} ({why})</source><translation>{count:,} ({why})</translation></message>
<message><source>No household lies on land that '{grid}' has seen. Choose layers of the same place.</source><translation>Aucun ménage ne se trouve sur un terrain vu par « {grid} ». Choisissez des couches du même lieu.</translation></message>
<message><source>'{grid}' has seen no whole cell of '{layer}' (near {place}). Choose layers of the same place, or smaller cells.</source><translation>« {grid} » n’a vu aucune cellule entière de « {layer} » (près de {place}). Choisissez des couches du même lieu, ou des cellules plus petites.</translation></message>
<message><source>Run</source><translation>Lancer</translation></message>
<message><source>Fill in '{label}'.</source><translation>Renseignez « {label} ».</translation></message>
<message><source>Choose a folder to save in, on the Inputs tab.</source><translation>Choisissez un dossier d’enregistrement, dans l’onglet Données.</translation></message>
<message><source>Open the report</source><translation>Ouvrir le rapport</translation></message>
<message><source>Open the folder</source><translation>Ouvrir le dossier</translation></message>
<message><source>Working…</source><translation>En cours…</translation></message>
<message><source>Open the folder of {form}</source><translation>Ouvrir le dossier de {form}</translation></message>
<message><source>Done.</source><translation>Terminé.</translation></message>
<message><source>&lt;b&gt;Stopped.&lt;/b&gt; {reason}</source><translation>&lt;b&gt;Arrêté.&lt;/b&gt; {reason}</translation></message>
<message><source>Outlines on bare imagery</source><translation>Contours sur les images seules</translation></message>
<message><source>Footprints</source><translation>Emprises</translation></message>
<message><source>Swap the dates</source><translation>Inverser les dates</translation></message>
<message><source>Found by name</source><translation>Trouvés par leur nom</translation></message>
<message><source>Tick one or more</source><translation>Cochez au moins un élément</translation></message>
<message><source>Found: {name}</source><translation>Trouvé : {name}</translation></message>
<message><source>Find it</source><translation>À trouver</translation></message>
<message><source>Not set</source><translation>Non défini</translation></message>
<message><source>People in a shape that you draw</source><translation>Personnes dans une forme dessinée</translation></message>
<message><source>Review disagreements</source><translation>Examiner les désaccords</translation></message>
<message><source>Installation</source><translation>Installation</translation></message>
<message><source>Inputs</source><translation>Données</translation></message>
<message><source>Summary</source><translation>Résumé</translation></message>
<message><source>Teach</source><translation>Apprendre</translation></message>
<message><source>Survey</source><translation>Enquête</translation></message>
<message><source>Plan</source><translation>Plan</translation></message>
<message><source>Tools</source><translation>Outils</translation></message>
<message><source>Off by</source><translation>Écart</translation></message>
<message><source>{zone}: {miss}, as nobody lives there.</source><translation>{zone} : {miss}, car personne n’y vit.</translation></message>
<message><source>{zone}: {miss}.</source><translation>{zone} : {miss}.</translation></message>
<message><source>{zone}: {miss} ({percent:,.0f}%).</source><translation>{zone} : {miss} ({percent:,.0f} %).</translation></message>
<message><source>Likeliest cause: {cause}.</source><translation>Cause la plus probable : {cause}.</translation></message>
<message><source>Mark non-residential</source><translation>Non résidentiel</translation></message>
<message><source>Click the corners of land where nobody lives, then right-click.</source><translation>Cliquez sur les coins d’un terrain où personne ne vit, puis faites un clic droit.</translation></message>
<message><source>Mark buildings that the model missed here, or its false alarms.</source><translation>Marquez les bâtiments que le modèle a manqués ici, ou ses fausses alertes.</translation></message>
<message><source>Run again</source><translation>Relancer</translation></message>
<message><source>There is no error layer in this project. A run with counts gives one.</source><translation>Il n’y a pas de couche d’erreur dans ce projet. Un calcul avec des effectifs en donne une.</translation></message>
<message><source>Click a dot or a row, or step through the worst zones.</source><translation>Cliquez sur un point ou une ligne, ou parcourez les pires zones.</translation></message>
<message><source>Raster</source><translation>Raster</translation></message>
<message><source>Each run makes a new folder in here, so nothing is overwritten.</source><translation>Chaque calcul crée ici un nouveau dossier, rien n’est donc écrasé.</translation></message>
<message><source>Selected boundaries only</source><translation>Limites sélectionnées seulement</translation></message>
<message><source>Outline each building</source><translation>Tracer le contour de chaque bâtiment</translation></message>
<message><source>Other settings</source><translation>Autres réglages</translation></message>
<message><source>Save in</source><translation>Enregistrer dans</translation></message>
<message><source>More options ({count} set)</source><translation>Plus d’options (modifiées : {count})</translation></message>
<message><source>More options</source><translation>Plus d’options</translation></message>
<message><source>List what exists</source><translation>Lister ce qui existe</translation></message>
<message><source>Addresses…</source><translation>Adresses…</translation></message>
<message><source>Asks the services on the internet what they have for this area.</source><translation>Demande aux services sur Internet ce qu’ils ont pour ce secteur.</translation></message>
<message><source>Fetch ({size} or more)</source><translation>Télécharger ({size} ou plus)</translation></message>
<message><source>Fetch ({size})</source><translation>Télécharger ({size})</translation></message>
<message><source>Fetch</source><translation>Télécharger</translation></message>
<message><source>Say where first, under question 1.</source><translation>Indiquez d’abord où, à la question 1.</translation></message>
<message><source>Further down the list: imagery, boundaries, places, health facilities, roads and rivers.</source><translation>Plus bas dans la liste : images, limites, lieux, structures de santé, routes et cours d’eau.</translation></message>
<message><source>{dataset}: {outcome}</source><translation>{dataset} : {outcome}</translation></message>
<message><source>Fetch again to go on from where it stopped.</source><translation>Téléchargez à nouveau pour reprendre là où cela s’est arrêté.</translation></message>
<message><source>Layers ready: {count:,}.</source><translation>Couches prêtes : {count:,}.</translation></message>
<message><source>Addresses of open data</source><translation>Adresses des données ouvertes</translation></message>
<message><source>If a service has moved, give its new address. An empty box means the usual one.</source><translation>Si un service a changé d’adresse, indiquez la nouvelle. Une case vide vaut l’adresse habituelle.</translation></message>
<message><source>Choose…</source><translation>Choisir…</translation></message>
<message><source>Choosing a country fetches its boundaries and counts from the internet.</source><translation>Choisir un pays télécharge ses limites et ses effectifs depuis Internet.</translation></message>
<message><source>Country</source><translation>Pays</translation></message>
<message><source>Looking for the boundaries of {country}…</source><translation>Recherche des limites : {country}…</translation></message>
<message><source>Download ({size})</source><translation>Télécharger ({size})</translation></message>
<message><source>The whole country</source><translation>Tout le pays</translation></message>
<message><source>Try again</source><translation>Réessayer</translation></message>
<message><source>Zones: {count:,}, with counts of {year}.</source><translation>Zones : {count:,}, avec des effectifs de {year}.</translation></message>
<message><source>Zones: {count:,}, with no counts.</source><translation>Zones : {count:,}, sans effectifs.</translation></message>
<message><source>Get data</source><translation>Obtenir des données</translation></message>
<message><source>Hearth's guide</source><translation>Guide de Hearth</translation></message>
<message><source>Back</source><translation>Retour</translation></message>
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
<message><source>{seconds} s</source><translation>{seconds} s</translation></message>
<message><source>{hours} h {minutes} min</source><translation>{hours} h {minutes} min</translation></message>
<message><source>{minutes} min</source><translation>{minutes} min</translation></message>
<message><source>Tick one or more layers</source><translation>Cochez une ou plusieurs couches</translation></message>
<message><source>Drawn area</source><translation>Secteur dessiné</translation></message>
<message><source>Marked buildings</source><translation>Bâtiments marqués</translation></message>
<message><source>Marked false alarms</source><translation>Fausses alertes marquées</translation></message>
<message><source>Cannot open {path}. Move it away, or choose another folder to save in.</source><translation>Impossible d’ouvrir {path}. Déplacez-le, ou choisissez un autre dossier d’enregistrement.</translation></message>
<message><source>Cannot change '{layer}'. Choose another layer for these marks, or none.</source><translation>Impossible de modifier « {layer} ». Choisissez une autre couche pour ces marques, ou aucune.</translation></message>
<message><source>Undo</source><translation>Annuler</translation></message>
<message><source>Take back the last mark.</source><translation>Retire la dernière marque.</translation></message>
<message><source>Click the corners of an area on the map, then right-click. The topmost 'People per cell' layer answers.&lt;p&gt;For a layer of polygons or a flood mask, use the tool 'People in an area'.</source><translation>Cliquez sur les coins d’un secteur sur la carte, puis faites un clic droit. La réponse vient de la couche « Personnes par cellule » la plus haute.&lt;p&gt;Pour une couche de polygones ou un masque d’inondation, utilisez l’outil « Personnes dans un secteur ».</translation></message>
<message><source>Draw an area</source><translation>Dessiner un secteur</translation></message>
<message><source>There is no population map in this project yet. Run Hearth first.</source><translation>Il n’y a pas encore de carte de population dans ce projet. Lancez d’abord Hearth.</translation></message>
<message><source>the drawn area</source><translation>le secteur dessiné</translation></message>
<message><source>Getting ready to move sites</source><translation>Préparation du déplacement des sites</translation></message>
<message><source>Settlements that nobody reaches</source><translation>Localités non desservies</translation></message>
<message><source>Partly reached: people left out</source><translation>Desservies en partie : personnes exclues</translation></message>
<message><source>Areas to check</source><translation>Secteurs à vérifier</translation></message>
<message><source>{title} ({count:,})</source><translation>{title} ({count:,})</translation></message>
<message><source>{people:,.0f}</source><translation>{people:,.0f}</translation></message>
<message><source>{count:,} more are in the layer.</source><translation>La couche en contient {count:,} de plus.</translation></message>
<message><source>A plan needs a population map. Make one on the Inputs tab, or choose a grid under 'More options'.</source><translation>Un plan demande une carte de population. Faites-en une dans l’onglet Données, ou choisissez une grille sous « Plus d’options ».</translation></message>
<message><source>A setting has changed since this step was run. Run it again to bring its answer up to date.</source><translation>Un réglage a changé depuis le lancement de cette étape. Relancez-la pour mettre son résultat à jour.</translation></message>
<message><source>The pack has a page for each area. Go back and run 'Work areas', or choose any polygons.</source><translation>Le kit a une page par secteur. Revenez lancer « Secteurs de travail », ou choisissez n’importe quels polygones.</translation></message>
<message><source>Step</source><translation>Étape</translation></message>
<message><source>Next</source><translation>Suivant</translation></message>
<message><source>Move sites</source><translation>Déplacer les sites</translation></message>
<message><source>Keep them here</source><translation>Garder ici</translation></message>
<message><source>Put them back</source><translation>Rétablir</translation></message>
<message><source>Drag a site on the map.</source><translation>Faites glisser un site sur la carte.</translation></message>
<message><source>the moved sites</source><translation>les sites déplacés</translation></message>
<message><source>Field pack</source><translation>Kit de terrain</translation></message>
<message><source>Export</source><translation>Export</translation></message>
<message><source>Cancel</source><translation>Annuler</translation></message>
<message><source>A boundary layer</source><translation>Couche de limites</translation></message>
<message><source>The imagery's extent</source><translation>Étendue des images</translation></message>
<message><source>A shape drawn now</source><translation>Forme à dessiner</translation></message>
<message><source>Country and district</source><translation>Pays et district</translation></message>
<message><source>Footprints or points</source><translation>Emprises ou points</translation></message>
<message><source>Both together</source><translation>Les deux ensemble</translation></message>
<message><source>A building raster</source><translation>Raster de bâtiments</translation></message>
<message><source>Counts in a field</source><translation>Effectifs d’un champ</translation></message>
<message><source>Counts in a table</source><translation>Effectifs d’un tableau</translation></message>
<message><source>A survey</source><translation>Une enquête</translation></message>
<message><source>One total</source><translation>Un seul total</translation></message>
<message><source>Nothing</source><translation>Rien</translation></message>
<message><source>Where?</source><translation>Où ?</translation></message>
<message><source>Buildings from?</source><translation>D’où viennent les bâtiments ?</translation></message>
<message><source>What is known of the people?</source><translation>Que sait-on de la population ?</translation></message>
<message><source>Polygons that do not overlap, such as wards. Each gets its own figures.</source><translation>Des polygones sans chevauchement, tels des quartiers. Chacun reçoit ses chiffres.</translation></message>
<message><source>All that the imagery covers, or else the land among the buildings, as one zone.</source><translation>Tout ce que couvrent les images, ou à défaut le terrain entre les bâtiments, en une seule zone.</translation></message>
<message><source>Click the corners of an area on the map, then right-click.</source><translation>Cliquez sur les coins d’un secteur sur la carte, puis faites un clic droit.</translation></message>
<message><source>Fetches the district's boundaries, and its counts where they are published.</source><translation>Télécharge les limites du district, et ses effectifs s’ils sont publiés.</translation></message>
<message><source>Hearth finds the buildings in pixels of 1.5 m or finer, or in Sentinel-2.</source><translation>Hearth trouve les bâtiments dans des pixels de 1,5 m ou moins, ou dans Sentinel-2.</translation></message>
<message><source>Buildings that are already mapped, such as OpenStreetMap's, Google's or Microsoft's.</source><translation>Des bâtiments déjà cartographiés, comme ceux d’OpenStreetMap, de Google ou de Microsoft.</translation></message>
<message><source>Footprints and imagery: keeps the buildings of either, once.</source><translation>Emprises et images : garde les bâtiments de chaque source, sans doublon.</translation></message>
<message><source>Built area or buildings in each pixel, or the Buildings layer of an earlier run.</source><translation>La surface bâtie ou les bâtiments de chaque pixel, ou la couche Bâtiments d’un calcul précédent.</translation></message>
<message><source>Lists the open footprints and imagery of the area, and fetches those that you tick.</source><translation>Liste les emprises et images ouvertes du secteur, et télécharge celles que vous cochez.</translation></message>
<message><source>The boundary layer holds the people of some or all of its zones.</source><translation>La couche de limites contient la population de tout ou partie de ses zones.</translation></message>
<message><source>A CSV file or workbook holds the people of some or all of the zones.</source><translation>Un fichier CSV ou un classeur contient la population de tout ou partie des zones.</translation></message>
<message><source>People were counted in some small areas, which give rates for the rest.</source><translation>Quelques petits secteurs ont été dénombrés, et donnent les taux pour le reste.</translation></message>
<message><source>You know how many people live in the whole area, but not in each zone.</source><translation>Vous savez combien de personnes vivent dans tout le secteur, mais pas dans chaque zone.</translation></message>
<message><source>The total will be an assumption, from the size and surroundings of the buildings.</source><translation>Le total sera une hypothèse, d’après la taille et les alentours des bâtiments.</translation></message>
<message><source>True counts to check against</source><translation>Effectifs réels de contrôle</translation></message>
<message><source>Without counts</source><translation>Sans effectifs</translation></message>
<message><source>Other counts</source><translation>Autres effectifs</translation></message>
<message><source>Another year</source><translation>Une autre année</translation></message>
<message><source>Where people live</source><translation>Où vivent les gens</translation></message>
<message><source>Mapped buildings</source><translation>Bâtiments cartographiés</translation></message>
<message><source>Models from elsewhere</source><translation>Modèles venus d’ailleurs</translation></message>
<message><source>Tick the imagery, from the project's layers.</source><translation>Cochez les images, parmi les couches du projet.</translation></message>
<message><source>Choose the footprints or points, from the project's layers.</source><translation>Choisissez les emprises ou les points, parmi les couches du projet.</translation></message>
<message><source>Choose the boundaries, from the project's layers of polygons.</source><translation>Choisissez les limites, parmi les couches de polygones du projet.</translation></message>
<message><source>Draw the area: click its corners on the map, then right-click.</source><translation>Dessinez le secteur : cliquez sur ses coins sur la carte, puis faites un clic droit.</translation></message>
<message><source>Choose a country and a district.</source><translation>Choisissez un pays et un district.</translation></message>
<message><source>Choose the building raster, from the project's layers.</source><translation>Choisissez le raster de bâtiments, parmi les couches du projet.</translation></message>
<message><source>Get the buildings: list what exists for the area, then fetch it.</source><translation>Obtenez les bâtiments : listez ce qui existe pour le secteur, puis téléchargez-le.</translation></message>
<message><source>Choose the field that holds the population.</source><translation>Choisissez le champ qui contient la population.</translation></message>
<message><source>Choose the table of counts.</source><translation>Choisissez le tableau d’effectifs.</translation></message>
<message><source>Type the number of people in the whole area.</source><translation>Saisissez le nombre de personnes de tout le secteur.</translation></message>
<message><source>Choose the layer of surveyed areas.</source><translation>Choisissez la couche des secteurs enquêtés.</translation></message>
<message><source>Draw the area</source><translation>Dessiner le secteur</translation></message>
<message><source>There is no map to draw on. Add imagery or a basemap first.</source><translation>Il n’y a pas de carte sur laquelle dessiner. Ajoutez d’abord des images ou un fond de carte.</translation></message>
<message><source>Choose a folder to save in.</source><translation>Choisissez un dossier d’enregistrement.</translation></message>
<message><source>This project was saved with the earlier default of 5 people per dwelling. Hearth now goes by the buildings' size and surroundings, so a new run will differ. To keep 5, type it in.</source><translation>Ce projet a été enregistré avec l’ancienne valeur par défaut de 5 personnes par logement. Hearth se fonde désormais sur la taille et les alentours des bâtiments : un nouveau calcul sera donc différent. Pour garder 5, saisissez-le.</translation></message>
<message><source>Run 'Agreement with other settlement layers' to get areas to review.</source><translation>Lancez « Accord avec d’autres couches d’habitat » pour obtenir des secteurs à examiner.</translation></message>
<message><source>{count:,} areas, largest first. Press Next, and judge Hearth by the imagery.</source><translation>{count:,} secteurs, les plus grands d’abord. Cliquez sur Suivant, et jugez Hearth d’après les images.</translation></message>
<message><source> Marked {verdict}.</source><translation> Marqué {verdict}.</translation></message>
<message><source>{rows} of {count:,}: {km2:.3f} km², settled in {kind}.{verdict}</source><translation>{rows} sur {count:,} : {km2:.3f} km², habité selon {kind}.{verdict}</translation></message>
<message><source>The verdict could not be saved. Check that the layer's file can be written to.</source><translation>Le verdict n’a pas pu être enregistré. Vérifiez que le fichier de la couche accepte l’écriture.</translation></message>
<message><source>Run {number}: {title}</source><translation>Calcul {number} : {title}</translation></message>
<message><source>{name} (run {number})</source><translation>{name} (calcul {number})</translation></message>
<message><source>Compare them as two dates</source><translation>Les comparer comme deux dates</translation></message>
<message><source>Try the sample</source><translation>Essayer l’exemple</translation></message>
<message><source>Checking the inputs…</source><translation>Vérification des données…</translation></message>
<message><source>{area}, from {source}</source><translation>{area}, d’après {source}</translation></message>
<message><source>%p%, about {seconds} left</source><translation>%p%, encore {seconds} environ</translation></message>
<message><source>Hearth sample (synthetic)</source><translation>Exemple Hearth (synthétique)</translation></message>
<message><source>Synthetic health facilities</source><translation>Structures de santé synthétiques</translation></message>
<message><source>Synthetic place names</source><translation>Noms de lieux synthétiques</translation></message>
<message><source>Synthetic roads</source><translation>Routes synthétiques</translation></message>
<message><source>Synthetic stream</source><translation>Ruisseau synthétique</translation></message>
<message><source>Synthetic wards</source><translation>Quartiers synthétiques</translation></message>
<message><source>Synthetic blocks</source><translation>Îlots synthétiques</translation></message>
<message><source>Synthetic village</source><translation>Village synthétique</translation></message>
<message><source>It should take about {seconds}, and up to {megabytes:,} MB of disk.</source><translation>Il faudra environ {seconds}, et jusqu’à {megabytes:,} Mo de disque.</translation></message>
<message><source>Careful takes {careful}, and fast {fast}.</source><translation>La qualité soignée prend {careful}, et la rapide {fast}.</translation></message>
<message><source>The total will be an assumption, not a count.</source><translation>Le total sera une hypothèse, et non un dénombrement.</translation></message>
<message><source>It assumes {assumption}.</source><translation>Il suppose {assumption}.</translation></message>
<message><source>Give one known total</source><translation>Indiquer un total connu</translation></message>
<message><source>Plan a survey</source><translation>Préparer une enquête</translation></message>
<message><source>Previous</source><translation>Précédent</translation></message>
<message><source>Mean miss in a zone</source><translation>Écart moyen par zone</translation></message>
<message><source>Zones over 50% off</source><translation>Zones à plus de 50 % d’écart</translation></message>
<message><source>The error is as it was.</source><translation>L’erreur est inchangée.</translation></message>
<message><source>Better: the error fell by {share:.0%}.</source><translation>Mieux : l’erreur a baissé de {share:.0%}.</translation></message>
<message><source>Worse: the error rose by {share:.0%}.</source><translation>Moins bien : l’erreur a augmenté de {share:.0%}.</translation></message>
<message><source>The two cannot be checked against the same counts.</source><translation>Les deux calculs ne peuvent pas être contrôlés avec les mêmes effectifs.</translation></message>
<message><source>Before</source><translation>Avant</translation></message>
<message><source>After</source><translation>Après</translation></message>
<message><source>Since the last run.</source><translation>Depuis le dernier calcul.</translation></message>
<message><source>A run's total and its errors appear here.</source><translation>Le total d’un calcul et ses erreurs s’affichent ici.</translation></message>
<message><source>A report for each district</source><translation>Un rapport par district</translation></message>
<message><source>Plots are drawn from a run's buildings. First press Run on the Inputs tab, with no counts if you have none.</source><translation>Les parcelles sont tirées d’après les bâtiments d’un calcul. Cliquez d’abord sur Lancer dans l’onglet Données, même sans effectifs.</translation></message>
<message><source>Draw the plots first.</source><translation>Tirez d’abord les parcelles.</translation></message>
<message><source>The form for KoBo and ODK is {file}. Upload it as it is.</source><translation>Le formulaire pour KoBo et ODK est {file}. Importez-le tel quel.</translation></message>
<message><source>Draw plots</source><translation>Tirer les parcelles</translation></message>
<message><source>Make maps and GPX</source><translation>Créer cartes et GPX</translation></message>
<message><source>A page to print for each plot, and its outline for phones and GPS receivers.</source><translation>Une page à imprimer par parcelle, et son contour pour téléphones et GPS.</translation></message>
<message><source>Maps</source><translation>Cartes</translation></message>
<message><source>Results</source><translation>Résultats</translation></message>
<message><source>If teams used the form, download its data from KoBo or ODK, and choose that file as it came.</source><translation>Si les équipes ont utilisé le formulaire, téléchargez ses données de KoBo ou ODK, et choisissez ce fichier tel quel.</translation></message>
<message><source>If they counted on paper, type each plot's total under 'people', adding an average household for each that refused or was absent. Type 0 where nobody lives, and leave blank a plot that was not counted.</source><translation>Si elles ont compté sur papier, saisissez le total de chaque parcelle sous « people », en ajoutant un ménage moyen par refus ou absence. Mettez 0 si personne n’y vit, et laissez vide une parcelle non dénombrée.</translation></message>
<message><source>Type counts</source><translation>Saisir les effectifs</translation></message>
<message><source>Estimate from the survey</source><translation>Estimer d’après l’enquête</translation></message>
<message><source>Downloaded file</source><translation>Fichier téléchargé</translation></message>
<message><source>&lt;b&gt;Choose the plots that the teams counted.&lt;/b&gt; They are plots.gpkg, in the folder of their form.</source><translation>&lt;b&gt;Choisissez les parcelles dénombrées par les équipes.&lt;/b&gt; C’est plots.gpkg, dans le dossier de leur formulaire.</translation></message>
<message><source>&lt;b&gt;The counts could not be saved.&lt;/b&gt; Save the layer's edits, and try again.</source><translation>&lt;b&gt;Les effectifs n’ont pas pu être enregistrés.&lt;/b&gt; Enregistrez les modifications de la couche, et réessayez.</translation></message>
<message><source>&lt;b&gt;No counts yet.&lt;/b&gt; Choose an export, or type them.</source><translation>&lt;b&gt;Pas encore d’effectifs.&lt;/b&gt; Choisissez un export, ou saisissez-les.</translation></message>
<message><source>Help</source><translation>Aide</translation></message>
<message><source>Click about 30 buildings on the imagery, above all of the kinds that Hearth misses, and some of its false alarms. A right click removes a mark. Or choose a layer of footprints for a small part of the scene. Then press Teach.</source><translation>Cliquez sur une trentaine de bâtiments dans les images, surtout des types que Hearth manque, et sur quelques-unes de ses fausses alertes. Un clic droit retire une marque. Ou choisissez une couche d’emprises pour une petite partie de la scène. Appuyez ensuite sur Apprendre.</translation></message>
<message><source>Mark buildings</source><translation>Marquer bâtiments</translation></message>
<message><source>Mark false alarms</source><translation>Marquer fausses alertes</translation></message>
<message><source>Tick the imagery on the Inputs tab, and mark some buildings.</source><translation>Cochez les images dans l’onglet Données, et marquez quelques bâtiments.</translation></message>
<message><source>Least certain spots</source><translation>Points les moins sûrs</translation></message>
<message><source>Spot {rows} of {count}. Mark it as a building or a false alarm.</source><translation>Point {rows} sur {count}. Marquez-le comme bâtiment ou comme fausse alerte.</translation></message>
<message><source>Press Next to see where the model is least certain.</source><translation>Cliquez sur Suivant pour voir où le modèle est le moins sûr.</translation></message>
<message><source>Set up</source><translation>Configuration</translation></message>
<message><source>‹ All tools</source><translation>‹ Tous les outils</translation></message>
<message><source>Zoom in to see each building's outline.</source><translation>Zoomez pour voir le contour de chaque bâtiment.</translation></message>
<message><source>the map's view</source><translation>la vue de la carte</translation></message>
<message><source>Outlining the buildings in view…</source><translation>Tracé des bâtiments visibles…</translation></message>
<message><source>This imagery is too coarse for outlines, so built cells are shown.</source><translation>Ces images sont trop grossières pour des contours : les cellules bâties sont donc affichées.</translation></message>
<message><source>Buildings found in this view</source><translation>Bâtiments trouvés dans cette vue</translation></message>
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
Un modèle adapté à des effectifs les a vus : ne contrôlez sa carte qu’avec d’autres effectifs.</translation></message>
<message><source>Sentinel-2 layers: stacks, or one for each band.</source><translation>Couches Sentinel-2 : multibandes, ou une par bande.</translation></message>
<message><source>Settlement raster</source><translation>Raster d’habitat</translation></message>
<message><source>A coarse map of built-up land to start from.</source><translation>Une carte grossière du bâti comme point de départ.</translation></message>
<message><source>Counted zones to start from instead, or the area to learn in.</source><translation>Des zones dénombrées comme autre point de départ, ou le secteur où apprendre.</translation></message>
<message><source>People counted in each zone; empty where unknown.</source><translation>Personnes dénombrées dans chaque zone ; vide si inconnu.</translation></message>
<message><source>Adapted model</source><translation>Modèle adapté</translation></message>
<message><source>An ONNX file.</source><translation>Un fichier ONNX.</translation></message>
<message><source>Whether adapting helped</source><translation>Si l’adaptation a aidé</translation></message>
<message><source>Choose a settlement raster, or boundaries with a population field: one of them.</source><translation>Choisissez un raster d’habitat, ou des limites avec un champ de population : l’un des deux.</translation></message>
<message><source>Agreement with other settlement layers</source><translation>Accord avec d’autres couches d’habitat</translation></message>
<message><source>Maps every combination of settled and empty between a building grid and one or two other layers (GHSL, WSF), and outlines the areas where Hearth disagrees with all of them, largest first, without single cells or unseen land.
Step through those areas on the dock's Tools tab to give each a verdict.</source><translation>Cartographie chaque combinaison d’habité et de vide entre une grille de bâtiments et une ou deux autres couches (GHSL, WSF), et délimite les secteurs où Hearth les contredit toutes, les plus grands d’abord, sans les cellules isolées ni le terrain non vu.
Parcourez ces secteurs dans l’onglet Outils du panneau pour donner un verdict à chacun.</translation></message>
<message><source>The grid to check.</source><translation>La grille à contrôler.</translation></message>
<message><source>Other settlement layers</source><translation>Autres couches d’habitat</translation></message>
<message><source>One or two; settled where band 1 is above 0.</source><translation>Une ou deux ; habité là où la bande 1 dépasse 0.</translation></message>
<message><source>Which layers call each cell settled.</source><translation>Quelles couches disent chaque cellule habitée.</translation></message>
<message><source>Where Hearth stands alone.</source><translation>Là où Hearth est seul de son avis.</translation></message>
<message><source>Gives everyone to their nearest facility, in bands of distance, and lists the settlements that nobody reaches.
Distance is a straight line, or a walk if you give roads or barriers such as rivers.</source><translation>Rattache chaque personne à la structure la plus proche, par tranches de distance, et liste les localités non desservies.
La distance est à vol d’oiseau, ou à pied si vous indiquez des routes ou des obstacles tels que des cours d’eau.</translation></message>
<message><source>'People per cell' from an earlier run.</source><translation>« Personnes par cellule » d’un calcul précédent.</translation></message>
<message><source>Include those outside the mapped area that its people could reach.</source><translation>Incluez ceux qui sont hors du secteur cartographié mais à la portée de ses habitants.</translation></message>
<message><source>Their names</source><translation>Leurs noms</translation></message>
<message><source>If blank, Hearth looks for the field.</source><translation>Si vide, Hearth cherche le champ.</translation></message>
<message><source>Bands end at</source><translation>Fin des tranches</translation></message>
<message><source>2000, 5000 (m) or 30, 60 (min)</source><translation>2000, 5000 (m) ou 30, 60 (min)</translation></message>
<message><source>From 'Settlements', with their names. If blank, they are found anew, with none.</source><translation>Issues de « Localités », avec leurs noms. Si vide, elles sont recherchées à nouveau, sans noms.</translation></message>
<message><source>New sites too</source><translation>Nouveaux sites aussi</translation></message>
<message><source>More points to count as facilities, such as those from 'New sites'.</source><translation>D’autres points à compter comme structures, tels ceux de « Nouveaux sites ».</translation></message>
<message><source>Settlements beyond reach</source><translation>Localités hors de portée</translation></message>
<message><source>Wholly or in part.</source><translation>En tout ou en partie.</translation></message>
<message><source>A polygon for each facility and band.</source><translation>Un polygone par structure et par tranche.</translation></message>
<message><source>Change between two dates</source><translation>Évolution entre deux dates</translation></message>
<message><source>Maps the buildings and people gained and lost between two dates, on the ground that was seen both times, with 90% intervals. Each date is a building grid, an image or a layer of footprints. A shift of up to 30 m, or another season or exposure, is not taken for change.
With the population grid of the first date, it also makes that of the second, which every planning tool takes.</source><translation>Cartographie les bâtiments et les personnes en plus et en moins entre deux dates, sur le terrain vu les deux fois, avec des intervalles à 90 %. Chaque date est une grille de bâtiments, une image ou une couche d’emprises. Un décalage de 30 m au plus, une autre saison ou une autre exposition ne sont pas pris pour un changement.
Avec la grille de population de la première date, produit aussi celle de la seconde, qu’acceptent tous les outils de planification.</translation></message>
<message><source>A building grid, an image or footprints. For several images, run 'Detect buildings' first.</source><translation>Une grille de bâtiments, une image ou des emprises. Pour plusieurs images, lancez d’abord « Détecter les bâtiments ».</translation></message>
<message><source>Each gets its own figures, and the totals are theirs.</source><translation>Chacune a ses chiffres, et les totaux sont les leurs.</translation></message>
<message><source>Where both dates' footprints are complete. Left empty: the land among each one's buildings.</source><translation>Là où les emprises des deux dates sont complètes. Si vide : le terrain situé parmi les bâtiments de chacune.</translation></message>
<message><source>Population grid of the first date</source><translation>Grille de population, première date</translation></message>
<message><source>'People per cell' from an earlier run. Left empty, the people in a building are assumed.</source><translation>« Personnes par cellule » d’un calcul précédent. Si vide, le nombre de personnes par bâtiment est supposé.</translation></message>
<message><source>With no counts: tents and shelters hold far more people for their size than houses do.</source><translation>Sans effectifs : à taille égale, tentes et abris logent bien plus de personnes que les maisons.</translation></message>
<message><source>Your own figure, for when there is no population grid.</source><translation>Votre propre chiffre, en l’absence de grille de population.</translation></message>
<message><source>Of detection, for a date that is an image.</source><translation>De la détection, quand une date est une image.</translation></message>
<message><source>A taught model, for a date that is an image.</source><translation>Un modèle entraîné, quand une date est une image.</translation></message>
<message><source>Changed buildings</source><translation>Bâtiments changés</translation></message>
<message><source>An outline for each roof gained or lost.</source><translation>Un contour par toit nouveau ou disparu.</translation></message>
<message><source>Change by zone</source><translation>Évolution par zone</translation></message>
<message><source>The zones, with their figures and intervals.</source><translation>Les zones, avec leurs chiffres et intervalles.</translation></message>
<message><source>Change map</source><translation>Carte de l’évolution</translation></message>
<message><source>Buildings and people gained and lost, by cell.</source><translation>Bâtiments et personnes en plus et en moins, par cellule.</translation></message>
<message><source>People per cell, second date</source><translation>Personnes par cellule, seconde date</translation></message>
<message><source>Made if the first date's population grid is given.</source><translation>Produite si la grille de population de la première date est indiquée.</translation></message>
<message><source>The building grid, unless one was given.</source><translation>La grille de bâtiments, sauf si une grille a été fournie.</translation></message>
<message><source>Buildings, first date</source><translation>Bâtiments, première date</translation></message>
<message><source>Buildings, second date</source><translation>Bâtiments, seconde date</translation></message>
<message><source>{figure}, low</source><translation>{figure}, bas</translation></message>
<message><source>{figure}, high</source><translation>{figure}, haut</translation></message>
<message><source>Choose the first date and the second.</source><translation>Choisissez la première date et la seconde.</translation></message>
<message><source>As further bands</source><translation>Comme bandes supplémentaires</translation></message>
<message><source>Decides what is built; classes give its type</source><translation>Décide du bâti ; les classes donnent son type</translation></message>
<message><source>Classify imagery</source><translation>Classer des images</translation></message>
<message><source>Makes a building grid of settled land from any multispectral raster, from Sentinel-1 radar, or from both, as the ImageCLEF teams did.
Maximum likelihood and minimum distance learn from training polygons. K-means needs none: run it once, look at its classes, then run it again with those that are built. The classes stay the same.</source><translation>Crée une grille de terrain habité à partir de tout raster multispectral, du radar Sentinel-1, ou des deux, comme l’ont fait les équipes d’ImageCLEF.
Le maximum de vraisemblance et la distance minimale apprennent sur des polygones d’entraînement. K-moyennes s’en passe : lancez-le une fois, regardez ses classes, puis relancez-le avec celles qui sont bâties. Les classes restent les mêmes.</translation></message>
<message><source>Rasters with any bands, or one layer for each band.</source><translation>Des rasters à bandes quelconques, ou une couche par bande.</translation></message>
<message><source>How pixels get their class.</source><translation>Comment les pixels reçoivent leur classe.</translation></message>
<message><source>Training polygons</source><translation>Polygones d’entraînement</translation></message>
<message><source>Examples of built land and of all the other kinds.</source><translation>Des exemples de bâti et de tous les autres types de terrain.</translation></message>
<message><source>Class field</source><translation>Champ de classe</translation></message>
<message><source>Each polygon's class, as a name or a number.</source><translation>La classe de chaque polygone, par nom ou numéro.</translation></message>
<message><source>How many classes K-means looks for.</source><translation>Combien de classes K-moyennes cherche.</translation></message>
<message><source>Built classes</source><translation>Classes bâties</translation></message>
<message><source>Such as: town, village. To count buildings, give each its number a hectare: town=40, village=12</source><translation>Par exemple : ville, village. Pour compter les bâtiments, donnez à chacune son nombre par hectare : ville=40, village=12</translation></message>
<message><source>Radar</source><translation>Radar</translation></message>
<message><source>Terrain-corrected Sentinel-1 backscatter, linear or in decibels.</source><translation>Rétrodiffusion Sentinel-1 corrigée du relief, linéaire ou en décibels.</translation></message>
<message><source>Radar's part</source><translation>Rôle du radar</translation></message>
<message><source>What radar does beside other imagery.</source><translation>Ce que fait le radar à côté d’autres images.</translation></message>
<message><source>Built from, dB</source><translation>Bâti à partir de, dB</translation></message>
<message><source>Where radar decides: the least VV backscatter of built land. For VH, 7 dB less is taken.</source><translation>Quand le radar décide : la plus faible rétrodiffusion VV du bâti. Pour VH, on prend 7 dB de moins.</translation></message>
<message><source>Area</source><translation>Secteur</translation></message>
<message><source>Only cells that these polygons touch are read. The rest is unseen.</source><translation>Seules les cellules que touchent ces polygones sont lues. Le reste est non vu.</translation></message>
<message><source>The building grid.</source><translation>La grille de bâtiments.</translation></message>
<message><source>Classes</source><translation>Classes</translation></message>
<message><source>Each pixel's class, numbered from 1.</source><translation>La classe de chaque pixel, numérotée à partir de 1.</translation></message>
<message><source>Name the built classes, or ask for the map of classes to choose them from.</source><translation>Nommez les classes bâties, ou demandez la carte des classes pour les choisir.</translation></message>
<message><source>Compare population grids</source><translation>Comparer des grilles de population</translation></message>
<message><source>Scores several runs, or other people's grids (WorldPop, GHS-POP), against the same true counts: one table, and an error map for each in the report.
A zone that cannot be scored for one grid is left out for all. Hearth cannot know whether another maker's grid was made from these very counts, which would flatter it.</source><translation>Évalue plusieurs calculs, ou les grilles d’autres auteurs (WorldPop, GHS-POP), sur les mêmes effectifs réels : un tableau, et une carte d’erreur pour chacun dans le rapport.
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
<message><source>Maps the straight-line distance to the nearest point (clinics, masts), and gives the curve of people by distance, with the distances within which 90, 95 and 99% of them live.</source><translation>Cartographie la distance à vol d’oiseau au point le plus proche (dispensaires, antennes), et donne la courbe des personnes selon la distance, avec les distances en deçà desquelles vivent 90, 95 et 99 % d’entre elles.</translation></message>
<message><source>People per pixel.</source><translation>Personnes par pixel.</translation></message>
<message><source>Points</source><translation>Points</translation></message>
<message><source>Distance to the nearest point</source><translation>Distance au point le plus proche</translation></message>
<message><source>In km.</source><translation>En km.</translation></message>
<message><source>point of '{places}'</source><translation>point de « {places} »</translation></message>
<message><source>Writes a report for each district from one run, so that all rest on the same rates and add up to the whole. Each has its own verdict, map, method, limits and sources.
Choose a layer of districts, or the run's zones with the field that names each one's district.</source><translation>Écrit un rapport par district à partir d’un seul calcul : tous reposent ainsi sur les mêmes taux, et leur somme donne le total. Chacun a sa conclusion, sa carte, sa méthode, ses limites et ses sources.
Choisissez une couche de districts, ou les zones du calcul avec le champ qui nomme le district de chacune.</translation></message>
<message><source>Any polygons.</source><translation>N’importe quels polygones.</translation></message>
<message><source>Polygons that share its value are one district. Left empty, each polygon gets a report.</source><translation>Les polygones de même valeur forment un district. Si vide, chaque polygone a son rapport.</translation></message>
<message><source>Relative error</source><translation>Erreur relative</translation></message>
<message><source>The same run's error layer, to give each report its checks.</source><translation>La couche d’erreur du même calcul, pour donner ses contrôles à chaque rapport.</translation></message>
<message><source>Folder of reports</source><translation>Dossier des rapports</translation></message>
<message><source>No file in it is replaced.</source><translation>Aucun fichier n’y est remplacé.</translation></message>
<message><source>Turns imagery, mapped buildings or both into a population map on the 1 arc-second grid.
A zone with a count keeps it, spread over its buildings. A zone without one is estimated, with an interval, from rates learned on the counted zones. With no counts at all, the total is an assumption. Land that the imagery does not show is unseen, not empty.
The error layer checks the map against a reference of finer true counts. Without one, it shows each zone as predicted from the others.</source><translation>Transforme des images, des bâtiments cartographiés ou les deux en une carte de population sur la grille d’une seconde d’arc.
Une zone dotée d’un effectif le conserve, réparti sur ses bâtiments. Une zone sans effectif est estimée, avec un intervalle, d’après les taux appris sur les zones dénombrées. Sans aucun effectif, le total est une hypothèse. Le terrain que les images ne montrent pas est non vu, et non pas vide.
La couche d’erreur contrôle la carte avec une référence d’effectifs réels plus fins. Sans référence, elle montre chaque zone telle que prédite à partir des autres.</translation></message>
<message><source>Made earlier; instead of imagery.</source><translation>Déjà faite ; à la place des images.</translation></message>
<message><source>The zones to map. They must not overlap. Left empty: all that the imagery or the buildings cover.</source><translation>Les zones à cartographier. Elles ne doivent pas se chevaucher. Si vide : tout ce que couvrent les images ou les bâtiments.</translation></message>
<message><source>Polygons with true counts, used only to measure the error.</source><translation>Polygones avec des effectifs réels, servant seulement à mesurer l’erreur.</translation></message>
<message><source>People counted in each reference polygon.</source><translation>Personnes dénombrées dans chaque polygone de référence.</translation></message>
<message><source>For the report's title. Left empty, it is taken from the boundaries.</source><translation>Pour le titre du rapport. Si vide, il est tiré des limites.</translation></message>
<message><source>Earlier building grid</source><translation>Grille de bâtiments précédente</translation></message>
<message><source>Saves detecting again, if it was made from the same imagery, area and model.</source><translation>Évite de refaire la détection, si elle vient des mêmes images, du même secteur et du même modèle.</translation></message>
<message><source>People per cell</source><translation>Personnes par cellule</translation></message>
<message><source>Band 1 sums to the counts.</source><translation>La somme de la bande 1 égale les effectifs.</translation></message>
<message><source>Population density</source><translation>Densité de population</translation></message>
<message><source>People per km², for looking at.</source><translation>Personnes par km², pour l’affichage.</translation></message>
<message><source>Estimates per zone</source><translation>Estimations par zone</translation></message>
<message><source>The zones, with people, interval and dwellings.</source><translation>Les zones, avec personnes, intervalle et logements.</translation></message>
<message><source>Unseen land</source><translation>Terrain non vu</translation></message>
<message><source>Land in the zones that was not seen, if there is any.</source><translation>Le terrain des zones qui n’a pas été vu, s’il y en a.</translation></message>
<message><source>What each source added</source><translation>Apport de chaque source</translation></message>
<message><source>With footprints and imagery together: the land where only one of them has buildings.</source><translation>Avec emprises et images ensemble : le terrain où une seule des deux sources a des bâtiments.</translation></message>
<message><source>To score dwellings, choose the field of estimated dwellings too.</source><translation>Pour évaluer les logements, choisissez aussi le champ des logements estimés.</translation></message>
<message><source>Evaluate estimates</source><translation>Évaluer les estimations</translation></message>
<message><source>Scores estimates against true counts with the ImageCLEF 2017 measures, and maps the relative error. The estimates are a field of the zones, or any raster of people per pixel, summed with exact pixel fractions.
A zone is left out, and counted, if it has no true count, if under 90% of it has an estimate, or if Hearth was given that very count. A true count of 0 is left out of AvgRelDelta alone.</source><translation>Compare des estimations aux effectifs réels avec les mesures d’ImageCLEF 2017, et cartographie l’erreur relative. Les estimations sont un champ des zones, ou tout raster de personnes par pixel, totalisé avec des fractions exactes de pixel.
Une zone est écartée, et décomptée, si elle n’a pas d’effectif réel, si moins de 90 % de sa surface a une estimation, ou si Hearth a reçu ce même effectif. Un effectif réel de 0 n’est écarté que d’AvgRelDelta.</translation></message>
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
<message><source>Export a population grid</source><translation>Exporter une grille de population</translation></message>
<message><source>Writes the people of a population grid on other pixels: 100 m, 1 km or any size, in any coordinate reference system, or on the grid of another raster, such as WorldPop's or GHS-POP's.
Each cell's people, dwellings and groups are shared among the new pixels by area, so the totals are kept. Land with no estimate is no-data, and land with nobody is 0.</source><translation>Reporte les personnes d’une grille de population sur d’autres pixels : 100 m, 1 km ou toute autre taille, dans tout système de coordonnées, ou sur la grille d’un autre raster, comme celle de WorldPop ou de GHS-POP.
Les personnes, logements et groupes de chaque cellule sont répartis entre les nouveaux pixels selon la surface, ce qui conserve les totaux. Le terrain sans estimation est « sans donnée », et le terrain inhabité vaut 0.</translation></message>
<message><source>Cell size, m</source><translation>Taille de cellule, m</translation></message>
<message><source>In a system of degrees, 100 m is 3 arc-seconds and 1,000 m is 30.</source><translation>Dans un système en degrés, 100 m font 3 secondes d’arc, et 1 000 m en font 30.</translation></message>
<message><source>Left empty, the UTM zone of the place.</source><translation>Si vide, la zone UTM du lieu.</translation></message>
<message><source>Take the grid of</source><translation>Reprendre la grille de</translation></message>
<message><source>A raster whose pixels and extent to take, instead of a cell size and a system.</source><translation>Un raster dont reprendre les pixels et l’étendue, à la place d’une taille de cellule et d’un système.</translation></message>
<message><source>Exported people</source><translation>Population exportée</translation></message>
<message><source>Band 1 is people per pixel.</source><translation>La bande 1 donne les personnes par pixel.</translation></message>
<message><source>GPX for phones</source><translation>GPX pour téléphones</translation></message>
<message><source>KML for phones</source><translation>KML pour téléphones</translation></message>
<message><source>The plan as a workbook</source><translation>Le plan en classeur</translation></message>
<message><source>Project for QField</source><translation>Projet pour QField</translation></message>
<message><source>Writes what teams carry, for work areas or any other polygons: a PDF atlas with an overview and a page for each area, GPX and KML for phones, a folder that opens offline in QField, and the plan as a workbook.
No file of yours in the folder is replaced, nor an earlier pack that has been changed.</source><translation>Produit ce que les équipes emportent, pour des secteurs de travail ou tous autres polygones : un atlas PDF avec une vue d’ensemble et une page par secteur, des fichiers GPX et KML pour téléphones, un dossier qui s’ouvre hors ligne dans QField, et le plan en classeur.
Aucun de vos fichiers n’est remplacé dans le dossier, pas plus qu’un kit précédent qui a été modifié.</translation></message>
<message><source>Drawn on the maps.</source><translation>Figurent sur les cartes.</translation></message>
<message><source>Drawn on the maps, marked for phones, and listed in the workbook.</source><translation>Figurent sur les cartes, dans les fichiers pour téléphones et dans le classeur.</translation></message>
<message><source>Each polygon gets a page.</source><translation>Chaque polygone a sa page.</translation></message>
<message><source>Name field</source><translation>Champ du nom</translation></message>
<message><source>Found if left empty.</source><translation>Trouvé si vide.</translation></message>
<message><source>Title</source><translation>Titre</translation></message>
<message><source>Such as the campaign and the district.</source><translation>Par exemple la campagne et le district.</translation></message>
<message><source>Shown under the maps, and copied for QField.</source><translation>Affichées en fond des cartes, et copiées pour QField.</translation></message>
<message><source>Outlines, points, or a building grid.</source><translation>Des contours, des points ou une grille de bâtiments.</translation></message>
<message><source>Gives the buildings their people, and the areas any figures that they lack.</source><translation>Donne aux bâtiments leurs habitants, et aux secteurs les chiffres qui leur manquent.</translation></message>
<message><source>Paper</source><translation>Papier</translation></message>
<message><source>The size of the pages.</source><translation>Le format des pages.</translation></message>
<message><source>Listed in the workbook, and kept for QField.</source><translation>Figurent dans le classeur, et sont conservées pour QField.</translation></message>
<message><source>Drawn on the maps. They name each building's zone.</source><translation>Figurent sur les cartes. Elles nomment la zone de chaque bâtiment.</translation></message>
<message><source>Further credits</source><translation>Autres attributions</translation></message>
<message><source>Printed on each page, after those that the layers carry.</source><translation>Imprimées sur chaque page, après celles que portent les couches.</translation></message>
<message><source>For the pack.</source><translation>Pour le kit.</translation></message>
<message><source>Pages</source><translation>Pages</translation></message>
<message><source>'{given}' is no country's code. Give its three letters, such as SLE.</source><translation>« {given} » n’est le code d’aucun pays. Indiquez ses trois lettres, par exemple SLE.</translation></message>
<message><source>The rest was fetched, and is in {folder}.</source><translation>Le reste a été téléchargé, et se trouve dans {folder}.</translation></message>
<message><source>Fetches open data for an area: boundaries with their counts, buildings, imagery, and OpenStreetMap's places, health facilities, roads and rivers. Only the area is kept, with its credit and licence, for use offline.
Files of buildings can be hundreds of megabytes, so list them first. A run that is stopped goes on from where it was when it is run again with the same folder.</source><translation>Télécharge les données ouvertes d’un secteur : limites avec leurs effectifs, bâtiments, images, ainsi que les lieux, structures de santé, routes et cours d’eau d’OpenStreetMap. Seul le secteur est conservé, avec l’attribution et la licence, pour un usage hors ligne.
Les fichiers de bâtiments peuvent peser des centaines de mégaoctets : listez-les d’abord. Un téléchargement arrêté reprend où il en était si on le relance avec le même dossier.</translation></message>
<message><source>The services are told its extent, and nothing else of it.</source><translation>Les services n’en reçoivent que l’étendue, et rien d’autre.</translation></message>
<message><source>What to get</source><translation>Données à obtenir</translation></message>
<message><source>Any number of these.</source><translation>Autant que vous voulez.</translation></message>
<message><source>Only list what exists</source><translation>Seulement lister ce qui existe</translation></message>
<message><source>Gives each one's size, date and licence, and fetches none.</source><translation>Donne la taille, la date et la licence de chaque élément, sans rien télécharger.</translation></message>
<message><source>Its three letters, such as SLE, for boundaries. Left empty: the one that has most of the area.</source><translation>Ses trois lettres, par exemple SLE, pour les limites. Si vide : le pays qui contient la plus grande part du secteur.</translation></message>
<message><source>No file in it is replaced. Left empty: open_data in the project's folder.</source><translation>Aucun fichier n’y est remplacé. Si vide : open_data dans le dossier du projet.</translation></message>
<message><source>Open data for {place}</source><translation>Données ouvertes : {place}</translation></message>
<message><source>What exists</source><translation>Ce qui existe</translation></message>
<message><source>Fetched</source><translation>Téléchargé</translation></message>
<message><source>Floors field</source><translation>Champ des étages</translation></message>
<message><source>A blank takes the median of its building type. Found if left empty.</source><translation>Un vide prend la médiane de son type de bâtiment. Trouvé si vide.</translation></message>
<message><source>Height field</source><translation>Champ de hauteur</translation></message>
<message><source>In metres, for buildings with no floors given. Found if left empty.</source><translation>En mètres, pour les bâtiments sans nombre d’étages. Trouvé si vide.</translation></message>
<message><source>Type field</source><translation>Champ de type</translation></message>
<message><source>OpenStreetMap's values: house, garage, school… Found if left empty.</source><translation>Les valeurs d’OpenStreetMap : house, garage, school… Trouvé si vide.</translation></message>
<message><source>Confidence field</source><translation>Champ de confiance</translation></message>
<message><source>From 0 to 1. Found if left empty.</source><translation>De 0 à 1. Trouvé si vide.</translation></message>
<message><source>Roof area field</source><translation>Champ de surface de toit</translation></message>
<message><source>In m², for points, which else get 60. Found if left empty.</source><translation>En m², pour les points, qui reçoivent sinon 60. Trouvé si vide.</translation></message>
<message><source>Building grid from footprints</source><translation>Grille de bâtiments à partir d’emprises</translation></message>
<message><source>Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the layer has them, help 'Estimate population' to tell homes from the rest.
Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped.</source><translation>Crée la même grille que « Détecter les bâtiments » à partir de polygones ou de points déjà cartographiés, comme ceux d’OpenStreetMap, de Google Open Buildings, de Microsoft ou d’Overture. Les étages et les types de bâtiment, si la couche les a, aident « Estimer la population » à distinguer les habitations du reste.
Ces couches ont des trous. « Estimer la population » tient pour non cartographiée une zone dénombrée qui a bien trop peu de toits.</translation></message>
<message><source>A polygon or a point for each building: a layer, or a .csv, .csv.gz, .osm or .pbf file as downloaded.</source><translation>Un polygone ou un point par bâtiment : une couche, ou un fichier .csv, .csv.gz, .osm ou .pbf tel que téléchargé.</translation></message>
<message><source>Keep where each roof stands</source><translation>Garder la position de chaque toit</translation></message>
<message><source>Lets this grid be compared with another date's roof by roof. Several times slower.</source><translation>Permet de comparer cette grille à celle d’une autre date, toit par toit. Plusieurs fois plus lent.</translation></message>
<message><source>Buildings in the grid</source><translation>Bâtiments dans la grille</translation></message>
<message><source>Features skipped</source><translation>Entités écartées</translation></message>
<message><source>Building grid from a settlement raster</source><translation>Grille de bâtiments à partir d’un raster d’habitat</translation></message>
<message><source>Makes a building grid from a raster of built-up land in any CRS, such as GHS-BUILT-S, the World Settlement Footprint or WorldPop's building counts. A yes-or-no raster gives settled land, and the others give roof area.</source><translation>Crée une grille de bâtiments à partir d’un raster du bâti dans tout SCR, comme GHS-BUILT-S, le World Settlement Footprint ou les nombres de bâtiments de WorldPop. Un raster binaire donne du terrain habité, et les autres de la surface de toit.</translation></message>
<message><source>No-data is unseen, unless the raster writes it for empty land.</source><translation>La valeur « sans donnée » compte comme non vue, sauf si le raster l’emploie pour le terrain vide.</translation></message>
<message><source>Percent within 100 m</source><translation>Pourcentage à moins de 100 m</translation></message>
<message><source>Percent within 500 m</source><translation>Pourcentage à moins de 500 m</translation></message>
<message><source>Check against household points</source><translation>Contrôler avec des points de ménages</translation></message>
<message><source>Gives the share of surveyed households within 100 m and 500 m of a settled cell, and a layer of those beyond 100 m. Households on unseen land are left out and counted.
Their positions are confidential: they never enter the report or the log. The layer of missed households does hold them, so guard it as you guard the survey.</source><translation>Donne la part des ménages enquêtés à moins de 100 m et de 500 m d’une cellule habitée, et une couche de ceux qui sont au-delà de 100 m. Les ménages en terrain non vu sont écartés et décomptés.
Leurs positions sont confidentielles : elles n’entrent jamais dans le rapport ni dans le journal. La couche des ménages manqués les contient, protégez-la donc comme l’enquête.</translation></message>
<message><source>Where people are known to live.</source><translation>Là où l’on sait que des gens vivent.</translation></message>
<message><source>Missed households</source><translation>Ménages manqués</translation></message>
<message><source>With distance_m, which is empty beyond 500 m.</source><translation>Avec distance_m, vide au-delà de 500 m.</translation></message>
<message><source>People in the area</source><translation>Personnes dans le secteur</translation></message>
<message><source>People only spread evenly</source><translation>Personnes seulement réparties uniformément</translation></message>
<message><source>People in an area</source><translation>Personnes dans un secteur</translation></message>
<message><source>Counts who lives in polygons or under a raster mask (a flood, clinic catchments) from a finished population grid, with exact cell fractions: people with a 90% interval, dwellings, each sex and age group that the census had, and how many people were only spread evenly for want of buildings.
Each polygon gets its own figures. The totals count ground under several polygons once.</source><translation>Compte qui vit dans des polygones ou sous un masque raster (une inondation, des aires de santé) d’après une grille de population achevée, avec des fractions exactes de cellule : les personnes avec un intervalle à 90 %, les logements, chaque groupe de sexe et d’âge du recensement, et combien de personnes n’ont été que réparties uniformément faute de bâtiments.
Chaque polygone a ses propres chiffres. Les totaux comptent une seule fois le terrain situé sous plusieurs polygones.</translation></message>
<message><source>Give these or a mask.</source><translation>Indiquez ceux-ci ou un masque.</translation></message>
<message><source>Mask</source><translation>Masque</translation></message>
<message><source>The area is where band 1 is above 0.</source><translation>Le secteur est là où la bande 1 dépasse 0.</translation></message>
<message><source>People by area</source><translation>Personnes par secteur</translation></message>
<message><source>The polygons with their figures.</source><translation>Les polygones avec leurs chiffres.</translation></message>
<message><source>Choose a population grid, and either polygons or a mask.</source><translation>Choisissez une grille de population, et soit des polygones, soit un masque.</translation></message>
<message><source>Share of the labelled cells seen</source><translation>Part vue des cellules de référence</translation></message>
<message><source>Score detection against footprints</source><translation>Évaluer la détection avec des emprises</translation></message>
<message><source>Gives the precision, recall and coverage of a building grid, cell by cell, against footprints that are known to be complete in some area. A cell is settled from 10 m² of footprint and empty with none; a detection takes 5 m².</source><translation>Donne la précision, le rappel et la couverture d’une grille de bâtiments, cellule par cellule, par rapport à des emprises que l’on sait complètes dans un secteur. Une cellule est habitée à partir de 10 m² d’emprise et vide sans aucune ; une détection demande 5 m².</translation></message>
<message><source>The grid to score.</source><translation>La grille à évaluer.</translation></message>
<message><source>Labelled footprints</source><translation>Emprises de référence</translation></message>
<message><source>The true buildings.</source><translation>Les bâtiments réels.</translation></message>
<message><source>Labelled area</source><translation>Secteur de référence</translation></message>
<message><source>Where the footprints are complete.</source><translation>Là où les emprises sont complètes.</translation></message>
<message><source>Cell size, arc-seconds</source><translation>Taille de cellule, secondes d’arc</translation></message>
<message><source>The HRSL paper uses 2, to allow for misalignment.</source><translation>L’article HRSL prend 2, pour tolérer les décalages.</translation></message>
<message><source>Urban areas</source><translation>Secteurs urbains</translation></message>
<message><source>To score urban and rural apart; 'Urban clusters' makes them.</source><translation>Pour évaluer l’urbain et le rural à part ; « Agglomérations urbaines » les crée.</translation></message>
<message><source>People in settlements</source><translation>Personnes dans les localités</translation></message>
<message><source>People in none, who are only spread evenly</source><translation>Personnes hors localité, seulement réparties uniformément</translation></message>
<message><source>Outlines each town, village and hamlet, by the gaps between settled cells, and counts its people.
With place names, it flags the settlements that have no name and the names that have no settlement: those are the ones that campaigns miss.</source><translation>Délimite chaque ville, village et hameau d’après les vides entre cellules habitées, et en compte les habitants.
Avec des noms de lieux, signale les localités sans nom et les noms sans localité : ce sont ceux que les campagnes manquent.</translation></message>
<message><source>Farthest from its name, m</source><translation>Distance max. au nom, m</translation></message>
<message><source>A point names the nearest settlement, if that has a home this near.</source><translation>Un point nomme la localité la plus proche, si elle a une habitation à cette distance ou moins.</translation></message>
<message><source>To say which each settlement is in. If blank, the grid's own.</source><translation>Pour dire dans laquelle est chaque localité. Si vide, celles de la grille.</translation></message>
<message><source>The most populous first.</source><translation>Les plus peuplées d’abord.</translation></message>
<message><source>The places near which no home was found.</source><translation>Les lieux près desquels aucune habitation n’a été trouvée.</translation></message>
<message><source>Finds where a number of new posts reach the most people, or how few reach a share of them. They go on settled land, or on candidates such as schools.
People within reach of an existing facility are not counted twice. Distance is measured as in 'Catchments'.</source><translation>Trouve où un nombre donné de nouveaux postes dessert le plus de personnes, ou combien il en faut pour en desservir une part donnée. Ils sont placés en terrain habité, ou sur des sites candidats tels que des écoles.
Les personnes à portée d’une structure existante ne sont pas comptées deux fois. La distance se mesure comme dans « Aires de desserte ».</translation></message>
<message><source>How many sites</source><translation>Nombre de sites</translation></message>
<message><source>Give this or a share.</source><translation>Indiquez ceci ou une part.</translation></message>
<message><source>Or % to reach</source><translation>Ou % à desservir</translation></message>
<message><source>Of all the people, those whom existing facilities reach included.</source><translation>De toute la population, y compris celle que desservent les structures existantes.</translation></message>
<message><source>Existing facilities</source><translation>Structures existantes</translation></message>
<message><source>Their people are reached already.</source><translation>Leur population est déjà desservie.</translation></message>
<message><source>Candidates</source><translation>Sites candidats</translation></message>
<message><source>If blank, a site can be on any settled land.</source><translation>Si vide, un site peut être sur tout terrain habité.</translation></message>
<message><source>Keep every candidate</source><translation>Garder tous les candidats</translation></message>
<message><source>Count the people whom the candidates reach as they stand, and choose nothing.</source><translation>Compte les personnes que les candidats desservent tels quels, sans rien choisir.</translation></message>
<message><source>To say which each site is in.</source><translation>Pour situer chaque site.</translation></message>
<message><source>Each adds the most to those before it.</source><translation>Chacun ajoute le plus possible à ceux qui le précèdent.</translation></message>
<message><source>People whom existing facilities reach</source><translation>Personnes desservies par les structures existantes</translation></message>
<message><source>New sites found</source><translation>Nouveaux sites trouvés</translation></message>
<message><source>Choose the candidates to keep, or clear 'Keep every candidate'.</source><translation>Choisissez les sites candidats à garder, ou décochez « Garder tous les candidats ».</translation></message>
<message><source>Give either the number of new sites or the share of people to reach.</source><translation>Indiquez soit le nombre de nouveaux sites, soit la part de la population à desservir.</translation></message>
<message><source>Give the share to reach in percent, such as 90.</source><translation>Indiquez la part à desservir en pourcentage, par exemple 90.</translation></message>
<message><source>Plots to count</source><translation>Parcelles à dénombrer</translation></message>
<message><source>Spare plots</source><translation>Parcelles de réserve</translation></message>
<message><source>Precision to expect, ± %</source><translation>Précision attendue, ± %</translation></message>
<message><source>Draw survey plots</source><translation>Tirer des parcelles d’enquête</translation></message>
<message><source>Draws plots that a team can count in a few hours, from every kind of settlement and from land where no building was found. Give a number of plots to learn the precision that it buys, or a precision to learn the number.
It also writes a form for KoBo and ODK. Keep the plots: their counts go back into 'Estimate population'.</source><translation>Tire au sort des parcelles qu’une équipe peut dénombrer en quelques heures, dans chaque type d’habitat et là où aucun bâtiment n’a été trouvé. Indiquez un nombre de parcelles pour connaître la précision, ou une précision pour connaître le nombre.
Produit aussi un formulaire pour KoBo et ODK. Gardez les parcelles : leurs effectifs serviront dans « Estimer la population ».</translation></message>
<message><source>'Buildings' from an earlier run.</source><translation>« Bâtiments » d’un calcul précédent.</translation></message>
<message><source>The land whose people you want to know.</source><translation>Le terrain dont vous voulez connaître la population.</translation></message>
<message><source>Without spares. If this and the precision are blank, {count}.</source><translation>Hors réserves. Si ce champ et la précision sont vides : {count}.</translation></message>
<message><source>Or precision, ± %</source><translation>Ou précision, ± %</translation></message>
<message><source>Half the width of the total's 90% interval: 10 for ±10%.</source><translation>Demi-largeur de l’intervalle à 90 % du total : 10 pour ±10 %.</translation></message>
<message><source>Most buildings in a plot</source><translation>Bâtiments max. par parcelle</translation></message>
<message><source>Fifty take a team about four hours.</source><translation>Cinquante prennent environ quatre heures à une équipe.</translation></message>
<message><source>Its plots are more alike, so fewer are needed.</source><translation>Ses parcelles se ressemblent davantage : il en faut donc moins.</translation></message>
<message><source>Spares, %</source><translation>Réserves, %</translation></message>
<message><source>Further plots, to stand in for those that cannot be reached.</source><translation>Parcelles en plus, pour remplacer celles qui sont inaccessibles.</translation></message>
<message><source>Variation between plots, %</source><translation>Variation entre parcelles, %</translation></message>
<message><source>Of their people, for the same buildings. The forecast of precision assumes it: if blank, {usual:.0%}, or {camp:.0%} in a camp.</source><translation>De leur population, à bâtiments égaux. La précision attendue en dépend : si vide, {usual:.0%}, ou {camp:.0%} dans un camp.</translation></message>
<message><source>Lakes, airports and the like, which get no plots. Give the estimate the same.</source><translation>Lacs, aéroports, etc., où aucune parcelle n’est tirée. Indiquez les mêmes pour l’estimation.</translation></message>
<message><source>Seed</source><translation>Graine aléatoire</translation></message>
<message><source>The same seed draws the same plots. Drawing again until you like them biases the survey.</source><translation>La même graine tire les mêmes parcelles. Refaire le tirage jusqu’à ce qu’il vous plaise biaise l’enquête.</translation></message>
<message><source>Survey plots</source><translation>Parcelles d’enquête</translation></message>
<message><source>Keep them: they hold the survey's weights.</source><translation>Gardez-les : elles portent les poids de sondage.</translation></message>
<message><source>Form for KoBo and ODK</source><translation>Formulaire pour KoBo et ODK</translation></message>
<message><source>An XLSForm, to upload as it is.</source><translation>Un XLSForm, à importer tel quel.</translation></message>
<message><source>Give a number of plots or a precision, but not both: each decides the other.</source><translation>Indiquez un nombre de parcelles ou une précision, mais pas les deux : l’un détermine l’autre.</translation></message>
<message><source>Add target groups</source><translation>Ajouter des groupes cibles</translation></message>
<message><source>Copies a population grid with target groups that you give as shares of all the people, such as 'under five: 17%'. Every table and layer that is made from the copy has a field for each.
They replace any that were typed before. Groups from the census stay.</source><translation>Copie une grille de population avec des groupes cibles que vous donnez en parts de la population totale, par exemple « moins de cinq ans : 17 % ». Chaque tableau et chaque couche tirés de la copie ont un champ par groupe.
Ils remplacent ceux saisis auparavant. Les groupes du recensement restent.</translation></message>
<message><source>Shares of all the people, such as: under five: 17%; pregnant women: 4%</source><translation>Parts de la population totale, par exemple : moins de cinq ans : 17 % ; femmes enceintes : 4 %</translation></message>
<message><source>The same grid, with the groups.</source><translation>La même grille, avec les groupes.</translation></message>
<message><source>Groups</source><translation>Groupes</translation></message>
<message><source>Group</source><translation>Groupe</translation></message>
<message><source>Precision before, on marks kept back</source><translation>Précision avant, sur les marques mises de côté</translation></message>
<message><source>Precision after</source><translation>Précision après</translation></message>
<message><source>Recall before</source><translation>Rappel avant</translation></message>
<message><source>Recall after</source><translation>Rappel après</translation></message>
<message><source>Teach it my area</source><translation>Lui apprendre mon secteur</translation></message>
<message><source>Adapts the roof model to your imagery from a few marks: about 30 buildings, above all of the kinds that it misses, and some of its false alarms. Footprints for a small part of the scene serve as well.
Each mark is scored by a model that has not seen it. If teaching does not do better on those, the file holds the shipped model. Give the file to 'Model file' in a run, or to a colleague.</source><translation>Adapte le modèle de toits à vos images à partir de quelques marques : une trentaine de bâtiments, surtout des types qu’il manque, et quelques-unes de ses fausses alertes. Des emprises pour une petite partie de la scène conviennent aussi.
Chaque marque est évaluée par un modèle qui ne l’a pas vue. Si l’apprentissage ne fait pas mieux sur elles, le fichier contient le modèle fourni. Donnez le fichier à « Fichier de modèle » lors d’un calcul, ou à un collègue.</translation></message>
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
A town outside the grid is unknown to it, so distances near the edge can be too long.</source><translation>Trouve les agglomérations urbaines : des cellules contiguës de 1 km de même surface, d’au moins 300 personnes chacune, qui en réunissent 5 000. Donne la part urbaine, une couche de la distance à l’agglomération la plus proche, et les distances en deçà desquelles vivent 90, 95 et 99 % des personnes.
Une ville hors de la grille lui est inconnue, les distances près du bord peuvent donc être trop longues.</translation></message>
<message><source>Least people per km²</source><translation>Minimum de personnes par km²</translation></message>
<message><source>In each cell of a cluster.</source><translation>Dans chaque cellule d’une agglomération.</translation></message>
<message><source>Least people in a cluster</source><translation>Minimum de personnes par agglomération</translation></message>
<message><source>In all its cells together.</source><translation>Dans toutes ses cellules réunies.</translation></message>
<message><source>Largest first.</source><translation>Les plus grandes d’abord.</translation></message>
<message><source>Distance to the nearest cluster</source><translation>Distance à l’agglomération la plus proche</translation></message>
<message><source>Percent of people in clusters</source><translation>Pourcentage de personnes en agglomération</translation></message>
<message><source>Total the verdicts on disagreements</source><translation>Totaliser les verdicts sur les désaccords</translation></message>
<message><source>Adds up the reviewed disagreements as the HRSL paper does: false positives, false negatives, valid and undetermined, as shares of the land compared and of the land that Hearth calls settled.</source><translation>Totalise les désaccords examinés comme le fait l’article HRSL : faux positifs, faux négatifs, valides et indéterminés, en parts du terrain comparé et du terrain que Hearth dit habité.</translation></message>
<message><source>From 'Agreement with other settlement layers'.</source><translation>Issus de « Accord avec d’autres couches d’habitat ».</translation></message>
<message><source>People in work areas</source><translation>Personnes dans les secteurs de travail</translation></message>
<message><source>People outside the zones</source><translation>Personnes hors des zones</translation></message>
<message><source>Doses or kits</source><translation>Doses ou kits</translation></message>
<message><source>Divides the inhabited land into compact areas of about the same number of people, each in one piece and in one zone. Small villages stay whole, and borders follow the roads and rivers that you give.
Where homes are scattered, an area is limited by the walk across it instead.</source><translation>Découpe le terrain habité en secteurs compacts de population à peu près égale, chacun d’un seul tenant et dans une seule zone. Les petits villages restent entiers, et les limites suivent les routes et les cours d’eau que vous indiquez.
Là où l’habitat est dispersé, c’est la marche pour le traverser qui limite un secteur.</translation></message>
<message><source>Of all ages. Most areas come within 20% of it.</source><translation>Tous âges confondus. La plupart des secteurs s’en écartent de moins de 20 %.</translation></message>
<message><source>Longest walk across, m</source><translation>Traversée max. à pied, m</translation></message>
<message><source>No two homes of an area are further apart. If blank, 4,000 m, or more for areas of over 2,000 people.</source><translation>Deux habitations d’un secteur ne sont jamais plus éloignées. Si vide, 4 000 m, ou plus pour les secteurs de plus de 2 000 personnes.</translation></message>
<message><source>No area crosses their boundaries, or lies outside them.</source><translation>Aucun secteur ne franchit leurs limites, ni ne se trouve en dehors.</translation></message>
<message><source>Or any lines that a team can see on the ground.</source><translation>Ou toutes lignes qu’une équipe peut voir sur le terrain.</translation></message>
<message><source>More lines to follow. Polygons give their outlines.</source><translation>D’autres lignes à suivre. Les polygones donnent leurs contours.</translation></message>
<message><source>Doses or kits a person</source><translation>Doses ou kits par personne</translation></message>
<message><source>With any allowance for waste: 1.15.</source><translation>Avec le facteur de perte éventuel : 1,15.</translation></message>
<message><source>People a team serves a day</source><translation>Personnes par équipe et par jour</translation></message>
<message><source>Gives team-days.</source><translation>Donne les jours-équipe.</translation></message>
<message><source>Group served</source><translation>Groupe servi</translation></message>
<message><source>One of the grid's groups. If blank, everybody.</source><translation>Un des groupes de la grille. Si vide, tout le monde.</translation></message>
<message><source>Zone by zone, from north to south.</source><translation>Zone par zone, du nord au sud.</translation></message>
<message><source>3 or more lost</source><translation>3 disparus ou plus</translation></message>
<message><source>1 or 2 lost</source><translation>1 ou 2 disparus</translation></message>
<message><source>No net change</source><translation>Solde nul</translation></message>
<message><source>1 or 2 gained</source><translation>1 ou 2 nouveaux</translation></message>
<message><source>3 or more gained</source><translation>3 nouveaux ou plus</translation></message>
<message><source>Buildings in a 30 m cell</source><translation>Bâtiments par cellule de 30 m</translation></message>
<message><source>Gained</source><translation>Nouveau</translation></message>
<message><source>Lost</source><translation>Disparu</translation></message>
<message><source>'{features}' has no scored zone.</source><translation>« {features} » n’a aucune zone évaluée.</translation></message>
<message><source>'{name}' has no points. Choose another layer, or clear its filter or selection.</source><translation>« {name} » n’a pas de points. Choisissez une autre couche, ou effacez son filtre ou sa sélection.</translation></message>
<message><source>This area</source><translation>Ce secteur</translation></message>
<message><source>Settled land</source><translation>Terrain habité</translation></message>
<message><source>Areas, with their pages</source><translation>Secteurs, avec leurs pages</translation></message>
<message><source>Other areas</source><translation>Autres secteurs</translation></message>
<message><source>page {number}</source><translation>page {number}</translation></message>
<message><source>Cannot write the maps. Check that the disk has room.</source><translation>Impossible d’écrire les cartes. Vérifiez qu’il reste de la place sur le disque.</translation></message>
<message><source>Scale 1:{scale:,.0f} at full size. Degrees on WGS 84.</source><translation>Échelle 1:{scale:,.0f} en taille réelle. Degrés en WGS 84.</translation></message>
<message><source>Close-up of the square, 1:{scale:,.0f}</source><translation>Détail du carré, 1:{scale:,.0f}</translation></message>
<message><source>Page {number} of {count}</source><translation>Page {number} sur {count}</translation></message>
<message><source>The imagery shows nothing on the pages of {names}.</source><translation>Les images ne montrent rien sur les pages de {names}.</translation></message>
<message><source>Background</source><translation>Fond de carte</translation></message>
<message><source>Cannot write the project for QField ({cause}).</source><translation>Impossible d’écrire le projet pour QField ({cause}).</translation></message>
<message><source>filtered</source><translation>filtrée</translation></message>
<message><source>Cannot open the layer for '{label}'. Check that its file is there and whole.</source><translation>Impossible d’ouvrir la couche de « {label} ». Vérifiez que son fichier est présent et complet.</translation></message>
<message><source>'{text}' is no coordinate reference system. Give a code such as EPSG:32748.</source><translation>« {text} » n’est pas un système de coordonnées. Indiquez un code tel que EPSG:32748.</translation></message>
<message><source>, selected features</source><translation>, entités sélectionnées</translation></message>
<message><source>Cannot reach {host} ({cause}). Check the connection, and QGIS's proxy under Options &gt; Network.</source><translation>Impossible de joindre {host} ({cause}). Vérifiez la connexion, et le proxy de QGIS dans Options &gt; Réseau.</translation></message>
<message><source>'{name}' does not reach the boundaries. Choose imagery of the same place.</source><translation>« {name} » n’atteint pas les limites. Choisissez des images du même lieu.</translation></message>
<message><source>This would download {area:,.0f} km² of '{name}', and one run takes {largest_km2:,} km² of an online layer at most. Choose a smaller area or fewer zones.</source><translation>Il faudrait télécharger {area:,.0f} km² de « {name} », et un calcul accepte au plus {largest_km2:,} km² d’une couche en ligne. Choisissez un secteur plus petit ou moins de zones.</translation></message>
<message><source>'{name}' has no imagery of {limit_m:g} m or finer here: zoomed in so far, it sends the same blank tile everywhere that Hearth tried. Choose another layer, Sentinel-2 or footprints.</source><translation>« {name} » n’a pas ici d’images de {limit_m:g} m ou plus fines : à ce niveau de zoom, la couche renvoie la même tuile vide partout où Hearth a essayé. Choisissez une autre couche, Sentinel-2 ou des emprises.</translation></message>
<message><source>Nothing of '{name}' could be loaded at the places that Hearth tried. Check the connection, and that the layer shows imagery when you zoom in. If it covers only a small part, choose an area there.</source><translation>Rien de « {name} » n’a pu être chargé aux endroits que Hearth a essayés. Vérifiez la connexion, et que la couche montre des images quand vous zoomez. Si elle ne couvre qu’une petite partie, choisissez-y un secteur.</translation></message>
<message><source>'{label}' would overwrite {other}, {path}. Choose another file name.</source><translation>« {label} » écraserait {other}, {path}. Choisissez un autre nom de fichier.</translation></message>
<message><source>an input</source><translation>une donnée d’entrée</translation></message>
<message><source>another output</source><translation>un autre résultat</translation></message>
<message><source>'{label}' is a GeoTIFF. Give it a name that ends in .tif.</source><translation>« {label} » est un GeoTIFF. Donnez-lui un nom qui finit par .tif.</translation></message>
<message><source>Cannot write {target} ({cause}). Check that the disk has room, or save as .gpkg.</source><translation>Impossible d’écrire {target} ({cause}). Vérifiez que le disque a de la place, ou enregistrez en .gpkg.</translation></message>
<message><source>it came out incomplete</source><translation>il est resté incomplet</translation></message>
<message><source>Facility {number}</source><translation>Structure {number}</translation></message>
<message><source>Site {number}</source><translation>Site {number}</translation></message>
<message><source>Settlement {number}</source><translation>Localité {number}</translation></message>
<message><source>Left out of '{layer}', for having no position: {names}.</source><translation>Entités de « {layer} » écartées, faute de position : {names}.</translation></message>
<message><source>Town</source><translation>Ville</translation></message>
<message><source>Village</source><translation>Village</translation></message>
<message><source>Hamlet</source><translation>Hameau</translation></message>
<message><source>No name</source><translation>Sans nom</translation></message>
<message><source>Off the target, or mostly not placed</source><translation>Loin de la cible, ou population surtout non localisée</translation></message>
<message><source>Work area</source><translation>Secteur de travail</translation></message>
<message><source>Plot to count</source><translation>Parcelle à dénombrer</translation></message>
<message><source>Spare</source><translation>Réserve</translation></message>
<message><source>Nobody</source><translation>Aucun habitant</translation></message>
<message><source>In both</source><translation>Dans les deux</translation></message>
<message><source>Only in the imagery</source><translation>Seulement dans les images</translation></message>
<message><source>Only in the footprints</source><translation>Seulement dans les emprises</translation></message>
<message><source>rel_delta (%: + too few, − too many)</source><translation>rel_delta (% : + sous-estimé, − surestimé)</translation></message>
<message><source>m² built in a cell</source><translation>m² bâtis par cellule</translation></message>
<message><source>People/km² (1,000 ≈ 1 a cell)</source><translation>Personnes/km² (1 000 ≈ 1 par cellule)</translation></message>
<message><source>People in a 30 m cell</source><translation>Personnes par cellule de 30 m</translation></message>
<message><source>People in a pixel</source><translation>Personnes par pixel</translation></message>
<message><source>Get the buildings</source><translation>Obtenir les bâtiments</translation></message>
<message><source>Count people</source><translation>Compter la population</translation></message>
<message><source>Check the map</source><translation>Contrôler la carte</translation></message>
<message><source>Plan field work</source><translation>Planifier le travail de terrain</translation></message>
<message><source>Hand it on</source><translation>Transmettre</translation></message>
<message><source>What the raster's values are. Where they leave that open, Hearth asks.</source><translation>Ce que sont les valeurs du raster. Si elles laissent un doute, Hearth le demande.</translation></message>
<message><source>Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings.</source><translation>Là où les emprises sont complètes. Le reste est non vu. Si vide : le terrain situé parmi les bâtiments.</translation></message>
<message><source>Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept.</source><translation>Les bâtiments plus douteux sont écartés. Si vide : 0,65, mais tous les contours tracés par Hearth sont gardés.</translation></message>
<message><source>Footprints, points or a building raster</source><translation>Emprises, points ou raster de bâtiments</translation></message>
<message><source>Buildings that are already mapped, as a layer or a file as downloaded. Alone, or beside imagery.</source><translation>Des bâtiments déjà cartographiés, en couche ou en fichier tel que téléchargé. Seuls, ou avec des images.</translation></message>
<message><source>Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</source><translation>Tableaux (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)</translation></message>
<message><source>KoBo and ODK exports (*.csv *.xlsx *.xls *.zip)</source><translation>Exports KoBo et ODK (*.csv *.xlsx *.xls *.zip)</translation></message>
<message><source>A CSV file or workbook to join on a code, instead of a population field.</source><translation>Un fichier CSV ou un classeur à joindre par un code, à la place d’un champ de population.</translation></message>
<message><source>The people of all the zones together, from a registration or an official figure.</source><translation>La population de toutes les zones réunies, d’après un enregistrement ou un chiffre officiel.</translation></message>
<message><source>Go on with counts that do not look like people, such as codes or percentages. Check them first.</source><translation>Continuer avec des effectifs qui ne ressemblent pas à des personnes, comme des codes ou des pourcentages. Vérifiez-les d’abord.</translation></message>
<message><source>A survey's plots, or any counted areas. They keep their people, and give rates for the other land.</source><translation>Les parcelles d’une enquête, ou tout secteur dénombré. Leurs effectifs sont conservés, et donnent des taux pour le reste du terrain.</translation></message>
<message><source>People counted in each surveyed area.</source><translation>Personnes dénombrées dans chaque secteur enquêté.</translation></message>
<message><source>A KoBo or ODK export, as downloaded, instead of counts typed on the plots. No position is passed on.</source><translation>Un export KoBo ou ODK, tel que téléchargé, au lieu d’effectifs saisis sur les parcelles. Aucune position n’est transmise.</translation></message>
<message><source>Dwellings counted. Other zones get the same household size.</source><translation>Logements dénombrés. Les autres zones reçoivent la même taille de ménage.</translation></message>
<message><source>Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…</source><translation>Effectifs à reporter. Si vide, les noms de HDX sont trouvés : F_TL, T_00_04…</translation></message>
<message><source>under five: 17%; pregnant women: 4%</source><translation>moins de cinq ans : 17 % ; femmes enceintes : 4 %</translation></message>
<message><source>The year of the counts.</source><translation>L’année des effectifs.</translation></message>
<message><source>The year to bring the counts to.</source><translation>L’année à laquelle projeter les effectifs.</translation></message>
<message><source>For all zones, or for blanks in the growth field.</source><translation>Pour toutes les zones, ou pour les vides du champ de croissance.</translation></message>
<message><source>Each zone's growth in percent a year.</source><translation>La croissance de chaque zone, en pourcentage annuel.</translation></message>
<message><source>Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85</source><translation>À la place d’un taux, des paires année=champ : 2004=pop04, 1985=pop85</translation></message>
<message><source>Learned occupancy gives way to the better of the other two unless it beats them on your counts.</source><translation>L’occupation apprise cède la place à la meilleure des deux autres, sauf si elle les bat sur vos effectifs.</translation></message>
<message><source>Nobody is placed here, unless a counted zone has no other land.</source><translation>Personne n’est placé ici, sauf si une zone dénombrée n’a pas d’autre terrain.</translation></message>
<message><source>Rasters for occupancy to learn from, such as building height or night lights.</source><translation>Des rasters dont l’occupation peut apprendre, comme la hauteur du bâti ou les lumières nocturnes.</translation></message>
<message><source>Buildings this far outside every zone go to the nearest. The HRSL paper uses 100.</source><translation>Les bâtiments jusqu’à cette distance hors de toute zone vont à la plus proche. L’article HRSL prend 100.</translation></message>
<message><source>Your own figure for each inhabited building, for when no count can give a rate. Left empty, it follows the buildings' size and surroundings.</source><translation>Votre propre chiffre par bâtiment habité, quand aucun effectif ne donne de taux. Si vide, il dépend de la taille et des alentours des bâtiments.</translation></message>
<message><source>Buildings inhabited, %</source><translation>Bâtiments habités, %</translation></message>
<message><source>The share of buildings that are lived in.</source><translation>La part des bâtiments qui sont habités.</translation></message>
<message><source>Your own figure, instead of people per dwelling.</source><translation>Votre propre chiffre, au lieu des personnes par logement.</translation></message>
<message><source>Smaller roofs are taken for latrines and kitchens.</source><translation>Les toits plus petits sont pris pour des latrines et des cuisines.</translation></message>
<message><source>For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land.</source><translation>Pour les grilles qui ne comptent pas les bâtiments. Si vide : 60 de toit, ou 300 de terrain habité.</translation></message>
<message><source>Images with pixels of 1.5 m or finer, online layers, or Sentinel-2, in any CRS. Overlaps count once.</source><translation>Images à pixels de 1,5 m ou plus fins, couches en ligne ou Sentinel-2, dans tout SCR. Les recouvrements comptent une fois.</translation></message>
<message><source>Careful has stronger networks redraw the roofs and take a second look at doubts. Fast does not.</source><translation>« Soignée » fait retracer les toits et réexaminer les cas douteux par des réseaux plus puissants. « Rapide » ne le fait pas.</translation></message>
<message><source>Auto takes a GPU if one works and is faster, else the CPU.</source><translation>Auto prend un GPU s’il fonctionne et va plus vite, sinon le CPU.</translation></message>
<message><source>A taught model, or a segmentation model in the Deepness convention. Left empty, it suits the imagery.</source><translation>Un modèle entraîné, ou un modèle de segmentation à la convention Deepness. Si vide, il est choisi d’après les images.</translation></message>
<message><source>Which stages run. The default screens ground for the shipped model only.</source><translation>Les étapes exécutées. Par défaut, le terrain n’est trié que pour le modèle fourni.</translation></message>
<message><source>Doubles coarse imagery, at five times the cost.</source><translation>Double la finesse des images grossières, pour un coût cinq fois plus élevé.</translation></message>
<message><source>The probability from which a pixel is roof.</source><translation>La probabilité à partir de laquelle un pixel est du toit.</translation></message>
<message><source>For a model from elsewhere whose file does not say. Left empty: about 50.</source><translation>Pour un modèle venu d’ailleurs dont le fichier ne le dit pas. Si vide : environ 50.</translation></message>
<message><source>Its name or number. Found if left empty.</source><translation>Son nom ou son numéro. Trouvée si vide.</translation></message>
<message><source>How a model from elsewhere wants its pixels.</source><translation>Comment un modèle venu d’ailleurs veut ses pixels.</translation></message>
<message><source>Such as tcp://10.0.0.5:8786. Left empty, this machine does the work.</source><translation>Par exemple tcp://10.0.0.5:8786. Si vide, cette machine fait le travail.</translation></message>
<message><source>A polygon for each building. Slower.</source><translation>Un polygone par bâtiment. Plus lent.</translation></message>
<message><source>The device that ran</source><translation>Le processeur utilisé</translation></message>
<message><source>Km within which {percent}% live</source><translation>Km en deçà desquels vivent {percent} %</translation></message>
<message><source>Sentinel-2 folder</source><translation>Dossier Sentinel-2</translation></message>
<message><source>A SAFE folder, or any folder that holds products, their zips, or files named for their bands.</source><translation>Un dossier SAFE, ou tout dossier contenant des produits, leurs zips, ou des fichiers nommés d’après leurs bandes.</translation></message>
<message><source>For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8</source><translation>Pour une image Sentinel-2 dont les bandes n’ont pas de nom. Par exemple : B2, B3, B4, B8</translation></message>
<message><source>Products since 2022 have 1,000 added to their numbers, and some services take it off again.</source><translation>Depuis 2022, 1 000 est ajouté aux valeurs des produits, et certains services le retranchent ensuite.</translation></message>
<message><source>Choose the imagery: one or more raster layers, or a Sentinel-2 folder.</source><translation>Choisissez les images : une ou plusieurs couches raster, ou un dossier Sentinel-2.</translation></message>
<message><source>ONNX models (*.onnx)</source><translation>Modèles ONNX (*.onnx)</translation></message>
<message><source>Place names</source><translation>Noms de lieux</translation></message>
<message><source>A point for each known town or village.</source><translation>Un point par ville ou village connu.</translation></message>
<message><source>Gap between settlements, m</source><translation>Écart entre localités, m</translation></message>
<message><source>Homes with less empty land than this between them are one settlement.</source><translation>Des habitations séparées par moins de terrain vide que cela forment une seule localité.</translation></message>
<message><source>Choose the field of '{layer}' that holds the places' names.</source><translation>Choisissez le champ de « {layer} » qui contient les noms des lieux.</translation></message>
<message><source>People within reach</source><translation>Personnes à portée</translation></message>
<message><source>How far people will go. It is a straight line unless there are roads or barriers.</source><translation>La distance que les gens acceptent de parcourir. À vol d’oiseau, sauf s’il y a des routes ou des obstacles.</translation></message>
<message><source>Or minutes on foot</source><translation>Ou minutes à pied</translation></message>
<message><source>If set, this is the reach, in place of the metres.</source><translation>Si renseigné, c’est la portée, à la place des mètres.</translation></message>
<message><source>Roads and paths</source><translation>Routes et chemins</translation></message>
<message><source>Walking is faster on them, and one that crosses a barrier is a bridge.</source><translation>On y marche plus vite, et là où ils traversent un obstacle, il y a un pont.</translation></message>
<message><source>Barriers</source><translation>Obstacles</translation></message>
<message><source>Rivers, lakes or fences, which are crossed only by a road.</source><translation>Cours d’eau, lacs ou clôtures, qui ne se franchissent que par une route.</translation></message>
<message><source>Walking speed, km/h</source><translation>Vitesse de marche, km/h</translation></message>
<message><source>On roads, or everywhere if there are none.</source><translation>Sur les routes, ou partout s’il n’y en a pas.</translation></message>
<message><source>Off the roads, km/h</source><translation>Hors route, km/h</translation></message>
<message><source>Used only if there are roads.</source><translation>Ne sert que s’il y a des routes.</translation></message>
<message><source>Walking cannot be faster off the roads than on them. Correct one of the two speeds.</source><translation>La marche ne peut pas être plus rapide hors route que sur route. Corrigez l’une des deux vitesses.</translation></message>
<message><source>Sum of absolute differences</source><translation>Somme des écarts absolus</translation></message>
<message><source>Root mean square error</source><translation>Racine de l’erreur quadratique moyenne</translation></message>
<message><source>Mean absolute relative error, %</source><translation>Erreur relative absolue moyenne, %</translation></message>
<message><source>R², as 1 - SSE/SST</source><translation>R², soit 1 - SSE/SST</translation></message>
<message><source>R² of the regression of true on estimated</source><translation>R² de la régression du réel sur l’estimé</translation></message>
<message><source>The HRSL paper's error factor</source><translation>Le facteur d’erreur de l’article HRSL</translation></message>
<message><source>rel_delta is 100 × (true − estimate) / true.</source><translation>rel_delta vaut 100 × (réel − estimation) / réel.</translation></message>
<message><source>No zone of '{zones}' can be scored: {left_out}. Use true counts for the same place that the estimates were not made from.</source><translation>Aucune zone de « {zones} » ne peut être évaluée : {left_out}. Utilisez des effectifs réels du même lieu qui n’ont pas servi aux estimations.</translation></message>
<message><source>People in all zones</source><translation>Personnes dans toutes les zones</translation></message>
<message><source>Its 90% interval's low end</source><translation>Borne basse de son intervalle à 90 %</translation></message>
<message><source>Its high end</source><translation>Sa borne haute</translation></message>
<message><source>Nothing is selected in '{layer}'. Select some zones, or untick 'Selected boundaries only'.</source><translation>Rien n’est sélectionné dans « {layer} ». Sélectionnez des zones, ou décochez « Limites sélectionnées seulement ».</translation></message>
<message><source>Zones selected: {count:,}.</source><translation>Zones sélectionnées : {count:,}.</translation></message>
</context></TS>
