package judge.engine.diagnosis;

import java.util.List;
import java.util.function.Function;
import judge.engine.language.Lexer;
import judge.engine.model.Source;

/** One small change to a source. It has several edits where one mistake was made in several places, such as a misspelt name. */
record Change(List<Edit> edits) {
    /** Replaces the characters from {@code start} up to {@code end}, which are on one line. */
    record Edit(int start, int end, String text, int line) {}

    static Change replacing(List<Lexer.Token> tokens, Function<Lexer.Token, String> text) {
        return new Change(tokens.stream()
                .map(token -> new Edit(token.start(), token.end(), text.apply(token), token.line()))
                .toList());
    }

    static Change replacing(Lexer.Token token, String text) {
        return replacing(List.of(token), unused -> text);
    }

    int line() {
        return edits.get(0).line();
    }

    Source appliedTo(Source source) {
        StringBuilder text = new StringBuilder(source.text());
        for (int i = edits.size() - 1; i >= 0; i--) {
            text.replace(edits.get(i).start(), edits.get(i).end(), edits.get(i).text());
        }
        return source.withText(text.toString());
    }

    Fix asFix(Source source) {
        String before = source.line(line());
        String after = appliedTo(source).line(line());
        int lineStart = source.text().lastIndexOf('\n', edits.get(0).start() - 1) + 1;
        List<Edit> here = edits.stream().filter(edit -> edit.line() == line()).toList();
        int start = here.get(0).start() - lineStart;
        int end = here.get(here.size() - 1).end() - lineStart;
        // Widened word by word until it stands in the line once, so that it can be searched for and replaced.
        while (before.indexOf(before.substring(start, end)) != before.lastIndexOf(before.substring(start, end))) {
            start = before.lastIndexOf(' ', start - 2) + 1;
            end = (before + "  ").indexOf(' ', end + 1);
            end = Math.min(end, before.length());
        }
        Source.Place place = source.place(line());
        String from = before.substring(start, end);
        String to = after.substring(start, end + after.length() - before.length());
        List<Long> alsoLines = edits.stream()
                .map(edit -> source.place(edit.line()).line())
                .distinct()
                .skip(1)
                .toList();
        return new Fix(place.file(), place.line(), from, to, before.strip(), after.strip(), alsoLines);
    }
}
