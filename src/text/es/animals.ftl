animal = { $animal ->
    [fox] Zorro
    [owl] Búho
    [bear] Oso
    [frog] Rana
    [cat] Gato
    [fish] Pez
    [lion] León
    [rabbit] Conejo
    [panda] Panda
    [mouse] Ratón
    [dog] Perrito
    [penguin] Pingüino
    [koala] Koala
    [tiger] Tigre
    [elephant] Elefante
    [chick] Pollito
    [bee] Abeja
    [octopus] Pulpo
    [giraffe] Jirafa
    [zebra] Cebra
    [hedgehog] Erizo
    [squirrel] Ardilla
    [dolphin] Delfín
    [seahorse] Caballito de mar
    [starfish] Estrella de mar
    [flamingo] Flamenco
    [toucan] Tucán
    [crocodile] Cocodrilo
    [reindeer] Reno
    [unicorn] Unicornio
    [dinosaur] Dinosaurio
    [kangaroo] Canguro
    [crab] Cangrejo
    [bat] Murciélago
    [caterpillar] Oruga
   *[swan] Cisne
}
