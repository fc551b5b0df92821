#include "widgets/editor/split_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace feedbench {

SplitView::SplitView() : m_title(plainLabel())
{
    auto* closeAction = new QAction(theme::icon("close", theme::Tone::Muted), tr("Close the split"), this);
    connect(closeAction, &QAction::triggered, this, [this] { setDocument(nullptr); });
    m_title->setMinimumWidth(1);
    setLayout(column({toolStrip({Grow{m_title}, toolButton(closeAction)})}));
    hide();
}

void SplitView::setDocument(Document* document, int line)
{
    if (Document* old = std::exchange(m_document, document))
        old->disconnect(this);
    delete std::exchange(m_editor, nullptr);
    setVisible(document != nullptr);
    if (document) {
        m_editor = new CodeEditor(document->name(), document->content());
        layout()->addWidget(m_editor);
        m_editor->goTo(line);
        const auto showName = [this] { m_title->setText(m_document->name() + (m_document->isModified() ? "*" : "")); };
        showName();
        connect(document, &Document::modifiedChanged, this, showName);
        connect(document, &QObject::destroyed, this, [this] {
            m_document = nullptr;
            setDocument(nullptr);
        });
    }
    emit shownChanged(document != nullptr);
}

Document* SplitView::focusedDocument() const
{
    return m_editor && m_editor->hasFocus() ? m_document : nullptr;
}

} // namespace feedbench
