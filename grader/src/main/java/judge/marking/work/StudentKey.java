package judge.marking.work;

import java.text.Normalizer;
import java.util.Locale;
import judge.engine.files.CsvTable;

/** What a student is looked up by. */
public final class StudentKey {
    private StudentKey() {}

    /** The same for an id as a folder has it, and as grades.csv or a spreadsheet gives it back. */
    public static String of(String id) {
        String inert = Normalizer.normalize(CsvTable.inert(id), Normalizer.Form.NFC);
        return inert.substring(inert.startsWith("'") ? 1 : 0).toLowerCase(Locale.ROOT);
    }
}
