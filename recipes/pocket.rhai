fn about() {
    #{
        api: 1,
        title: "Pocket Ludo",
        text: "A quick game, with two pieces each on a small board. Only the starts are safe, and there are no stars.",
        extends: "classic",
        pieces: 2,
        board: #{ per_corner: 9, entry: 2, house: 3 },
        // Without `replaces`, these fields would be added to the parent's.
        replaces: ["fields"],
        fields: [#{ at: 0, tag: "safe" }],
    }
}
