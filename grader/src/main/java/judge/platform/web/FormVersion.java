package judge.platform.web;

import java.util.List;
import judge.engine.files.JsonText;
import judge.engine.model.text.Digests;

/** What a form was filled from. Its page sends that back as {@code ?seen=}, so that an older tab cannot undo a newer one's save. */
public final class FormVersion {
    private FormVersion() {}

    public static String of(Object... contents) {
        return Digests.of(JsonText.of(List.of(contents))).substring(0, 16);
    }
}
