#include "ui/import/offertocorrect.h"

#include "ui/dialogs/prompts.h"
#include "ui/import/importdialog.h"

namespace hotseat {

bool offerToCorrect(QWidget *parent, const BankSource &file, const ReadFailure &failure,
                    const std::function<void(const BankSource &)> &corrected)
{
    using enum ReadFailure::Cause;
    if (failure.cause != NeedsEncoding && failure.cause != NeedsColumns && failure.cause != NeedsAnswerStyle)
        return false;
    auto *dialog = new ImportDialog({file.location, {}, file.options}, {}, {}, {}, parent);
    present(dialog,
            [dialog, file, corrected] { corrected(BankSource::file(file.location, dialog->options())); });
    return true;
}

} // namespace hotseat
