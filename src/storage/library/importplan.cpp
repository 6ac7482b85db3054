#include "storage/library/importplan.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Many formats hold only the plain reading.
void keepMarkup(const Content &kept, Content &incoming)
{
    if (!incoming.isRich() && incoming.plain() == kept.plain())
        incoming = kept;
}

void keepLooks(const QList<Option> &kept, QList<Option> &incoming)
{
    for (qsizetype index = 0; index < std::min(kept.size(), incoming.size()); ++index) {
        Option &option = incoming[index];
        if (option.picture.isEmpty() && option.text.plain() == kept[index].text.plain())
            option.picture = kept[index].picture;
        keepMarkup(kept[index].text, option.text);
    }
}

/// The bank's question with the file's changes. What the file does not say is kept.
Question merged(const Question &kept, Question incoming)
{
    incoming.id = kept.id;
    incoming.number = kept.number;
    if (!incoming.level)
        incoming.level = kept.level;
    if (incoming.category.isEmpty())
        incoming.category = kept.category;
    if (incoming.explanation.isEmpty())
        incoming.explanation = kept.explanation;
    if (incoming.picture.isEmpty())
        incoming.picture = kept.picture;
    if (incoming.sound.isEmpty())
        incoming.sound = kept.sound;
    if (!incoming.seconds)
        incoming.seconds = kept.seconds;
    keepMarkup(kept.prompt, incoming.prompt);
    keepMarkup(kept.explanation, incoming.explanation);
    keepLooks(kept.options, incoming.options);
    keepLooks(kept.terms, incoming.terms);
    incoming.keepsOrder |= kept.keepsOrder;
    incoming.ignoresAccents |= kept.ignoresAccents;
    return incoming;
}

/// What is there to choose from or, where nothing is, the answer.
QString choicesOf(const Question &question)
{
    QString text = isTyped(question.kind) ? question.answerText().plain() : QString();
    for (const Option &option : question.terms + question.options)
        text +=
            u'\n'
            + (option.text.isBlank() ? QString::fromLatin1(option.picture.file.hash()) : option.text.plain());
    return text;
}

QString wordingOf(const Question &question)
{
    return question.prompt.plain() + u'\n' + choicesOf(question);
}

/// "Is this a mammal?" is another question with each picture, and "Which word is underlined?" with each look.
bool onlyReadAlike(const Question &one, const Question &other)
{
    const auto differ = [](const auto &a, const auto &b) { return !a.isEmpty() && !b.isEmpty() && a != b; };
    return differ(one.picture.file, other.picture.file) || differ(one.sound.file, other.sound.file)
           || differ(one.prompt.markup(), other.prompt.markup());
}

using Likeness = QString (*)(const Question &);

/// The ways in which a question is known again, surest first. An empty text matches nothing.
QList<Likeness> likenesses(bool isSameFile)
{
    QList<Likeness> ways{
        [](const Question &question) { return question.id; },
        [](const Question &question) -> QString {
            return wordingOf(question) + QString::number(question.fingerprint());
        },
        wordingOf,
        [](const Question &question) { return question.stableId(); },
    };
    if (isSameFile) {
        ways.append(
            [](const Question &question) { return question.prompt.plain().simplified().toCaseFolded(); });
        // A reworded prompt. True and False would match any question, so this takes three options.
        ways.append([](const Question &question) {
            return question.options.size() < 3 ? QString()
                                               : choicesOf(question) + question.answerText().plain();
        });
        ways.append([](const Question &question) -> QString {
            return question.number ? QString::number(*question.number) + u'\n' + question.answerText().plain()
                                   : QString();
        });
    }
    return ways;
}

} // namespace

ImportPlan::ImportPlan(const Bank &incoming, const SourceFile &source)
    : m_record{.title = incoming.title, .language = incoming.language, .source = source}
    , m_new(incoming.questions)
{
}

Result<ImportPlan> ImportPlan::into(Library &library, BankKey bank, const Bank &incoming,
                                    const SourceFile &source, const Progress &progress)
{
    const Result<BankRecord> record = library.bank(bank);
    if (!record)
        return record.error();
    const Result<QList<QuestionRecord>> existing = library.records(bank, progress);
    if (!existing)
        return existing.error();

    ImportPlan plan(incoming, source);
    plan.m_recordBefore = plan.m_record = *record;
    const bool isSameFile = !source.path.isEmpty() && record->source.path == source.path;
    if (isSameFile)
        plan.m_record.source = source;
    plan.match(*existing, isSameFile);
    return plan;
}

void ImportPlan::match(const QList<QuestionRecord> &existing, bool isSameFile)
{
    QList<qsizetype> partner(m_new.size(), -1);
    QList<bool> isTaken(existing.size(), false);
    for (const Likeness likeness : likenesses(isSameFile)) {
        // Filled from the end, so that among equals the first is taken first.
        QHash<QString, QList<qsizetype>> candidates;
        for (qsizetype index = existing.size() - 1; index >= 0; --index) {
            if (const QString key = isTaken[index] ? QString() : likeness(existing[index].question);
                !key.isEmpty())
                candidates[key].append(index);
        }
        for (qsizetype index = 0; index < m_new.size(); ++index) {
            const auto found =
                partner[index] < 0 ? candidates.find(likeness(m_new.at(index))) : candidates.end();
            if (found == candidates.end() || found->isEmpty())
                continue;
            const Question &kept = existing[found->last()].question;
            if (isSameFile || likeness != wordingOf || !onlyReadAlike(kept, m_new.at(index)))
                isTaken[partner[index] = found->takeLast()] = true;
        }
    }

    const QList<Question> incoming = std::exchange(m_new, {});
    for (qsizetype index = 0; index < incoming.size(); ++index) {
        if (partner[index] < 0) {
            m_new.append(incoming[index]);
            continue;
        }
        const QuestionRecord &record = existing[partner[index]];
        const Question updated = merged(record.question, incoming[index]);
        if (updated == record.question)
            ++m_unchanged;
        else
            m_changed.append({incoming[index], {record.key, record.question, updated}});
    }
    m_missing = isTaken.count(false);
    for (const QuestionRecord &record : existing) {
        m_takenNumbers.insert(record.question.number.value_or(0));
        m_takenIds.insert(record.question.id);
        m_lastPosition = record.position;
    }
}

Change ImportPlan::change(WhenChanged whenChanged) const
{
    Change change{.bank = m_record.key, .record = m_record, .recordBefore = m_recordBefore};
    QList<Question> added = m_new;
    for (const Changed &changed : m_changed) {
        if (whenChanged == WhenChanged::Update)
            change.rewritten.append(changed.updated);
        else if (whenChanged == WhenChanged::Add)
            added.append(changed.incoming);
    }

    // A file keeps its own numbers, even repeated ones, unless they clash with the bank's.
    int lastNumber =
        m_takenNumbers.isEmpty() ? 0 : *std::max_element(m_takenNumbers.begin(), m_takenNumbers.end());
    const auto keepsNumber = [this](const Question &question) {
        return question.number && !m_takenNumbers.contains(*question.number);
    };
    for (const Question &question : std::as_const(added))
        lastNumber = std::max(lastNumber, keepsNumber(question) ? *question.number : 0);

    QSet<QString> ids = m_takenIds;
    QHash<QString, int> repeats;
    qint64 position = m_lastPosition;
    change.inserted.reserve(added.size());
    for (Question question : std::as_const(added)) {
        if (!keepsNumber(question))
            question.number = lastNumber = nextNumber(lastNumber);
        const QString id = question.id = question.stableId();
        while (ids.contains(question.id))
            question.id = u"%1-%2"_s.arg(id, QString::number(++repeats[id] + 1));
        ids.insert(question.id);
        change.inserted.append({.position = position += positionGap, .question = std::move(question)});
    }
    return change;
}

} // namespace hotseat
