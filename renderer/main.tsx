import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { attempt } from './actions/commands.ts';
import { start } from './actions/start.ts';
import { Workbench } from './workbench/Workbench.tsx';

attempt(start);

createRoot(document.querySelector('#root')!).render(
  <StrictMode>
    <Workbench />
  </StrictMode>,
);
