package judge.marking.work;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Stream;
import judge.engine.files.CsvTable;
import judge.engine.model.text.Spelling;

/** What a student is looked up by. */
public final class StudentKey {
    private StudentKey() {}

    /** The same for an id as a folder has it, and as grades.csv or a spreadsheet gives it back. */
    public static String of(String id) {
        String inert = Normalizer.normalize(CsvTable.inert(id), Normalizer.Form.NFC);
        return inert.substring(inert.startsWith("'") ? 1 : 0).toLowerCase(Locale.ROOT);
    }

    /** Whether the name that an LMS has filed work under leaves it open that the work is this student's. */
    public static boolean mayBeOne(String id, String name, String filedAs) {
        String filed = Spelling.unaccented(filedAs);
        return filed.isEmpty()
                || filedAs.equals(name)
                || filedAs.equalsIgnoreCase(id)
                || name.equals(id)
                || Stream.of(name.split("[\\s,]+"))
                        .map(Spelling::unaccented)
                        .anyMatch(word -> word.length() > 1 && filed.contains(word));
    }
}
