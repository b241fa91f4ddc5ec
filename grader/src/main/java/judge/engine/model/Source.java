package judge.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A submission's code, cleaned for the compiler. Every line keeps its number from the user's file.
 *
 * <p>A solution of several files is one text too, in which a comment line names each file, and the first holds the method.
 * So it is stored, sent and compared as any other. Its lines are counted through the whole text, until {@link #place}
 * turns one into a file and a line for a message.
 */
public record Source(String fileName, LanguageId language, String text) {
    /** In bytes, for one file. */
    public static final int LARGEST = 256 << 10;

    private static final String HEADING = " judge-file: ";

    /** One file, and how many lines of the whole text come before its first. */
    public record Part(String name, int offset, String text) {
        /** The text with each line at the number that it has in the whole. */
        public String inPlace() {
            return "\n".repeat(offset) + text;
        }
    }

    /** A line as the user counts it. */
    public record Place(String file, long line) {
        @Override
        public String toString() {
            return file + ":" + line;
        }
    }

    /** Several files of one language as one solution, each under its {@code fileName}. */
    public static Source of(List<Source> files) {
        Source first = files.get(0);
        if (files.size() == 1) {
            return first;
        }
        StringBuilder text = new StringBuilder();
        for (Source file : files) {
            text.append(first.heading())
                    .append(file.fileName.replaceAll("\\p{Cc}", "?"))
                    .append('\n')
                    .append(file.text)
                    .append(file.text.endsWith("\n") ? "" : "\n");
        }
        return first.withText(text.toString());
    }

    private String heading() {
        return language.syntax().lineComment() + HEADING;
    }

    public boolean hasSeveralFiles() {
        return text.startsWith(heading());
    }

    public List<Part> parts() {
        if (!hasSeveralFiles()) {
            return List.of(new Part(fileName, 0, text));
        }
        List<Part> parts = new ArrayList<>();
        int offset = 0;
        for (String piece : text.split("(?md)^(?=" + Pattern.quote(heading()) + ")", -1)) {
            int end = (piece + "\n").indexOf('\n');
            parts.add(new Part(
                    piece.substring(heading().length(), end),
                    offset + 1,
                    piece.substring(Math.min(end + 1, piece.length()))));
            offset += (int) piece.lines().count();
        }
        return parts;
    }

    /** One of its files as a source of its own. */
    public Source alone(Part part) {
        return new Source(part.name, language, part.text);
    }

    public Place place(long line) {
        Place place = new Place(fileName, line);
        for (Part part : parts()) {
            place = line >= part.offset ? new Place(part.name, line - part.offset) : place;
        }
        return place;
    }

    /** "line 3", or "line 3 of Util.java" where there are several files. */
    public String where(long line) {
        Place place = place(line);
        return "line " + place.line + (hasSeveralFiles() ? " of " + place.file : "");
    }

    /** The line with this number, counted from 1; empty when there is none. */
    public String line(long number) {
        return number < 1 ? "" : text.lines().skip(number - 1).findFirst().orElse("");
    }

    public Source withText(String changed) {
        return new Source(fileName, language, changed);
    }
}
