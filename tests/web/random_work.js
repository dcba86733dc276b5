// Types, checks, decides and undoes at random, and reports where the model broke a promise.
async () => {
  const { EditorState } = await import("./static/vendor/codemirror/codemirror.js");
  const model = (name) => import(`./static/playground/model/${name}.js`);
  const { Draft } = await model("draft");
  const { sheetWithHistory } = await model("sheet");
  const { statusOf } = await model("note");
  const { feedbackOf, correctedOf } = await model("feedback");
  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const word = () => ["", "", "を", "にを", "駅", "。", "\n"][below(7)];
  const faults = [],
    seen = {};
  for (let round = 0; round < 60; round++) {
    const editor = {
      state: EditorState.create({ doc: "駅を行く。".repeat(6), extensions: sheetWithHistory([]) }),
      dispatch(spec) {
        editor.state = (spec.startState ? spec : editor.state.update(spec)).state;
      },
    };
    const draft = new Draft(editor, () => ({ locale: "en" }));
    const work = () =>
      JSON.stringify([
        draft.text,
        draft.notes
          .filter((note) => statusOf(note) !== "open")
          .map((note) => [note.id, note.start, note.words]),
      ]);
    const check = (holds, what) => holds || faults.push(`${what}: round ${round}, ${work()}`);
    const first = work();
    const span = (start) => ({ start, end: Math.min(draft.text.length, start + below(3)) });
    const type = ({ start, end }) =>
      editor.dispatch({ changes: { from: start, to: end, insert: word() } });
    const answer = () => {
      const edits = [];
      for (let at = below(6); at <= draft.text.length; at += below(6)) {
        const { start, end } = span(at),
          original = draft.text.slice(start, end),
          replacement = word();
        if (replacement !== original)
          edits.push({ utf16_start: start, original, replacement, alternatives: [] });
        at = Math.max(end, start + 1);
      }
      draft.mark({ edits, hints: [] });
    };
    const accept = (...notes) => draft.accept(...notes.map((n) => [n.id, n.finding.replacement]));
    const decisions = [
      accept,
      accept,
      (note) => draft.dismiss(note.id),
      (note) => draft.reopen(note.id),
      () => accept(...draft.open.filter((note) => !draft.isOutdated(note))),
    ];
    for (let step = 0; step < 80; step++) {
      const note = draft.notes[below(draft.notes.length || 1)],
        move = below(10),
        before = work();
      if (move === 0 || !note) answer();
      else if (move < 3) type(span(below(draft.text.length + 1)));
      else if (move === 3) {
        draft.rewrite(note.id);
        type(note);
      } else if (move === 4) [draft.undo, draft.redo][below(2)]();
      else if (decisions[move - 5](note)) {
        const after = work();
        check(draft.undo() && work() === before, "undo");
        check(draft.redo() && work() === after, "redo");
      }
      for (const note of draft.notes) {
        const status = statusOf(note),
          body = feedbackOf(draft.text, note);
        seen[status] = (seen[status] ?? 0) + 1;
        check(note.start >= 0 && draft.text.slice(note.start, note.end) === note.words, "place");
        if (!body) continue;
        const asItStands = status === "dismissed" ? body.text : correctedOf(body);
        check(draft.text.includes(asItStands) && body.text !== correctedOf(body), "feedback");
      }
    }
    while (draft.undo());
    check(work() === first, "undoing everything");
  }
  return { faults: faults.slice(0, 3), seen };
};
