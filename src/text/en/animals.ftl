## The animals that stand for pupils. No two share a name, and none is a word to tease a child with.

animal = { $animal ->
    [fox] Fox
    [owl] Owl
    [bear] Bear
    [frog] Frog
    [cat] Cat
    [fish] Fish
    [lion] Lion
    [rabbit] Rabbit
    [panda] Panda
    [mouse] Mouse
    [dog] Puppy
    [penguin] Penguin
    [koala] Koala
    [tiger] Tiger
    [elephant] Elephant
    [chick] Chick
    [bee] Bee
    [octopus] Octopus
    [giraffe] Giraffe
    [zebra] Zebra
    [hedgehog] Hedgehog
    [squirrel] Squirrel
    [dolphin] Dolphin
    [seahorse] Seahorse
    [starfish] Starfish
    [flamingo] Flamingo
    [toucan] Toucan
    [crocodile] Crocodile
    [reindeer] Reindeer
    [unicorn] Unicorn
    [dinosaur] Dinosaur
    [kangaroo] Kangaroo
    [crab] Crab
    [bat] Bat
    [caterpillar] Caterpillar
   *[swan] Swan
}
