program-name = { "Demoboard" }
program-motto = L’échiquier mural du professeur d’échecs

## Commands

pause = Pause
resume = Reprendre
step-forward = Avancer
step-back = Reculer
escape = Reposer la pièce choisie, ou désélectionner
undo = Revenir
redo = Rétablir
flip = Tourner l’échiquier
full-screen = Plein écran
keys = Touches
about = À propos de Demoboard
quit = Quitter
cancel = Annuler
close = Fermer
menu = Menu
menu-file = Fichier
menu-teach = Enseigner
menu-language = Langue
language-chosen = Demoboard parle maintenant français.
figurines = Figurines à la place des lettres
high-contrast = Échiquier à fort contraste
about-version = Version { $version }
about-licence = Logiciel libre sous licence MIT, sans aucune garantie.
menu-recent = Récents

## The parts of the window, for screen readers

board = Échiquier
caption = Légende
palette = Palette
question = Question
notice = Message
progress = Progression
promotion-choice = Promotion
scroll-bar = Barre de défilement
hand = Main
hand-legend = jouer
eraser = Gomme
eraser-legend = gomme

## The list of keys

list-of-keys = Liste des touches
keys-name = { $key ->
    [Shift] Maj
    [Ctrl] Ctrl
    [space] Espace
    [Page_Down] Page suivante
    [Page_Up] Page précédente
    [Delete] Suppr
    [Escape] Échap
   *[other] { $key }
}
keys-white = Choisir une pièce blanche par son initiale anglaise : pion, cavalier, fou, tour, dame, roi
keys-black = Choisir une pièce noire (en FEN, majuscules et minuscules sont inversées)
keys-cursor-keys = Flèches, Entrée
keys-cursor = Parcourir l’échiquier, et cliquer sur une case
keys-pause = Mettre en pause ou reprendre
keys-next = Étape suivante : révéler, jouer tout de suite, coup suivant
keys-undo = Revenir, rétablir
keys-tabs = Une pièce, Plusieurs pièces, Partie, Leçons, Classe
keys-presenting = En leçon : encore un, et si…, fenêtre de l’enseignant
keys-pages = En leçon : page précédente, page suivante, page au choix
keys-typing = En partie ou en leçon, taper un coup puis Entrée
keys-files = Ouvrir, enregistrer
keys-study = Lister les parties d’un fichier, commenter un coup
keys-clipboard = Copier la position en FEN, coller
keys-drawing-keys = Glisser droit, clic droit
keys-drawing = Tracer une flèche ou un cercle : Maj rouge, Ctrl bleu, les deux jaune
keys-teaching = Règles du jeu, parcours d’étoiles, crayon
keys-paper = Imprimer l’échiquier, exporter une image
keys-window = Cette liste, le menu, le plein écran

## The worksheet's form

worksheet-kind = Type
worksheet-own = Mes positions, depuis un fichier
worksheet-pages = Pages
worksheet-per-page = Diagrammes par page
worksheet-paper = Papier
paper-a4 = A4
paper-letter = Lettre US
worksheet-make = Créer le PDF
