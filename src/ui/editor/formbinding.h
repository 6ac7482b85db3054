#pragma once

#include "core/result.h"
#include "storage/library/records.h"

#include <QObject>

namespace hotseat {

class BankDocument;
class LibraryEditor;
class QuestionForm;

/// Keeps the form and one question of the library in step, in both directions.
class FormBinding : public QObject
{
    Q_OBJECT

public:
    FormBinding(QuestionForm &form, LibraryEditor &library, BankDocument &document);

    /// Shows this question as it is now; nothing switches the form off.
    void show(std::optional<QuestionKey> key);

private:
    void save(int field, const Question &before);
    void offerAgain(const Change &typed, const Error &reason);

    QuestionForm &m_form;
    LibraryEditor &m_library;
    BankDocument &m_document;
    std::optional<QuestionKey> m_wanted;
    std::optional<QuestionKey> m_shown; ///< Lags behind while the library is locked.
};

} // namespace hotseat
