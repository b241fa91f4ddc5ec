package judge.model;

/** A submission's code, cleaned for the compiler. Every line keeps its number from the user's file. */
public record Source(String fileName, LanguageId language, String text) {
    /** The line with this number, counted from 1; empty when there is none. */
    public String line(long number) {
        return number < 1 ? "" : text.lines().skip(number - 1).findFirst().orElse("");
    }

    public Source withText(String changed) {
        return new Source(fileName, language, changed);
    }
}
