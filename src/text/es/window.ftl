program-name = { "Demoboard" }
program-motto = El tablero mural para enseñar ajedrez

## Commands

pause = Pausa
resume = Reanudar
step-forward = Un paso adelante
step-back = Un paso atrás
escape = Soltar la pieza elegida, o quitar la selección
undo = Deshacer
redo = Rehacer
flip = Girar el tablero
full-screen = Pantalla completa
keys = Teclas
about = Acerca de Demoboard
quit = Salir
cancel = Cancelar
close = Cerrar
menu = Menú
menu-file = Archivo
menu-teach = Enseñar
menu-language = Idioma
language-chosen = Ahora Demoboard habla español.
figurines = Figuritas en lugar de letras
high-contrast = Tablero de alto contraste
about-version = Versión { $version }
about-licence = Software libre con licencia MIT, sin garantía.
menu-recent = Recientes

## The parts of the window, for screen readers

board = Tablero
caption = Mensaje
palette = Paleta
question = Pregunta
notice = Aviso
progress = Progreso
promotion-choice = Coronación
scroll-bar = Barra de desplazamiento
hand = Mano
hand-legend = mover
eraser = Borrador
eraser-legend = borrar

## The list of keys

list-of-keys = Lista de teclas
keys-name = { $key ->
    [Shift] Mayús
    [Ctrl] Ctrl
    [space] Espacio
    [Page_Down] Av Pág
    [Page_Up] Re Pág
    [Delete] Supr
    [Escape] Esc
   *[other] { $key }
}
keys-white = Elegir peón, caballo, alfil, torre, dama o rey blancos (son sus letras en inglés)
keys-black = Elegir una pieza negra (en FEN las mayúsculas van al revés)
keys-cursor-keys = Flechas, Intro
keys-cursor = Recorrer el tablero y pulsar una casilla
keys-pause = Pausar o reanudar
keys-next = Paso siguiente: mostrar, mover ya, jugada siguiente
keys-undo = Deshacer, rehacer
keys-tabs = Una pieza, Varias piezas, Partida, Lecciones, Clase
keys-presenting = En una lección: más como este, ¿y si…?, ventana del profesor
keys-pages = En una lección: página anterior, siguiente, cualquiera
keys-typing = En una partida o lección, escribir una jugada y pulsar Intro
keys-files = Abrir, guardar
keys-study = Listar las partidas de un archivo, comentar una jugada
keys-clipboard = Copiar la posición como FEN, pegar
keys-drawing-keys = Botón derecho: arrastre, clic
keys-drawing = Dibujar una flecha o un círculo: Mayús rojo, Ctrl azul, ambas amarillo
keys-teaching = Reglamento, rutas de estrellas, lápiz
keys-paper = Imprimir el tablero, exportar una imagen
keys-window = Esta lista, el menú, pantalla completa

## The worksheet's form

worksheet-kind = Tipo
worksheet-own = Mis posiciones, de un archivo
worksheet-pages = Páginas
worksheet-per-page = Diagramas por página
worksheet-paper = Papel
paper-a4 = A4
paper-letter = Carta
worksheet-make = Crear el PDF
