animal = { $animal ->
    [fox] Renard
    [owl] Hibou
    [bear] Ours
    [frog] Grenouille
    [cat] Chat
    [fish] Poisson
    [lion] Lion
    [rabbit] Lapin
    [panda] Panda
    [mouse] Souris
    [dog] Chiot
    [penguin] Pingouin
    [koala] Koala
    [tiger] Tigre
    [elephant] Éléphant
    [chick] Poussin
    [bee] Abeille
    [octopus] Pieuvre
    [giraffe] Girafe
    [zebra] Zèbre
    [hedgehog] Hérisson
    [squirrel] Écureuil
    [dolphin] Dauphin
    [seahorse] Hippocampe
    [starfish] Étoile de mer
    [flamingo] Flamant rose
    [toucan] Toucan
    [crocodile] Crocodile
    [reindeer] Renne
    [unicorn] Licorne
    [dinosaur] Dinosaure
    [kangaroo] Kangourou
    [crab] Crabe
    [bat] Chauve-souris
    [caterpillar] Chenille
   *[swan] Cygne
}
