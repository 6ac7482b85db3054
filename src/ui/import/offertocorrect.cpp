#include "ui/import/offertocorrect.h"

#include "ui/dialogs/prompts.h"
#include "ui/import/importdialog.h"

namespace hotseat {

void openToCorrect(QWidget *parent, Typesetter *typesetter, const BankSource &file,
                   const CorrectedFile &corrected)
{
    auto *dialog = new ImportDialog({file.location, {}, file.options}, {}, {}, {}, typesetter, parent);
    present(dialog,
            [dialog, file, corrected] { corrected(BankSource::file(file.location, dialog->options())); });
}

bool offerToCorrect(QWidget *parent, Typesetter *typesetter, const BankSource &file,
                    const ReadFailure &failure, const CorrectedFile &corrected)
{
    using enum ReadFailure::Cause;
    if (!QList{NeedsEncoding, NeedsColumns, NeedsAnswerStyle, NeedsPairStyle}.contains(failure.cause))
        return false;
    openToCorrect(parent, typesetter, file, corrected);
    return true;
}

} // namespace hotseat
