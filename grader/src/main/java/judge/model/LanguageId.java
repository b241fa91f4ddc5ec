package judge.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The languages that a submission can be written in. */
public enum LanguageId {
    JAVA("java", "Java", "Solution.java", "java"),
    PYTHON("python", "Python", "solution.py", "py python python3 py3"),
    CPP("cpp", "C++", "solution.cpp", "cpp cc cxx c++ hpp");

    private final String code;
    private final String title;
    private final String starterFile;
    private final String spellings;

    LanguageId(String code, String title, String starterFile, String spellings) {
        this.code = code;
        this.title = title;
        this.starterFile = starterFile;
        this.spellings = spellings;
    }

    /** The language with this name or file extension. */
    public static Optional<LanguageId> named(String name) {
        for (LanguageId language : values()) {
            if (List.of(language.spellings.split(" ")).contains(name.toLowerCase(Locale.ROOT))) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** Looks past extensions that editors and mail programs add, as in {@code Solution.java.txt}. */
    public static Optional<LanguageId> ofFileName(String fileName) {
        String[] parts = fileName.split("\\.", -1);
        for (int i = parts.length - 1; i > 0; i--) {
            Optional<LanguageId> language = named(parts[i].strip());
            if (language.isPresent()) {
                return language;
            }
        }
        return Optional.empty();
    }

    public String code() {
        return code;
    }

    public String title() {
        return title;
    }

    public String starterFile() {
        return starterFile;
    }
}
