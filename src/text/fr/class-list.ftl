## Why a class list cannot be read

list-no-names = Il n’y a aucun nom dans cette liste.
list-too-many = Cette liste est trop longue. Un groupe compte au plus { $most } élèves.
list-too-large = Ce fichier est trop gros. Une liste de classe fait au plus { $megabytes } Mo.
list-text-too-long = Ce texte est trop long pour une liste de classe. Collez seulement les noms.
list-too-wide = La ligne { $line } a plus de { $most } colonnes. Copiez seulement les noms, puis collez-les.
list-name-too-long = Le nom de la ligne { $line } a plus de { $most } lettres.
list-other-format = Ce type de fichier ne peut pas être lu. Enregistrez la liste en .xlsx sans mot de passe ou en CSV, ou collez les noms.
list-damaged = Ce classeur est endommagé. Enregistrez-le de nouveau, ou collez les noms.
list-workbook-too-large = Ce classeur contient trop de données pour une liste de classe. Copiez seulement les noms, puis collez-les.
list-several-sheets = Plusieurs feuilles pourraient être la liste : { $sheets }. Copiez les noms de l’une d’elles, puis collez-les.
list-several-classes = Une autre classe semble commencer à la ligne { $line }. Prenez une classe à la fois, ou supprimez cette ligne pour faire un seul groupe.
list-no-name-heading = La ligne { $line } ressemble à des en-têtes, mais aucun ne désigne les noms des élèves. Intitulez leurs colonnes Prénom et Nom, ou Élève.
list-which-column = On ne sait pas quelles colonnes contiennent les noms des élèves. Intitulez seulement celles-ci Prénom et Nom, ou Élève.
list-unclear-commas = La ligne { $line } peut désigner un élève ou plusieurs. Mettez chaque élève sur sa propre ligne, sans virgule.
list-more-cells = La ligne { $line } a plus de cellules qu’il n’y a d’en-têtes. Mettez entre guillemets une cellule qui contient une virgule.
list-open-quote = Un guillemet de la ligne { $line } n’est jamais refermé.
list-several-lines = Le nom de la ligne { $line } contient un saut de ligne. Mettez chaque élève sur une seule ligne.

## What was understood, and what was left out

list-only-sheet = Seule cette feuille est lue : { $sheet }.
list-title = La ligne { $line } est prise pour un titre.
list-header = La ligne { $line } est prise pour les en-têtes.
list-columns-left-out = Colonnes ignorées : { $columns }
list-lines-left-out = { $count ->
    [one] La ligne { $lines } est ignorée : elle n’est pas prise pour un élève.
   *[other] Les lignes { $lines } sont ignorées : elles ne sont pas prises pour des élèves.
}
list-trimmed = { $count ->
    [one] À la ligne { $lines }, seul le nom est gardé.
   *[other] Aux lignes { $lines }, seul le nom est gardé.
}
list-may-be-title = La ligne { $line } est prise pour un élève. Si c’est un titre, terminez-la par un deux-points.
list-several-on-a-line = Les noms d’une même ligne sont pris pour des élèves différents.
list-two-columns = Chaque nom est formé de deux colonnes. Vérifiez que les deux concernent l’élève et que le prénom vient en premier.
list-surname-before-comma = Ce qui précède une virgule est pris pour le nom de famille.
list-surname-in-capitals = Les mots en majuscules sont pris pour le nom de famille.
list-surname-guessed = { $count ->
    [one] Vérifiez la ligne { $lines } : rien n’indique où finit le nom de famille.
   *[other] Vérifiez les lignes { $lines } : rien n’indique où finit le nom de famille.
}
list-mixed-classes = Ces élèves viennent de plusieurs classes, et tous sont gardés : { $classes }
list-shared-names = Présents plusieurs fois, et pris pour des élèves différents : { $names }
list-guessed-encoding = Le fichier est lu en { $encoding }, ce qui est une supposition. Vérifiez les lettres accentuées.
