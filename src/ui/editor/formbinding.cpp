#include "ui/editor/formbinding.h"

#include "editing/bankdocument.h"
#include "editing/bankedits.h"
#include "editing/libraryeditor.h"
#include "storage/library/merging.h"
#include "ui/dialogs/prompts.h"
#include "ui/editor/questionform.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QString typedIn(const Rewrite &rewrite)
{
    const Question typed = withEdit(Question(), rewrite.before, rewrite.after);
    QStringList texts;
    for (const Content &content : typed.contents())
        texts.append(content.plain());
    if (isTyped(typed.kind))
        texts.append(typed.answerText().plain());
    for (const Attachment &attachment : typed.attachments())
        texts.append(attachment.altText);
    texts.append(typed.category);
    texts.removeAll(QString());
    return texts.join(u'\n');
}

} // namespace

FormBinding::FormBinding(QuestionForm &form, LibraryEditor &library, BankDocument &document)
    : m_form(form)
    , m_library(library)
    , m_document(document)
{
    connect(&form, &QuestionForm::edited, this, &FormBinding::save);
    connect(&library, &LibraryEditor::typingRefused, this, &FormBinding::offerAgain);
    connect(&document, &BankDocument::readable, this, [this] { show(m_wanted); });
}

void FormBinding::show(std::optional<QuestionKey> key)
{
    m_wanted = key;
    const Result<Question> stored = key ? m_document.question(*key) : Error();
    const std::optional<Question> question =
        stored ? std::optional(m_library.writes().withTyping(*key, *stored)) : std::nullopt;
    m_form.setReadOnly(m_document.location().scratch != nullptr);
    if (!key || key != m_shown) {
        m_library.endTyping();
        m_shown = question ? key : std::nullopt;
        m_form.setQuestion(question);
    } else if (question) {
        m_form.updateQuestion(*question);
    }
    m_form.setFlaws(m_document.summaries().value(m_document.indexOf(m_shown.value_or(0))).flaws);
}

void FormBinding::save(int field, const Question &before)
{
    const BankEdits edits(m_document.record(), m_document.summaries());
    if (field == QuestionForm::wholeStep)
        m_library.endTyping();
    if (m_shown)
        m_library.applyTyping(tr("Edit question"), edits.rewrite(*m_shown, before, m_form.question()), field);
}

void FormBinding::offerAgain(const Change &typed, const Error &reason)
{
    show(m_wanted);
    const QString yours = typedIn(typed.rewritten.first());
    const QString text =
        yours.isEmpty() ? reason.message : reason.message + u"\n\n"_s + tr("You typed:\n%1").arg(yours);
    const QString title = tr("Your change was not saved");
    if (reason.message == WriteQueue::libraryReplaced().message
        || reason.message == noLongerInLibrary().message) {
        tell(&m_form, title, text);
        return;
    }
    Change overruling = typed;
    overruling.whenClashing = WhenClashing::Overrule;
    ask(&m_form, title, text,
        {{tr("Save mine"), [this, overruling] { m_library.apply(tr("Edit question"), overruling); }}});
}

} // namespace hotseat
